import { createRef } from 'react'
import { Behavior, Emitter, Gravity } from 'r3f-compute'
import { expect, test, vi } from 'vitest'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving } from '../harness/numbers.js'

const aliveIn = async (sim) => (await sim.stats()).alive
const share = (items, test) => items.filter(test).length / items.length
const across = ([x, , z]) => Math.hypot(x, z)

onEveryHost((host) => {
  test('every shape is filled evenly, in its volume and on its surface', async () => {
    const names = ['sphere', 'box', 'cone', 'disc', 'ring', 'line']
    const refs = names.map(() => createRef())
    const form = { radius: 2, size: [1, 2, 4], length: 3, thickness: 1, speed: 0, rate: 0 }
    const { sim } = await simulate(
      host,
      { count: 6 * 2000, timeStep: 1e-6 },
      names.map((shape, i) => <Emitter key={shape} ref={refs[i]} shape={shape} {...form} normalSpeed={1} />),
    )
    const born = async (surface) => {
      for (const ref of refs) ref.current.burst(2000, { surface })
      await sim.step()
      const [places, speeds] = [await readLiving(sim, 'position'), await readLiving(sim, 'velocity')]
      return { ...Object.fromEntries(names.map((name, i) => [name, places.slice(i * 2000, (i + 1) * 2000)])), speeds }
    }
    const inTube = (point) => Math.hypot(across(point) - 2, point[1])

    const full = await born(false)
    expect(share(full.cone, (point) => point[1] <= 3.001 && across(point) <= (point[1] * 2) / 3 + 1e-3)).toBe(1)
    expect(share(full.disc, (point) => Math.abs(point[1]) < 1e-3 && across(point) < 2.001)).toBe(1)
    expect(share(full.ring, (point) => inTube(point) < 0.501)).toBe(1)
    expect(share(full.line, ([x, y, z]) => Math.abs(x) <= 1.5 && Math.hypot(y, z) < 1e-3)).toBe(1)
    expectClose(
      [
        share(full.cone, ([, y]) => y < 1.5),
        share(full.disc, (point) => across(point) < 1),
        share(full.ring, (point) => inTube(point) < 0.25),
        share(full.ring, (point) => across(point) > 2),
        share(full.line, ([x]) => x > 0.75),
      ],
      [1 / 8, 1 / 4, 1 / 4, 0.5 + 1 / (6 * Math.PI), 1 / 4],
      0.035,
    )

    const skin = await born(true)
    expectClose(
      skin.sphere.map((point) => Math.hypot(...point)),
      2,
      1e-3,
    )
    expectClose(
      skin.speeds.slice(0, 2000).flat(),
      skin.sphere.flat().map((part) => part / 2),
      1e-3,
    )
    expectClose(
      skin.cone.map((point) => across(point) - (point[1] * 2) / 3),
      0,
      2e-3,
    )
    expectClose([...skin.disc.map(across), ...skin.ring.map((point) => inTube(point) * 4)], 2, 4e-3)
    const onFace = (axis) => share(skin.box, (point) => Math.abs(point[axis]) > form.size[axis] / 2 - 1e-4)
    expectClose(
      [onFace(0), onFace(1), onFace(2), share(skin.cone, ([, y]) => y < 1.5)],
      [4 / 7, 2 / 7, 1 / 7, 1 / 4],
      0.035,
    )
  })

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
