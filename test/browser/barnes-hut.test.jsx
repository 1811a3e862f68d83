import { createRef } from 'react'
import { NBody, ParticleInstance, SpatialSort } from 'r3f-compute'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, expectFinite, repeat, scatter } from '../harness/numbers.js'
import { errorsOf, plummer } from '../harness/stars.js'

const every = (stride, end, first = 0) =>
  Array.from({ length: Math.floor((end - first) / stride) }, (_, i) => first + i * stride)

onEveryHost((host) => {
  test('the tree is accurate in a Plummer sphere, and twins, a stray, the lost and one point do not spoil it', async () => {
    const count = 4096
    const [position, body] = [plummer(count), createRef()]
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 1 },
      <NBody ref={body} strength={1} softening={0.01} theta={0.7} />,
    )
    const pulled = async (given) => {
      sim.reset()
      sim.write('position', given)
      await sim.step()
      return sim.read('velocity')
    }
    const errors = errorsOf(await pulled(position), position, every(20, count))
    expect(errors[102]).toBeLessThan(0.005)
    expect(errors[102]).toBeGreaterThan(1e-4)
    expect(errors.at(-3)).toBeLessThan(0.05)

    const rough = position.map((part) => part + 100)
    rough.copyWithin(3, 3000, 3900).set([1e15, -1e12, 0])
    const found = await pulled(rough)
    expectFinite(found)
    expect(errorsOf(found, rough, every(20, count, 1))[102]).toBeLessThan(0.005)

    expectClose(await pulled(repeat(count, [0.1, 3.3, -7])), 0, 0)

    const { compiles } = await sim.stats()
    body.current.set({ theta: 0.2, strength: -1 })
    const flat = position.map((part, i) => (i % 3 === 2 ? 0 : part))
    const pushed = await pulled(flat)
    expect(
      errorsOf(
        pushed.map((part) => -part),
        flat,
        every(20, count),
      )[102],
    ).toBeLessThan(0.005)
    expectClose(
      pushed.filter((_part, i) => i % 3 === 2),
      0,
      0,
    )
    body.current.theta = 1e30
    expectFinite(await pulled(position))
    expect((await sim.stats()).compiles).toBe(compiles)
  })

  test('it weighs by mass, leaves out the dead and those not chosen, and keeps sorted instances apart', async () => {
    const count = 700
    const [position, mass] = [scatter(3 * count, 1), scatter(count, 1, 2).map((value) => Math.max(0, value + 0.8))]
    const alive = scatter(count, 1, 3).map((value) => Number(value > -0.5))
    const [first, second] = [createRef(), createRef()]
    const { sim } = await simulate(host, { instanced: true, initial: { position, mass, alive }, timeStep: 1 }, [
      <NBody key={0} strength={1} softening={0.1} theta={0.3} where={{ id: { min: 100 } }} />,
      <SpatialSort key={1} />,
      <ParticleInstance key={2} ref={first} />,
      <ParticleInstance key={3} ref={second} />,
    ])
    await sim.step()
    const takesPart = (id) => id >= 100 && alive[id] === 1
    for (const { current } of [first, second]) {
      const found = await current.read('velocity')
      const massOf = (id) => (takesPart(id) ? mass[id] : 0)
      expect(
        errorsOf(found, position, every(1, count).filter(takesPart), { softening: 0.1, massOf }).at(-20),
      ).toBeLessThan(0.01)
      expectClose(found.slice(0, 300), 0, 0)
    }
  })
})
