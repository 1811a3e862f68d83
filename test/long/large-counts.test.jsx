import { Gravity } from 'r3f-compute'
import { expect, test } from 'vitest'
import { compatibility, once } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'

once(() => {
  test('past 65,535 workgroups each particle still moves exactly once', { timeout: 180_000 }, async () => {
    const count = 4_194_241
    const { sim } = await simulate(
      compatibility,
      { count, workgroupSize: 64, timeStep: 1 },
      <Gravity acceleration={[1, 0, 0]} />,
    )
    await sim.step()
    const velocity = await sim.read('velocity')
    expect(velocity.length).toBe(count * 3)
    expect(velocity.findIndex((value, i) => value !== (i % 3 === 0 ? 1 : 0))).toBe(-1)
  })
})
