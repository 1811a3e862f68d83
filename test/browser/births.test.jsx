import { createRef } from 'react'
import { Behavior, Emitter, Gravity } from 'r3f-compute'
import { expect, test, vi } from 'vitest'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving } from '../harness/numbers.js'

const aliveIn = async (sim) => (await sim.stats()).alive

onEveryHost((host) => {
  test('timed bursts, a duration, a rate over distance and inherited velocity', async () => {
    const ref = createRef()
    const bursts = [{ count: 5 }, { time: 0.5, count: 10, every: 0.25, cycles: 3 }]
    const { sim } = await simulate(
      host,
      { count: 500, timeStep: 0.05 },
      <Emitter ref={ref} bursts={bursts} speed={0} lifetime={99} />,
    )
    const counts = []
    for (const steps of [1, 9, 1, 5, 30]) counts.push(await sim.step(steps).then(() => aliveIn(sim)))
    expect(counts).toEqual([5, 5, 15, 25, 35])

    ref.current.set({ bursts: [], rate: 100, duration: 0.42 })
    sim.reset()
    await sim.step(20)
    expect(await aliveIn(sim)).toBe(42)

    ref.current.set({ rate: undefined, duration: undefined, rateOverDistance: 10, inheritVelocity: 0.5 })
    sim.reset()
    await sim.step(5)
    expect(await aliveIn(sim)).toBe(0)
    ref.current.position.x = 2
    await sim.step()
    expectClose((await readLiving(sim, 'velocity')).flat(), Array.from({ length: 20 }, () => [20, 0, 0]).flat(), 1e-4)
    // Each has flown at half the emitter's speed since it passed.
    expectClose(
      (await readLiving(sim, 'position')).map(([x]) => x),
      Array.from({ length: 20 }, (_, i) => 1 + (i + 0.5) / 20),
      1e-4,
    )
    expect((await sim.stats()).compiles).toBe(1)
  })
})

once(() => {
  test('onFinished follows an early kill, fires in frames too, and again after the next burst', async () => {
    const [ref, onFinished] = [createRef(), vi.fn()]
    const { sim, frame } = await simulate(classic, { count: 10 }, [
      <Emitter key={0} ref={ref} rate={0} lifetime={99} onFinished={onFinished} />,
      <Behavior key={1} where={{ age: { min: 0.1 } }} constrain={({ particle }) => particle.kill()} />,
    ])
    await sim.step(20)
    expect(onFinished).toHaveBeenCalledTimes(0)
    for (const times of [1, 2]) {
      ref.current.burst(3)
      await expect.poll(() => (frame(), onFinished.mock.calls.length), { timeout: 20_000 }).toBe(times)
      expect(mean(await sim.read('alive'))).toBe(0)
    }
  })

  test.each([
    [/<Emitter>: on="death" needs an <Emitter> around it/, <Emitter key={0} on="death" />],
    [
      /<Emitter>: bursts must be a list in which each count is an integer ≥ 0/,
      <Emitter key={0} bursts={[{ count: 1.5 }]} />,
    ],
    [/<Emitter>: bursts must be .* with no "at"/, <Emitter key={0} bursts={[{ at: 1, count: 1 }]} />],
    [
      /<Gravity>: where.emitter must be the name of an emitter, one of \["a"\], got "b"/,
      [<Emitter key={0} name="a" />, <Gravity key={1} where={{ emitter: 'b' }} />],
    ],
  ])('it is refused by name: %s', async (message, children) => {
    const errors = []
    await simulate(classic, { count: 4, onError: (error) => errors.push(error) }, children).catch(() => {})
    expect(errors.map(String)).toEqual([expect.stringMatching(message)])
  })
})
