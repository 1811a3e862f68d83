// Numbers that multiply time, and time that has grown long.
import { createRef } from 'react'
import { Collider, CurlNoise, Emitter, MeshParticles, Sprites } from 'r3f-compute'
import { BoxGeometry, CanvasTexture, MeshBasicMaterial, SRGBColorSpace } from 'three'
import { expect, test } from 'vitest'
import { draw, toLinear } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving, repeat, scatter } from '../harness/numbers.js'
import { quadrants } from '../harness/picture.js'

const FOUR_DAYS = 4 * 86_400
const one = { initial: { position: [0, 0, 0] } }
const mapOf = (colors) => Object.assign(new CanvasTexture(quadrants(colors)), { colorSpace: SRGBColorSpace })
/** Its one lit quarter starts at 45°. */
const hand = () => mapOf(['transparent', 'white', 'transparent', 'transparent'])

/** How far the hand around a point has turned, from −π to π. */
function turnOf(picture, centerX = 100) {
  const lit = picture.lit(128).filter(([x]) => Math.abs(x + 0.5 - centerX) < 50)
  const [x, y] = [mean(lit.map(([each]) => each + 0.5 - centerX)), mean(lit.map(([, each]) => 99.5 - each))]
  return Math.atan2(y - x, y + x)
}
const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle))

