// What the built-in modules are written with, used from outside.
import { createRef } from 'react'
import { createComponent, defineModule, Emitter, Preset, Target } from 'r3f-compute'
import { exportPreset, libraryOf } from 'r3f-compute/core'
import { float, vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { MemoryOrder } from '../harness/memory-order.js'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, readLiving, repeat, triples } from '../harness/numbers.js'

const rod = {
  sample: (random) => ({
    position: vec3(random(), 2, 0),
    normal: vec3(0, 0, 1),
    velocity: vec3(0, 3, 0),
    color: vec3(1, 0, 0),
  }),
}
const spot = { sample: () => ({ position: vec3(0, -1, 0) }) }

onEveryHost((host) => {
  test('an emitter takes position, normal, velocity and color from a shape in TSL, which a preset names', async () => {
    const ref = createRef()
    const { sim } = await simulate(
      host,
      { count: 64 },
      <Emitter ref={ref} shape={rod} rate={0} speed={0} normalSpeed={6} />,
    )
    ref.current.burst(64)
    await sim.step()
    const points = await readLiving(sim, 'position')
    expectClose(
      points.flatMap(([, y, z]) => [y, z]),
      repeat(64, [2.05, 0.1]),
      1e-5,
    )
    expectClose([Math.min(...points.map(([x]) => x)), Math.max(...points.map(([x]) => x))], [0, 1], 0.1)
    expectClose(await sim.read('color'), repeat(64, [1, 0, 0]), 1e-6)

    const [loaded, library] = [createRef(), libraryOf(sim)]
    await mount(host, <Preset ref={loaded} preset={JSON.stringify(exportPreset(sim, library))} {...library} />)
    expect(loaded.current.store.getState().modules[0].values.shape.sample).toBe(rod.sample)
  })

  test('a target gives each particle its own point of a shape in TSL, and morphs to the next', async () => {
    const tree = (progress) => <Target shapes={[rod, spot]} progress={progress} stiffness={400} damping={1} />
    const { sim, update } = await simulate(host, { count: 16 }, tree(0))
    await sim.step(5)
    const points = triples(await sim.read('position'))
    expectClose(
      points.map(([, y]) => y),
      2,
      1e-5,
    )
    expect(new Set(points.map(([x]) => x)).size).toBe(16)
    await update(tree(1))
    await sim.step(60)
    expectClose(await sim.read('position'), repeat(16, [0, -1, 0]), 1e-3)
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('a module with a sort hook orders the particles in memory', async () => {
    const Rank = createComponent(
      defineModule({
        name: 'Rank',
        attributes: { rank: 'float' },
        spawn: ({ particle }) => void particle.rank.assign(float(particle.id).negate()),
        sort: () => ({ by: 'rank' }),
      }),
    )
    const { sim, picture } = await simulate(
      host,
      { count: 8, visible: true },
      [<Rank key={0} />, <MemoryOrder key={1} />],
      { size: 8 },
    )
    await sim.step()
    expect(MemoryOrder.read(picture())).toEqual([7, 6, 5, 4, 3, 2, 1, 0])
  })
})
