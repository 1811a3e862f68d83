import { createRef } from 'react'
import { Nozzle, ReactionDiffusion, Smoke, Waves } from 'r3f-compute'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { onEveryHost } from '../harness/hosts.jsx'

onEveryHost((host) => {
  test('every control of every model at its ends leaves the field finite', async () => {
    for (const [Model, channel] of [
      [ReactionDiffusion, 'v'],
      [Waves, 'height'],
      [Smoke, 'velocity'],
    ]) {
      const ref = createRef()
      const { field } = await simulateField(host, { size: [9, 7, 5], edges: 'wrap', visible: false }, [
        <Model key={0} ref={ref} />,
        <Nozzle key={1} radius={1} strength={4} velocity={[5, 0, 0]} />,
      ])
      for (const [key, { min, max }] of Object.entries(Model.definition.params)) {
        for (const value of [min, max, undefined]) {
          ref.current[key] = value
          await field.step(3)
        }
      }
      expect(Math.max(...(await field.read(channel)).map(Math.abs))).toBeLessThan(100)
    }
  })
})
