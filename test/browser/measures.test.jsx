import { createRef } from 'react'
import { Behavior, createComponent, defineModule } from 'r3f-compute'
import { expect, test } from 'vitest'
import { classic, once } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

once(() => {
  test('a measure sees the time between steps and a moved module, however it is stepped', async () => {
    const Gauge = createComponent(
      defineModule({
        name: 'Gauge',
        placed: true,
        attributes: { reading: 'float' },
        measure: ({ particle, time, transform }) => particle.reading.assign(time.add(transform.position.x)),
        force: ({ particle }) => particle.acceleration.x.addAssign(particle.reading),
      }),
    )
    const gauge = createRef()
    const { sim } = await simulate(classic, { count: 1, timeStep: 1 }, <Gauge ref={gauge} />)
    await sim.step(3)
    expectClose(await sim.read('velocity'), [0 + 1 + 2, 0, 0], 0)
    gauge.current.position.x = 10
    await sim.step(0)
    expectClose(await sim.read('reading'), [13], 0)
  })

  test('a bad number of substeps is reported once, and the last good one stays', async () => {
    const [errors, ref] = [[], createRef()]
    const { sim, frame } = await simulate(
      classic,
      { count: 1, onError: (error) => errors.push(error.message) },
      <Behavior
        ref={ref}
        params={{ parts: 2 }}
        substeps={({ parts }) => parts}
        force={({ particle }) => particle.mass.addAssign(1)}
      />,
    )
    ref.current.parts = 300
    frame()
    frame()
    expect(errors).toEqual([expect.stringMatching(/<Behavior>: the number of substeps must be .* got 300/)])
    expectClose(await sim.read('mass'), [1 + 2 * 2], 0)
  })
})
