import { createRef } from 'react'
import { createComponent, defineMatter, Matter, param } from 'r3f-compute'
import { diagonal } from 'r3f-compute/core'
import { vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { expectComplaint } from '../harness/console.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'
import { along, block, SPACING } from '../harness/tank.js'

const sum = (values) => values.reduce((a, b) => a + b)

const Gas = createComponent(
  defineMatter({
    name: 'Gas',
    params: { pressure: param.number(1000) },
    elasticity: () => ({ stiffness: 1, isLiquid: true }),
    stress: ({ params }) => diagonal(vec3(params.pressure.negate())),
  }),
)

onEveryHost((host) => {
  test('two blocks of jelly that collide keep their momentum', async () => {
    const one = block([6, 6, 6])
    const { sim } = await simulate(
      host,
      {
        initial: {
          position: [...one, ...one.map((part, i) => part + [0.45, 0.07, 0.03][i % 3])],
          velocity: [...one.map((_part, i) => (i % 3 ? 0 : 2)), ...one.map(() => 0)],
        },
      },
      <Matter model="jelly" />,
    )
    await sim.step(20)
    const velocity = await sim.read('velocity')
    const momentum = [0, 1, 2].map((axis) => sum(along(velocity, axis)) / (2 * 216))
    expect(Math.hypot(momentum[0] - 1, momentum[1], momentum[2])).toBeLessThan(0.001)
    expect(sum(along(velocity, 0).slice(216)) / 216).toBeGreaterThan(1)
  })

  test("a user's model does the work of its stress, and too stiff a one is softened aloud", async () => {
    const gas = createRef()
    const { sim } = await simulate(host, { initial: { position: block([8, 8, 8]) } }, <Gas ref={gas} substeps={20} />)
    await sim.step(2)
    // The virial theorem: the sum of m·x·v grows by 3·p·V and twice the kinetic energy, each second. A particle's
    // velocity changes across its kernel, whose variance is a quarter of a cell's square.
    const [position, velocity] = [await sim.read('position'), await sim.read('velocity')]
    const [x, y, z] = await Promise.all(['X', 'Y', 'Z'].map((axis) => sim.summary(`gridAffine${axis}`)))
    const virial =
      sum(position.map((part, i) => part * velocity[i])) / 512 + (x.mean[0] + y.mean[1] + z.mean[0]) * SPACING ** 2
    // The energy grows with the square of the time.
    const kinetic = sum(velocity.map((part) => part ** 2)) / 512 / 3
    expectClose([virial], [(3 + kinetic) * (2 / 60)], 0.002)

    gas.current.set({ stiffness: 1e7, substeps: 3 })
    await sim.step()
    expectComplaint('<Gas>: it is softened to stay stable in 3 substeps. This stiffness takes 50.')
  })
})
