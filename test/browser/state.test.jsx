import { createRef } from 'react'
import { Attractor, Behavior, Boundary, ComputeParticles, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import { expect, test, vi } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, mean, repeat, scatter, triples } from '../harness/numbers.js'

onEveryHost((host) => {
  test('gives back what was uploaded, and leaves the array alone', async () => {
    const position = new Float32Array([1, 2, 3, 4, 5, 6])
    const { sim } = await simulate(host, { initial: { position } })
    expect([...(await sim.read('position'))]).toEqual([1, 2, 3, 4, 5, 6])
    sim.write('velocity', [6, 0, 0, 0, 6, 0])
    await sim.step(10)
    expectClose(await sim.read('position'), [2, 2, 3, 4, 6, 6], 1e-5)
    expect([...position]).toEqual([1, 2, 3, 4, 5, 6])
  })

  test('every particle moves, at counts around the size of a workgroup', async () => {
    const { sim, update } = await simulate(host, { count: 0 })
    for (const count of [0, 1, 42, 63, 64, 65, 1000]) {
      await update(null, { count })
      sim.reset()
      sim.write('velocity', repeat(count, [1, 0, 0]))
      const before = await sim.read('position')
      expect(before.length).toBe(count * 3)
      await sim.step(60)
      expectClose(
        await sim.read('position'),
        before.map((value, i) => value + (i % 3 === 0 ? 1 : 0)),
        1e-4,
      )
      expect((await sim.stats()).alive).toBe(count)
    }
  })

  test('with no props: 65,536 immortal particles at rest, evenly in the unit ball', async () => {
    const { sim } = await simulate(host, {})
    await sim.step(2)
    const points = triples(await sim.read('position'))
    const radii = points.map((point) => Math.hypot(...point))
    expect(radii.length).toBe(65_536)
    expect(radii.filter((radius) => !(radius <= 1.001))).toEqual([])
    expect(mean(radii.map((radius) => radius ** 3))).toBeCloseTo(0.5, 2)
    expectClose(
      [0, 1, 2].map((axis) => mean(points.map((point) => point[axis] ** 2))),
      0.2,
      0.005,
    )
    const first = async (name) => [...(await sim.read(name, { count: 1 }))]
    expect(await Promise.all(['velocity', 'mass', 'lifetime', 'alive'].map(first))).toEqual([
      [0, 0, 0],
      [1],
      [Infinity],
      [1],
    ])
    expectClose(await first('age'), 2 / 60, 1e-7)
  })

  test('reads a range, into a target, as it was at the call', async () => {
    const position = scatter(3000, 1)
    const { sim } = await simulate(host, { initial: { position } }, <Gravity />)
    const target = new Float32Array(300)
    const part = sim.read('position', { start: 777, count: 100, target })
    void sim.step(10)
    const later = sim.read('position', { start: 999 })
    expect(await part).toBe(target)
    expect(target).toEqual(position.slice(777 * 3, 877 * 3))
    expectClose(await later, [position[2997], position[2998] - (9.81 * 55) / 3600, position[2999]], 1e-5)
  })

  test('write sets one attribute of the first particles, and makes room for a new one', async () => {
    const weight = <Behavior force={({ particle }) => void particle.acceleration.x.addAssign(particle.mass.mul(60))} />
    const { sim } = await simulate(host, { initial: { position: [1, 2, 3, 4, 5, 6, 7, 8, 9] } }, weight)
    const masses = [2, 3]
    sim.write('mass', masses)
    masses.fill(100)
    sim.write('color', [0.5, 0.25, 1])
    expect([...(await sim.read('position'))]).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9])
    await sim.step()
    expectClose(await sim.read('velocity'), [2, 0, 0, 3, 0, 0, 1, 0, 0], 1e-6)
    expectClose(await sim.read('color'), [0.5, 0.25, 1, 1, 1, 1, 1, 1, 1], 1e-6)

    const { compiles } = await sim.stats()
    sim.write('mass', [5])
    expect([...(await sim.read('mass'))]).toEqual([5, 3, 1])
    expect((await sim.stats()).compiles).toBe(compiles)

    sim.write('alive', [1, 0, 0])
    sim.write('alive', [1, 1])
    expect([...(await sim.read('alive'))]).toEqual([1, 1, 0])
  })

  test('reset replays from the seed and the current initial', async () => {
    const children = [<Emitter key="e" lifetime={0.3} />, <Attractor key="a" />]
    const { sim, update } = await simulate(host, { count: 100, initial: { position: [1, 1, 1] } }, children)
    await sim.step(40)
    const first = await sim.read('position')
    sim.reset()
    expect(await sim.stats()).toMatchObject({ time: 0, steps: 0, born: 0, alive: 1 })
    for (let i = 0; i < 40; i++) void sim.step()
    expectClose(await sim.read('position'), first, 1e-5)

    await update(children, { seed: 1, initial: { position: [2, 2, 2] } })
    expectClose(await sim.read('position'), first, 1e-5)
    sim.reset()
    expect([...(await sim.read('position', { count: 1 }))]).toEqual([2, 2, 2])
    await sim.step(40)
    expect((await sim.read('position'))[30]).not.toBeCloseTo(first[30], 4)
  })

  test('a new count keeps the particles that exist, and a seed gives the same ones at any count', async () => {
    const { sim, update } = await simulate(host, { count: 300 }, <Gravity />)
    const start = await sim.read('position')
    await sim.step(5)
    const moved = await sim.read('position')
    await update(<Gravity />, { count: 70 })
    expect(await sim.read('position')).toEqual(moved.slice(0, 210))
    await update(<Gravity />, { count: { webgpu: 200, webgl: 100 } })
    const grown = await sim.read('position')
    expect(grown.length).toBe(host.backend === 'webgpu' ? 600 : 300)
    expect(grown.slice(0, 210)).toEqual(moved.slice(0, 210))
    expectClose(grown.slice(210), start.slice(210, grown.length), 1e-6)
  })

  test('only attributes in use take memory, and adding a module keeps the particles', async () => {
    const forces = [
      <Gravity key="g" />,
      <Attractor key="a" />,
      <Drag key="d" />,
      <Boundary key="b" />,
      <Sprites key="s" />,
    ]
    const { sim, update } = await simulate(host, { count: 1024 }, forces)
    const bytes = async () => (await sim.stats()).gpuBytes / 1024
    // WebGL keeps seven floats twice. The compatibility device draws from a copy.
    const lean = { WebGPU: 32, 'WebGPU compatibility': 64 }[host.name] ?? 56
    expect(await bytes()).toBe(lean)
    await sim.step(3)
    const position = await sim.read('position')

    const home = (
      <Behavior
        key="h"
        attributes={{ home: 'vec4', unused: 'vec4' }}
        spawn={({ particle }) => void particle.home.xyz.assign(particle.position)}
      />
    )
    await update([...forces, home])
    expect(await bytes()).toBe(lean + (host.name === 'WebGPU' ? 16 : 32))
    expect(await sim.read('position')).toEqual(position)
    expect([...(await sim.read('home', { count: 1 }))]).toEqual([...position.slice(0, 3), 0])

    await update(forces)
    expect(await bytes()).toBe(lean)
    expect(await sim.read('position')).toEqual(position)
  })

  test('prewarm and onReady come before the first frame', async () => {
    const onReady = vi.fn((handle) => handle.time)
    const { sim } = await simulate(host, { initial: { position: [0, 0, 0], velocity: [1, 0, 0] }, prewarm: 2, onReady })
    expect(onReady.mock.calls).toEqual([[sim]])
    expect(onReady).toHaveReturnedWith(2)
    expectClose(await sim.read('position'), [2, 0, 0], 1e-4)
  })

  test('every workgroup size gives the same result, and timing them disturbs nothing', async () => {
    const sizes = [undefined, 32, 100, 'auto']
    const refs = sizes.map(() => createRef())
    const tree = (list) =>
      list.map((workgroupSize, i) => (
        <ComputeParticles key={i} ref={refs[i]} count={333} workgroupSize={workgroupSize}>
          <Emitter />
          <Attractor />
        </ComputeParticles>
      ))
    const view = await mount(host, tree(sizes))
    const run = () => Promise.all(refs.map(({ current }) => current.step(20).then(() => current.read('position'))))
    await run()
    const chosen = refs.map(({ current }) => current.store.getState().workgroupSize)
    const expected = { webgl: [null, null, null, null], webgpu: [128, 32, 100, expect.toBeOneOf([32, 64, 128, 256])] }
    expect(chosen).toEqual(expected[host.backend])

    await view.render(tree([undefined, 'auto', 64, 16]))
    const [first, ...others] = await run()
    for (const other of others) expect(other).toEqual(first)
  })
})
