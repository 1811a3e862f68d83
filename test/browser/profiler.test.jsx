import { Flock, Gravity, SpatialSort } from 'r3f-compute'
import { createProfiler } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { above } from '../harness/numbers.js'

function timerOf(renderer) {
  const name = renderer.backend?.isWebGPUBackend ? 'timestamp-query' : 'EXT_disjoint_timer_query_webgl2'
  const has = renderer.backend?.isWebGPUBackend
    ? renderer.backend.device.features.has(name)
    : renderer.getContext().getExtension(name)
  return has ? name : 'unavailable'
}

onEveryHost((host) => {
  test('a profile has the runs, bytes, time and code of each pass', async () => {
    const { sim, three } = await simulate(host, { count: 16_384 }, <Gravity />)
    const profiler = createProfiler(sim)
    for (let i = 0; i < 3; i++) await sim.step()
    const { passes, ...facts } = await profiler.report()
    const timer = timerOf(three.gl)
    expect(facts).toMatchObject({ backend: host.backend, timer, alive: 16_384, gpuBytes: (await sim.stats()).gpuBytes })
    // Position and velocity are loaded and stored: two slots of four floats, or six floats.
    const bytes = 16_384 * 2 * (host.backend === 'webgpu' ? 32 : 24)
    expect(passes).toMatchObject([
      {
        name: 'step',
        runs: 3,
        bytes,
        code: expect.stringContaining(host.backend === 'webgpu' ? '@compute' : 'gl_FragCoord'),
      },
    ])
    const [{ milliseconds, bandwidth }] = passes
    expect(milliseconds).toEqual(timer === 'unavailable' ? null : above(0))
    expect(bandwidth).toBe(milliseconds && (1000 * bytes) / milliseconds)

    profiler.dispose()
    await sim.step()
    expect((await profiler.report()).passes).toMatchObject([{ runs: 0, milliseconds: null }])
  })

  test('it follows a recompile into the passes of a sort, and changes no result', async () => {
    const { sim, update } = await simulate(host, { count: 200 }, <Gravity />)
    const profiler = createProfiler(sim)
    await update([<SpatialSort key={0} deterministic />, <Flock key={1} radius={0.4} />])
    const run = async () => {
      sim.reset()
      await sim.step(3)
      return sim.read('position')
    }
    const watched = await run()
    const { passes } = await profiler.report()
    expect(passes.filter(({ name, runs }) => name.startsWith('sort') && runs > 0).length).toBeGreaterThan(2)
    expect(passes.filter(({ bytes, code }) => !(bytes > 0 && code.includes('main')))).toEqual([])
    profiler.dispose()
    expect(await run()).toEqual(watched)
  })
})
