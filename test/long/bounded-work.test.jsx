// No single edit may queue more work than a GPU can finish.
import { createRef } from 'react'
import {
  Behavior,
  Emitter,
  Flock,
  Liquid,
  NBody,
  NeighborCount,
  ParticleCollisions,
  ParticleLife,
  SpatialSort,
  Sprites,
  ParticleTrails,
} from 'r3f-compute'
import { float } from 'three/tsl'
import { expect, test, vi } from 'vitest'
import { complaints, expectComplaint } from '../harness/console.js'
import { errorLog } from '../harness/errors.js'
import { simulateField } from '../harness/field.jsx'
import { draw } from '../harness/flat-view.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { impose } from '../harness/impose.js'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, repeat, scatter, triples } from '../harness/numbers.js'

const sampler = (
  <Behavior
    key="sampler"
    attributes={{ met: 'float', ids: 'float' }}
    measure={({ particle, neighbors }) => {
      for (const name of ['met', 'ids']) particle[name].assign(0)
      const visit = ({ other }) => {
        particle.met.addAssign(1)
        particle.ids.addAssign(float(other.id))
      }
      neighbors(0.1, visit, { sampleAbove: 500 })
    }}
  />
)

onEveryHost((host) => {
  test('a sampling loop meets all of up to 500 neighbors, in cells of any size, and about 500 of a larger crowd', async () => {
    // Three knots in one cell, too far apart to see each other.
    const knots = [501, 300, 2200]
    const position = knots.flatMap((size, knot) => [...scatter(3 * size, 0.02, size)].map((part) => part + 1 + knot))
    const { sim } = await simulate(host, { initial: { position } }, [sampler, <SpatialSort key="sort" cellSize={50} />])
    const [met, ids] = await Promise.all([sim.read('met'), sim.read('ids')])
    expectClose(met.subarray(0, 801), [...repeat(501, [500]), ...repeat(300, [299])], 0)
    expectClose(
      ids.subarray(0, 501),
      ids.subarray(0, 501).map((_, id) => (500 * 501) / 2 - id),
      0,
    )
    expect(Math.min(...met.subarray(801))).toBeGreaterThan(500)
    expect(Math.max(...met.subarray(801))).toBeLessThan(1013)
    // The sample is even.
    expectClose([mean(ids.subarray(801)) / mean(met.subarray(801))], [801 + 1099.5], 20)
  })

  test.each([
    ['Flock', <Flock key="m" />],
    ['Liquid', <Liquid key="m" substeps={1} />],
    ['ParticleLife', <ParticleLife key="m" />],
    ['ParticleCollisions', <ParticleCollisions key="m" substeps={1} />],
  ])('%s parts a pair of twins, and a burst from one point', async (_name, module) => {
    const emitter = createRef()
    const { sim } = await simulate(host, { count: 1202 }, [
      <Emitter key="e" ref={emitter} rate={0} speed={0} />,
      module,
    ])
    emitter.current.burst(2, { position: [3, 0, 0] })
    emitter.current.burst(1200)
    // Friction holds the innermost grains until those around them have left, which takes about five steps.
    await sim.step(8)
    const points = triples(await sim.read('position'))
    expect(points.flat().filter((part) => !Number.isFinite(part))).toEqual([])
    expect(new Set(points.map(String)).size).toBe(1202)
  })

  test('an exact loop warns once of a crowded cell', async () => {
    const { sim } = await simulate(host, { initial: { position: repeat(4200, [0, 0, 0]) } }, <NeighborCount />)
    await sim.step()
    await expect
      .poll(() => complaints)
      .toEqual([expect.stringContaining('<NeighborCount>: 4200 particles share one cell')])
    expectComplaint('sampleAbove')
  })

  test.each([
    ['<Sprites>', 300_000, (size) => <Sprites size={size} color="white" blending="normal" fade={0} />],
    ['<ParticleTrails>', 150_000, (width) => <ParticleTrails width={width} length={2} color="white" />],
  ])('%s of a mistyped size are drawn smaller, with one warning', async (name, count, drawing) => {
    // All but the first are behind the camera, so that this test is quick.
    const position = repeat(count, [0, 0, 9]).fill(0, 0, 3)
    const { sim, picture, update } = await draw(
      host,
      { initial: { position, velocity: repeat(count, [9, 0, 0]) } },
      drawing(1000),
    )
    await sim.step(2)
    const { height } = picture().bounds(8)
    expectClose([height], [Math.sqrt(2 ** 33 / 300_000)], 12)
    await expect.poll(() => complaints).toEqual([expect.stringContaining(name)])
    expectComplaint('drawn smaller')
    await update(drawing(0.5))
    expectClose([picture().bounds(8).height], [50], 5)
  })

  test('a step of too many passes is refused once, and a frame drops the steps that do not fit', async () => {
    const { messages, onError } = errorLog()
    const onStep = vi.fn()
    const solver = (rounds) => (
      <Behavior
        params={{ rounds }}
        substeps={() => 256}
        iterations={(values) => values.rounds}
        solve={({ particle }) => void particle.mass.addAssign(1)}
      />
    )
    const { sim, frame, update } = await simulate(host, { count: 1, onError, onStep }, solver(256), { size: 8 })
    for (let i = 0; i < 2; i++) frame()
    expect([messages, ...(await sim.read('mass'))]).toEqual([
      ['<ComputeParticles>: a step takes 65792 passes, and the limit is 16384. Lower substeps or iterations.'],
      1,
    ])
    impose({ validateOnly: true })
    await update(solver(32))
    frame(4 / 60)
    expect(onStep).toHaveBeenCalledTimes(1)
  })

  test('no timeScale, timeStep, prewarm or step count queues work without end', async () => {
    const { messages, onError } = errorLog()
    const onStep = vi.fn()
    const { sim, frame } = await simulate(host, { count: 1, prewarm: 1e9, timeScale: 1e9, onStep, onError }, null, {
      size: 8,
    })
    frame()
    expect(onStep).toHaveBeenCalledTimes(256)
    sim.set({ timeScale: 1, timeStep: 1e-12, maxSteps: 1e12 })
    frame()
    expect(onStep).toHaveBeenCalledTimes(256 + 1024)
    await expect(sim.step(1e9)).rejects.toThrow('the number of steps must be at most 1048576, got 1000000000')
    const { field } = await simulateField(host, { size: 1, prewarm: 601, onError })
    expect([field.time, messages]).toEqual([
      0,
      [
        '<ComputeParticles>: prewarm takes 60000000000 steps, and the limit is 36000.',
        '<ComputeField>: prewarm takes 36060 steps, and the limit is 36000.',
      ],
    ])
  })
})

once(() => {
  test('all pairs of many particles warn of their cost, and of too many are refused', async () => {
    impose({ validateOnly: true })
    const { messages, onError } = errorLog()
    const { sim, update } = await simulate(classic, { count: 100_000, onError }, <NBody />)
    expectComplaint('<NBody>: 100000 particles make 1.0e+10 pairs in each step')
    await update(<NBody />, { count: 3_000_000 })
    await sim.step(0)
    expect(messages).toEqual([
      '<NBody>: 3000000 particles make 9.0e+12 pairs in each step. The limit is 2097152 particles.',
    ])
  })
})
