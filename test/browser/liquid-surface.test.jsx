import { createRef } from 'react'
import { Boundary, Gravity, Liquid, LiquidSurface } from 'r3f-compute'
import {
  Color,
  DataTexture,
  DepthTexture,
  EquirectangularReflectionMapping,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  PointLight,
} from 'three'
import { expect, test } from 'vitest'
import { draw } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { expectClose } from '../harness/numbers.js'
import { linearPicture } from '../harness/picture.js'

const RADIUS = 0.05

/** Particles that fill the box between two corners. */
function slab([left, bottom, back], [right, top, front]) {
  const steps = (from, to) => Array.from({ length: Math.round((to - from) / 0.1) }, (_, i) => from + 0.1 * i + RADIUS)
  return steps(left, right).flatMap((x) =>
    steps(bottom, top).flatMap((y) => steps(back, front).flatMap((z) => [x, y, z])),
  )
}

function card(color, z, width = 9) {
  return new Mesh(new PlaneGeometry(width, 9), new MeshBasicMaterial({ color })).translateZ(z)
}

async function surfaceOf(host, position, props, canvas) {
  const ref = createRef()
  const view = await draw(
    host,
    { initial: { position } },
    <LiquidSurface ref={ref} radius={RADIUS} {...props} />,
    canvas,
  )
  view.three.scene.environmentIntensity = 0
  return Object.assign(view, { surface: ref.current, look: () => linearPicture(view.three, 96) })
}

onEveryHost((host) => {
  test('a slab absorbs by its depth, reflects by its index, and ends at what is in it or before it', async () => {
    const absorption = [2, 1, 0.25]
    const { three, surface, look } = await surfaceOf(host, slab([-0.7, -0.7, -0.6], [0.7, 0.7, 0]), { absorption })
    const through = (depth, rates = absorption) => rates.map((rate) => (1 - 0.0204) * Math.exp(-rate * depth))
    const { scene } = three
    scene.background = new Color('white')
    expectClose((await look()).center, through(0.6), 0.006)

    surface.set({ absorption: undefined, color: new Color(0.2, 0.5, 1) })
    expectClose((await look()).center, through(0.6, [Math.log(5), Math.log(2), 0]), 0.006)

    surface.set({ absorption })
    const wall = card('white', -0.2)
    scene.add(wall)
    expectClose((await look()).center, through(0.2), 0.006)
    wall.position.z = 0.1
    expect((await look()).center).toEqual([1, 1, 1])
    wall.visible = false

    const white = new DataTexture(new Uint8Array(4 * 64 * 32).fill(255), 64, 32)
    Object.assign(white, { mapping: EquirectangularReflectionMapping, needsUpdate: true })
    Object.assign(scene, { background: new Color('black'), environment: white, environmentIntensity: 1 })
    surface.set({ absorption: 0 })
    expectClose((await look()).center, 0.0204, 0.001)
    surface.set({ ior: 2 })
    expectClose((await look()).center, 1 / 9, 0.003)
    white.dispose()
  })

  test('sheets keep their own depths, a tilted one shifts what is behind it, and lights reach it', async () => {
    const position = [...slab([-0.8, -0.8, -0.2], [0, 0.8, 0]), ...slab([-0.8, -0.8, -1.2], [0.8, 0.8, -1])]
    const props = { color: 'white', absorption: 99, resolution: 1 }
    const { sim, three, surface, look } = await surfaceOf(host, position, props)
    // Drawn last, it shows wherever the liquid's depth is behind it.
    const probe = card('lime', 0)
    Object.assign(probe.material, { transparent: true, depthWrite: false })
    three.scene.add(probe)
    const showsAt = async (z) => {
      probe.position.z = z
      const { at } = await look()
      return [50, 96, 108, 150].map((x) => at(x, 100)[1] > 0.5)
    }
    expect(await showsAt(0.02)).toEqual([true, true, true, true])
    expect(await showsAt(-0.12)).toEqual([false, false, true, true])
    expect(await showsAt(-0.98)).toEqual([false, false, true, true])
    expect(await showsAt(-1.06)).toEqual([false, false, false, false])

    // A lamp one unit before the far sheet gives it as much light as a white mesh would get.
    probe.visible = false
    surface.set({ ior: 1 })
    const lamp = new PointLight('white', Math.PI / 2).translateX(0.5)
    three.scene.add(lamp)
    expectClose((await look()).at(150, 100), 0.5, 0.03)
    lamp.visible = false

    // At 30°, Snell's law turns the ray by 0.139 rad, over a way of 0.69.
    sim.write('position', slab([-0.8, -0.4, -0.3], [0.8, 0.4, 0.3]))
    sim.object.rotation.y = Math.PI / 6
    surface.set({ absorption: 0, ior: 1.333 })
    three.scene.add(card('white', -1, 2).translateX(1)).background = new Color('black')
    const { at } = await linearPicture(three, 224, { depthTexture: new DepthTexture(224, 224) })
    const edge = Array.from({ length: 40 }, (_, i) => 80 + i).find((x) => at(x, 100)[0] > 0.5)
    expectClose([edge], 109.6, 1.5)
  })

  test("it takes its solver's radius, and an impact makes foam and spray that a free fall does not", async () => {
    const position = slab([-0.3, -0.1, -0.1], [0.3, 0.3, 0.1])
    const surface = createRef()
    const { sim, three, picture } = await draw(host, { initial: { position } }, [
      <Gravity key={0} />,
      <Liquid key={1} radius={RADIUS} substeps={2} />,
      <Boundary key={2} size={[1.9, 1.8, 0.2]} bounce={0} />,
      <LiquidSurface key={3} ref={surface} color="#f00" absorption={99} />,
    ])
    three.scene.background = new Color('black')
    const { width, height } = picture().bounds()
    expectClose([width, height], [65, 45], 3)
    await sim.step(20)
    expect(Math.max(...(await sim.read('foam')))).toBe(0)
    await sim.step(14)
    const white = () => picture().where(([, green]) => green > 150).length
    const foaming = white()
    surface.current.set({ foam: 0 })
    expect(foaming).toBeGreaterThan(white() + 500)
  })
})
