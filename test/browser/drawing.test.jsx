import { createRef } from 'react'
import { Attractor, Behavior, ComputeParticles, Emitter, Sprites } from 'r3f-compute'
import { Color } from 'three'
import { cameraPosition, vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { classic, once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose, mean } from '../harness/numbers.js'
import { pictureOf } from '../harness/picture.js'

const onBlack = () => ({ scene: { background: new Color('black') } })
const one = { initial: { position: [0, 0, 0] } }

onEveryHost((host) => {
  test.each([1, 2])('size is the diameter in scene units, at pixel ratio %i', async (dpr) => {
    const { picture } = await draw(host, one, <Sprites size={0.1} color="white" />, { dpr })
    for (const threshold of [16, 128]) {
      const { width, height, x, y } = picture().bounds(threshold)
      expectClose([width, height, x, y], [10 * dpr, 10 * dpr, 100 * dpr, 100 * dpr], 1)
    }
  })

  test('each particle is drawn at its own place, in its own color and size', async () => {
    // Five particles take two rows of a texture.
    const position = [-0.5, 0.5, 0, 0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, -0.5, 0, 0, 0, 0]
    const color = [1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 0.5, 0.5, 0]
    const { picture } = await draw(
      host,
      { initial: { position, color, size: [1, 1, 1, 1, 3] } },
      <Sprites size={0.1} />,
    )
    const drawn = picture()
    expectClose(
      [0, 3, 6, 9, 12].flatMap((i) => spot(drawn, position[i], position[i + 1])),
      color.map((value) => value * 255),
      1,
    )
    expectClose([drawn.lit(64).length / (Math.PI * 25)], 4 + 9, 0.8)
  })

  test('a color is the same on screen, with either blending', async () => {
    const { sim, picture, update } = await draw(host, one, null)
    for (const blending of ['additive', 'normal']) {
      await update(<Sprites size={0.2} color="#808080" blending={blending} />)
      await sim.step(0)
      expectClose(picture().center, 128, 1)
    }
  })

  test('additive adds and normal covers; opaque objects hide both', async () => {
    const initial = { position: [0, 0, 0, 0, 0, 0], color: [1, 0, 0, 0, 1, 0] }
    const children = (blending) => [
      <Sprites key="s" size={1} blending={blending} />,
      <mesh key="m" position={[0.3, 0, 1]} scale={0.2}>
        <planeGeometry />
        <meshBasicMaterial color="blue" />
      </mesh>,
    ]
    const { picture, update } = await draw(host, { initial }, children('additive'))
    expectClose([...picture().center, ...spot(picture(), 0.3)], [255, 255, 0, 0, 0, 255], 1)
    await update(children('normal'))
    expectClose([...picture().center, ...spot(picture(), 0.3)], [0, 255, 0, 0, 0, 255], 1)
  })

  test('color and size follow life and speed; the dead are not drawn', async () => {
    const ref = createRef()
    const children = (sprites) => [
      <Emitter key="e" ref={ref} rate={0} speed={0} lifetime={1} />,
      <Sprites key="s" fade={0} {...sprites} />,
    ]
    const { sim, picture, update } = await draw(
      host,
      { count: 4 },
      children({ color: ['red', 'lime', 'blue'], size: { stops: [0.1, 0.5] } }),
      onBlack(),
    )
    expect(picture().lit(0)).toEqual([])
    ref.current.burst(1)
    await sim.step(30)
    expectClose([...picture().center, picture().bounds(128).width], [0, 255, 0, 30], 1)

    await update(children({ size: 0.5, color: { stops: ['red', 'blue'], by: 'speed', range: [0, 2] } }))
    expectClose(picture().center, [255, 0, 0], 1)
    sim.write('velocity', [0, 0, 2])
    expectClose(picture().center, [0, 0, 255], 1)

    await sim.step(24)
    await update(children({ size: 0.5, color: 'white', fade: 0.5 }))
    // A fifth of the light is 124 in sRGB. The classic renderer's blending only comes near that.
    expectClose(picture().center, 124, host === classic ? 20 : 1)
    await sim.step(7)
    expect(picture().lit(0)).toEqual([])
  })

  test('immortal particles each keep a random point of a gradient, and a look stage changes only the picture', async () => {
    const position = Array.from({ length: 9 }, (_, i) => [(i - 4) / 5, 0, 0]).flat()
    const sprites = <Sprites key="s" size={0.1} color={['red', 'blue']} />
    const { sim, picture, update } = await draw(host, { initial: { position } }, [sprites])
    const reds = (y) => Array.from({ length: 9 }, (_, i) => picture().at(20 + i * 20, y)[0])
    const before = reds(100)
    expect(new Set(before).size).toBeGreaterThan(6)
    await update([
      sprites,
      <Behavior
        key="b"
        look={({ particle }) => void particle.position.addAssign(vec3(0, cameraPosition.z.div(10), 0))}
      />,
    ])
    await sim.step(30)
    expect([reds(50), reds(100)]).toEqual([before, before.map(() => 0)])
    expectClose(await sim.read('position'), position, 1e-7)
  })

  test('particles far from the origin are drawn with the origin behind the camera', async () => {
    const camera = { position: [95, 0, 0], rotation: [0, -Math.PI / 2, 0], fov: 90 }
    const { picture } = await draw(host, { initial: { position: [100, 0, 0] } }, <Sprites size={1} color="white" />, {
      orthographic: false,
      camera,
    })
    expectClose(Object.values(picture().bounds(128)), [20, 20, 100, 100], 1)
  })

  test('the group moves and scales a local effect, and not a world one', async () => {
    const sprites = <Sprites size={0.1} color="white" />
    const { picture, update } = await draw(
      host,
      { initial: { position: [0.1, 0, 0] }, position: [0, 0.5, 0], scale: [-3, 3, 3] },
      sprites,
    )
    expectClose(Object.values(picture().bounds(128)), [30, 30, 70, 50], 1)
    await update(sprites, { space: 'world' })
    expectClose(Object.values(picture().bounds(128)), [10, 10, 110, 100], 1)
    await update(<Sprites enabled={false} />)
    expect(picture().lit(0)).toEqual([])
  })

  test('motion is smooth between steps', async () => {
    const props = { initial: { position: [-0.8, 0, 0], velocity: [0.4, 0, 0] }, timeStep: 1 }
    const { picture, frame } = await draw(host, props, <Sprites size={0.1} color="white" />)
    frame(1)
    const places = Array.from({ length: 6 }, () => (frame(0.25), picture().bounds(128).x))
    expectClose(places, [30, 40, 50, 60, 70, 80], 0.5)
  })

  test('additive sprites leave no squares on a transparent canvas', async () => {
    const view = await draw(host, one, <Sprites size={1} color="red" softness={0.5} />)
    view.frame(0)
    const onPage = pictureOf(view.three.gl.domElement, 'white')
    expect(onPage.center).toEqual([255, 0, 0])
    expect(
      onPage.where((color, x, y) => Math.hypot(x - 99.5, y - 99.5) > 51 && color.some((value) => value < 255)),
    ).toEqual([])
  })
})

once(() => {
  test('with no props it draws a colorful cloud that is not blown out, and much the same on the classic renderer', async () => {
    const pictures = []
    for (const host of [webgpu, classic]) {
      const ref = createRef()
      const view = await mount(
        host,
        [
          <ComputeParticles key="p" ref={ref}>
            <Attractor />
          </ComputeParticles>,
        ],
        { ...onBlack(), flat: false, camera: { position: [0, 0, 2] } },
      )
      await ref.current.step(20)
      pictures.push(view.picture())
    }
    for (const picture of pictures) {
      const lit = picture.lit().map(([x, y]) => picture.at(x, y))
      expect(lit.length).toBeGreaterThan(5000)
      expect(lit.filter((color) => Math.min(...color) > 245).length).toBeLessThan(lit.length / 100)
      expect(mean(lit.map((color) => Math.max(...color) - Math.min(...color)))).toBeGreaterThan(60)
    }
    expect(mean(Array.from(pictures[0].data, (value, i) => Math.abs(value - pictures[1].data[i])))).toBeLessThan(6)
  })
})