onEveryHost((host) => {
  test.each([
    [0.15, 0.16],
    [
      [0.1, 0.2],
      [0.3, 0.1],
    ],
  ])("an edit of CurlNoise's speed from %j to %j changes its pace, and not its field", async (speed, edited) => {
    const [noise, position] = [createRef(), scatter(150, 2)]
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 60 },
      <CurlNoise ref={noise} speed={speed} />,
    )
    const forceAt60 = async (speedThen, wait = 0) => {
      noise.current.speed = speed
      sim.set({ timeStep: 60 })
      sim.reset()
      await sim.step()
      sim.set({ timeStep: 1 })
      noise.current.speed = speedThen
      await sim.step(wait)
      sim.write('position', position)
      sim.write('velocity', repeat(150, [0]))
      await sim.step()
      return sim.read('velocity')
    }
    const undisturbed = await forceAt60(speed)
    expectClose(await forceAt60(edited), undisturbed, 1e-3)
    expectClose(await forceAt60(0, 5), undisturbed, 1e-3)
    expectClose(
      await forceAt60([speed].flat().length > 1 ? speed.map((end) => 2 * end) : 2 * speed, 2),
      await forceAt60(speed, 4),
      1e-3,
    )
  })

  test('a sprite turns by the integral of spin over its own life', async () => {
    const [emitter, sprites] = [createRef(), createRef()]
    const { sim, picture } = await draw(host, { count: 2, timeStep: 0.5 }, [
      <Emitter key={0} ref={emitter} rate={0} speed={0} lifetime={Infinity} />,
      <Sprites key={1} ref={sprites} size={0.6} map={hand()} spin={1} />,
    ])
    const turns = () => ((drawn) => [turnOf(drawn, 50), turnOf(drawn, 150)])(picture())
    emitter.current.burst(1, { position: [-0.5, 0, 0] })
    await sim.step(2)
    sprites.current.spin = -0.5
    await sim.step()
    emitter.current.burst(1, { position: [0.5, 0, 0] })
    await sim.step()
    expectClose(turns(), [0.5, -0.25], 0.02)
    sprites.current.spin = [2, 2]
    expectClose(turns(), [0.5, -0.25], 0.02)
    await sim.step()
    sprites.current.spin = 0
    await sim.step(3)
    expectClose(turns(), [1.5, 0.75], 0.02)
    // More changes than the table has rows.
    sim.set({ timeStep: 0.001 })
    for (let i = 0; i < 400; i++) {
      sprites.current.spin = i / 100
      void sim.step()
    }
    await sim.step(0)
    expectClose(turns(), [1.5 + 0.798, 0.75 + 0.798], 0.02)
    expect((await sim.stats()).compiles).toBe(1)
  })

  test("an edit of a flipbook's frameRate, or of a mesh's spin, leaves the picture as it is", async () => {
    const [sprites, meshes] = [createRef(), createRef()]
    const { sim, picture } = await draw(host, { initial: { position: [0, 0, 0, 0, 0.7, 0] }, timeStep: 1 }, [
      <Sprites
        key={0}
        ref={sprites}
        where={{ id: 0 }}
        size={0.4}
        map={mapOf(['red', 'lime', 'blue', 'white'])}
        frames={[2, 2]}
        frameRate={1.25}
      />,
      <MeshParticles
        key={1}
        ref={meshes}
        where={{ id: 1 }}
        geometry={new BoxGeometry(1, 0.1, 0.01)}
        material={new MeshBasicMaterial()}
        size={1}
        align="none"
        spin={Math.PI / 3}
      />,
    ])
    const look = () =>
      ((drawn) => [...drawn.center, drawn.where((color, _x, y) => y === 30 && color[0] > 128).length])(picture())
    await sim.step()
    expectClose(look(), [0, 255, 0, 50], 1)
    sprites.current.frameRate = 3
    meshes.current.spin = (2 * Math.PI) / 3
    expectClose(look(), [0, 255, 0, 50], 1)
    await sim.step()
    expectClose(look(), [255, 0, 0, 100], 1)
  })

  test.each(['stored', 'implied'])('after four days a %s age, a spin and a flipbook keep their rates', async (kind) => {
    const initial = { ...one.initial, ...(kind === 'stored' && { lifetime: [Infinity] }) }
    const sprites = createRef()
    const { sim, picture } = await draw(
      host,
      { initial, timeStep: FOUR_DAYS },
      <Sprites ref={sprites} size={0.6} map={hand()} spin={6} frameRate={15} frameBlend />,
    )
    await sim.step()
    sim.set({ timeStep: 1 / 60 })
    const turns = []
    for (let i = 0; i < 5; i++) turns.push(await sim.step().then(() => turnOf(picture())))
    expectClose(
      turns.slice(1).map((turn, i) => wrapped(turn - turns[i])),
      0.1,
      0.02,
    )
    await sim.step(595)
    expectClose(await sim.read('age'), FOUR_DAYS + 10, 1 / 32)
    sprites.current.set({ map: mapOf(['black', 'red', 'black', 'black']), frames: [2, 2] })
    const reds = []
    for (let i = 0; i < 16; i++) reds.push(await sim.step().then(() => toLinear(picture().center[0])))
    expectClose(reds.toSorted((a, b) => b - a).slice(0, 8), [1, 0.75, 0.75, 0.5, 0.5, 0.25, 0.25, 0], 0.02)
  })

  test.each([{ paused: true }, { timeScale: 0 }])(
    'motion while %j is not inherited, by births or from colliders',
    async (stop) => {
      const [emitter, wall] = [createRef(), createRef()]
      const { sim, frame } = await simulate(
        host,
        { count: 50, initial: { position: [2, 9, 0] } },
        [
          <Emitter key={0} ref={emitter} rate={120} speed={0} inheritVelocity={1} rateOverDistance={1} />,
          <Collider key={1} ref={wall} shape="box" position-y={9} />,
        ],
        { size: 8 },
      )
      for (const frames of [3, 0]) {
        frame()
        sim.set(stop)
        emitter.current.position.x = wall.current.position.x = frames > 0 ? 5 : 0
        for (let i = 0; i < frames; i++) frame()
        sim.set({ paused: false, timeScale: 1 })
        frame()
      }
      expectClose((await readLiving(sim, 'velocity')).flat(), repeat(9, [0, 0, 0]), 0)
      emitter.current.position.x = 0.1
      frame()
      expectClose((await readLiving(sim, 'velocity')).at(-1), [6, 0, 0], 1e-4)
    },
  )
})
