import { createRef } from 'react'
import { Brush, Collider, ReactionDiffusion, Smoke, Nozzle, Waves } from 'r3f-compute'
import { expect, test } from 'vitest'
import { cells, simulateField } from '../harness/field.jsx'
import { onEveryHost } from '../harness/hosts.jsx'
import { expectClose } from '../harness/numbers.js'

onEveryHost((host) => {
  test('Gray-Scott keeps its fixed point, and equals a float64 reference', async () => {
    const [ref, side] = [createRef(), 12]
    const initial = { u: cells(side * side, () => 0.3887), v: cells(side * side, () => 0.2804) }
    const { field } = await simulateField(
      host,
      { size: side, edges: 'wrap', initial },
      <ReactionDiffusion ref={ref} feed={0.05} kill={0.059} speed={300} />,
    )
    await field.step(20)
    expectClose([...(await field.read('u')), ...(await field.read('v'))], [...initial.u, ...initial.v], 1e-3)

    let [u, v] = [cells(side * side, (i) => 1 - (i % 5) / 8), cells(side * side, (i) => (i % 7) / 20)]
    field.write('u', u)
    field.write('v', v)
    // That is 2.5 units a step, in three substeps.
    ref.current.speed = 150
    await field.step(4)
    const around = (a, i) =>
      [1, side - 1].reduce(
        (sum, d) => sum + a[i - (i % side) + ((i + d) % side)] + a[(i + d * side) % a.length],
        -4 * a[i],
      )
    for (let n = 0; n < 12; n++)
      [u, v] = [
        u.map((x, i) => x + (2.5 / 3) * (0.2097 * around(u, i) - x * v[i] ** 2 + 0.05 * (1 - x))),
        v.map((x, i) => x + (2.5 / 3) * (0.1049 * around(v, i) + u[i] * x ** 2 - 0.109 * x)),
      ]
    expectClose([...(await field.read('u')), ...(await field.read('v'))], [...u, ...v], 1e-5)
  })

  test('a wave goes at its speed, whatever the step, and stays out of a collider', async () => {
    const height = cells(400, (i) => Math.exp(-(((i - 199.5) / 8) ** 2)))
    const { field } = await simulateField(host, { size: [400, 1], initial: { height } }, [
      <Waves key={0} speed={1.5} damping={0} />,
      <Collider key={1} shape="box" position={[-1, 0, 0]} size={[0.1, 1, 1]} />,
    ])
    await field.step(48)
    const after = [...(await field.read('height'))]
    const crest = Math.max(...after.slice(200))
    expectClose([(after.indexOf(crest) - 199.5) / 100, crest], [1.2, 0.5], 0.011)
    expect(Math.max(...after.slice(0, 100).map(Math.abs))).toBeLessThan(1e-6)
  })

  test('the pointer and a nozzle paint each model, where they are', async () => {
    const models = [
      [<ReactionDiffusion key={0} speed={0} />, 'v', 1],
      [<Waves key={0} speed={0} />, 'rise', 1],
      [<Smoke key={0} iterations={1} buoyancy={0} />, 'dye', 3],
    ]
    const { field, update, element } = await simulateField(host, { size: 16 }, null)
    const { left, top } = element.getBoundingClientRect()
    for (const [model, channel, size] of models) {
      await update([
        model,
        <Brush key={1} radius={0.2} />,
        <Nozzle key={2} position={[-1.375, -0.875, 0]} radius={0.2} />,
      ])
      await field.step(0)
      dispatchEvent(new PointerEvent('pointermove', { clientX: left + 156.25, clientY: top + 31.25 }))
      field.write(
        channel,
        cells(256 * size, () => 0),
      )
      await field.step(2)
      const painted = [...(await field.read(channel))].flatMap((value, i) =>
        Math.abs(value) > 1e-3 ? [Math.floor(i / size)] : [],
      )
      expect([channel, ...new Set(painted)]).toEqual([channel, 4 * 16 + 2, 13 * 16 + 12])
    }
  })
})
