import { createRef } from 'react'
import { Emitter, SpatialSort, Sprites } from 'r3f-compute'
import { CanvasTexture, Color, Fog, FogExp2, SRGBColorSpace } from 'three'
import { expect, test } from 'vitest'
import { draw, spot, toLinear } from '../harness/flat-view.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { expectClose, repeat } from '../harness/numbers.js'
import { linearPicture, quadrants } from '../harness/picture.js'

const one = { initial: { position: [0, 0, 0] } }
const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
]
const atlas = () =>
  Object.assign(new CanvasTexture(quadrants(['red', 'lime', 'blue', 'transparent'])), { colorSpace: SRGBColorSpace })
const corners = (drawn) =>
  [spot(drawn, -0.4, 0.4), spot(drawn, 0.4, 0.4), spot(drawn, -0.4, -0.4), spot(drawn, 0.4, -0.4)].flat()

onEveryHost((host) => {
  test('a picture is upright and square, spins, and plays as a flipbook', async () => {
    const ref = createRef()
    const initial = { position: [0, 0, 0], lifetime: [4] }
    const { sim, picture } = await draw(
      host,
      { initial, timeStep: 0.5 },
      <Sprites ref={ref} size={1} map={atlas()} fade={0} spin={Math.PI} />,
    )
    expectClose(corners(picture()), [RED, GREEN, BLUE, BLACK].flat(), 1)
    expectClose(Object.values(picture().bounds(128)), [100, 100, 100, 100], 1)
    await sim.step()
    expectClose(corners(picture()), [GREEN, BLACK, RED, BLUE].flat(), 1)

    ref.current.set({ spin: 0, frames: [2, 2] })
    for (const color of [RED, GREEN, BLUE]) {
      expectClose(corners(picture()), repeat(4, color), 1)
      await sim.step(2)
    }
    ref.current.set({ frameRate: 4.5 / 3.5, frameBlend: true })
    expectClose(picture().center.map(toLinear), [0.5, 0.5, 0], 0.02)
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('stretch lengthens a sprite along its velocity on the screen', async () => {
    const { sim, picture } = await draw(
      host,
      { initial: { position: [0, 0, 0], velocity: [2, 0, 9] } },
      <Sprites size={0.1} color="white" stretch={0.25} />,
    )
    expectClose(Object.values(picture().bounds(190)), [60, 10, 100, 100], 2)
    sim.write('velocity', [2, 2, 0])
    expect([spot(picture(), 0.2, 0.2), spot(picture(), -0.2, 0.2)]).toEqual([[255, 255, 255], BLACK])
  })

  test.each([false, true])(
    'sorted, half-opaque red in front of blue is (0.5, 0, 0.25), and swapped from behind; by cell: %s',
    async (byCell) => {
      const initial = {
        position: [0, 0, 0.5, 0, 0, 2, 0, 0, -0.5],
        color: [1, 0, 0, 0, 1, 0, 0, 0, 1],
        alive: [1, 0, 1],
      }
      const { sim, three } = await draw(host, { initial }, [
        <Sprites key={0} size={1} opacity={0.5} blending="normal" sort />,
        byCell && <SpatialSort key={1} />,
      ])
      await sim.step()
      expectClose((await linearPicture(three)).center, [0.5, 0, 0.25], 0.005)
      three.camera.position.z = -5
      three.camera.lookAt(0, 0, 0)
      expectClose((await linearPicture(three)).center, [0.25, 0, 0.5], 0.005)
    },
  )

  test('in a large pool the living are drawn and sorted, as they come and go', async () => {
    const [emitter, sprites] = [createRef(), createRef()]
    const system = (sort) => [
      <Emitter key={0} ref={emitter} rate={0} speed={0} />,
      <Sprites key={1} ref={sprites} size={0.4} fade={0} blending="normal" sort={sort} />,
    ]
    const { sim, picture, update } = await draw(host, { count: 100_003, timeStep: 1 }, system(false))
    const colors = () => ((drawn) => [drawn.center, spot(drawn, 0.7)])(picture())
    expect(picture().lit(0)).toEqual([])
    emitter.current.burst(100_000, { lifetime: 0 })
    emitter.current.burst(1, { position: [0, 0, 1], color: 'red', lifetime: 9 })
    emitter.current.burst(1, { position: [0.7, 0, 0], color: 'lime', lifetime: 1.5 })
    emitter.current.burst(1, { position: [0, 0, 0], color: 'blue', lifetime: 9 })
    await sim.step()
    expect(colors()).toEqual([BLUE, GREEN])
    await update(system(true))
    await sim.step()
    expect(colors()).toEqual([RED, BLACK])
  })

  test.each([false, true])(
    'soft edges fade by the distance to what is behind; in perspective: %s',
    async (perspective) => {
      const ref = createRef()
      const wall = (x, z) => (
        <mesh key={x} position={[x, 0.5, z]}>
          <planeGeometry args={[0.6, 0.8]} />
          <meshBasicMaterial color="black" />
        </mesh>
      )
      const canvas = perspective ? { orthographic: false, camera: { position: [0, 0, 5], fov: 22.62 } } : {}
      const { three } = await draw(
        host,
        one,
        [<Sprites key="s" ref={ref} size={2} color="white" softDepth={0.4} />, wall(-0.4, -0.2), wall(0.4, -0.1)],
        canvas,
      )
      const levels = async () =>
        ((drawn) => [spot(drawn, -0.4, 0.4), spot(drawn, 0.4, 0.4), spot(drawn, 0.4, -0.4)].map(([red]) => red))(
          await linearPicture(three),
        )
      expectClose(await levels(), [0.5, 0.156, 1], 0.01)
      ref.current.softDepth = 0
      expectClose(await levels(), [1, 1, 1], 0.01)
    },
  )

  test('fog colors a normal sprite as it does a mesh, only dims an additive one, and may change', async () => {
    const ref = createRef()
    const { three } = await draw(host, one, [
      <Sprites key="s" ref={ref} size={0.5} color="red" blending="normal" />,
      <mesh key="m" position-x={0.7} scale={0.3}>
        <planeGeometry />
        <meshBasicMaterial color="red" />
      </mesh>,
    ])
    for (const [fog, hidden] of [
      [null, 0],
      [new Fog('blue', 0, 10), 0.5],
      [new FogExp2('blue', 0.2), 1 - Math.exp(-1)],
    ]) {
      three.scene.fog = fog
      const drawn = await linearPicture(three)
      expectClose([...drawn.center, ...spot(drawn, 0.7)], repeat(2, [1 - hidden, 0, hidden]), 0.01)
    }
    ref.current.blending = 'additive'
    expectClose((await linearPicture(three)).center, [Math.exp(-1), 0, 0], 0.01)
  })

  test('tone mapping treats a sprite as it does a mesh', async () => {
    const { picture } = await draw(
      host,
      one,
      [
        <Sprites key="s" size={0.5} color="#ff8040" blending="normal" />,
        <mesh key="m" position-x={0.7} scale={0.3}>
          <planeGeometry />
          <meshBasicMaterial color="#ff8040" />
        </mesh>,
      ],
      { flat: false, scene: { background: new Color('black') } },
    )
    expect(picture().center).not.toEqual([255, 128, 64])
    expectClose(picture().center, spot(picture(), 0.7), 1)
  })
})

once(() => {
  test('each emitter of a pool can have a drawing of its own', async () => {
    const { sim, picture } = await draw(classic, { count: 10 }, [
      ...['red', 'blue'].map((name, i) => (
        <Emitter key={name} name={name} position-x={i - 0.5} bursts={[{ count: 1 }]} speed={0} />
      )),
      ...['red', 'blue'].map((name) => (
        <Sprites key={`${name} sprites`} where={{ emitter: name }} size={0.2} color={name} />
      )),
    ])
    await sim.step()
    expect([spot(picture(), -0.5), spot(picture(), 0.5)]).toEqual([RED, BLUE])
  })
})
