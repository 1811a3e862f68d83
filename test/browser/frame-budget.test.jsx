import { afterEach, expect, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { scatter } from '../harness/numbers.js'

async function preferMotion(value) {
  await cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] })
  await expect.poll(() => matchMedia('(prefers-reduced-motion: reduce)').matches).toBe(value === 'reduce')
}
afterEach(() => preferMotion('no-preference'))

onEveryHost((host) => {
  test('a frame budget lowers the active count until frames fit, says so, and keeps the handle whole', async () => {
    const onThrottle = vi.fn()
    const position = scatter(3000, 1)
    const props = { initial: { position }, frameBudget: 20, onThrottle }
    const { sim, frame, update } = await simulate(host, props, null, { size: 16 })
    /** A device whose frames take this many milliseconds for the active particles. */
    const run = async (frameTime) => {
      for (let i = 0; i < 8; i++) {
        const { active } = await sim.stats()
        for (let spent = 0; spent < 700; spent += frameTime(active)) frame(frameTime(active) / 1000)
      }
      return (await sim.stats()).active
    }
    frame(2)
    expect(await run(() => 22)).toBe(1000)
    expect(await run((active) => 10 + active / 20)).toBeLessThanOrEqual(260)
    const { active } = await sim.stats()
    expect(active).toBeGreaterThan(150)
    expect(onThrottle.mock.calls[0][0]).toEqual({ active: 334, count: 1000, frameTime: expect.closeTo(60) })
    expect(onThrottle.mock.lastCall[0].active).toBe(active)

    sim.write('mass', new Float32Array(1000).fill(2))
    expect([...(await sim.read('alive', { start: active - 1, count: 2 }))]).toEqual([1, 0])
    expect((await sim.read('position')).subarray(0, 3 * active)).toEqual(position.subarray(0, 3 * active))

    await update(null, { frameBudget: undefined })
    expect((await sim.stats()).active).toBe(1000)
  })
})

once(() => {
  test('a budget that fewer particles cannot meet gives them all back', async () => {
    const info = vi.spyOn(console, 'info').mockImplementation(() => {})
    const position = scatter(480, 1)
    const { sim, frame } = await simulate(webgpu, { initial: { position }, frameBudget: 10 }, null, { size: 16 })
    for (let i = 0; i < 30; i++) {
      frame(0.2)
      await sim.step(0)
    }
    expect(info.mock.calls.flat()).toEqual(
      [40, 10, 160].map((active) => `<ComputeParticles>: frames take 200 ms, so ${active} of 160 particles run.`),
    )
    expect(await sim.read('position')).toEqual(position)
  })
})
