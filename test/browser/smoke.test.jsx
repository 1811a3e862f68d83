import { createRef } from 'react'
import { Collider, Smoke, Nozzle } from 'r3f-compute'
import { expect, test } from 'vitest'
import { CAVITY } from '../fixtures/published.js'
import { cells, simulateField } from '../harness/field.jsx'
import { onEveryHost } from '../harness/hosts.jsx'
import { expectClose } from '../harness/numbers.js'

onEveryHost((host) => {
  test('the lid-driven cavity at Re = 100', async ({ annotate }) => {
    const side = 40
    // The top row of cells is the lid.
    const { field } = await simulateField(host, { size: [side, side + 1], extent: (side + 1) / side, timeStep: 0.03 }, [
      <Smoke key={0} viscosity={0.01} vorticity={0} iterations={6} />,
      <Collider key={1} position-y={0.5 - 0.5 / side} inside surfaceVelocity={[1, 0, 0]} />,
    ])
    await field.step(400)
    const velocity = await field.read('velocity')
    const column = cells(side, (row) => velocity[3 * (row * side + side / 2)])
    const at = (y) => {
      const [row, part] = [Math.floor(y * side - 0.5), (y * side - 0.5) % 1]
      return column[row] * (1 - part) + column[row + 1] * part
    }
    await annotate(`u: ${column.map((u) => u.toFixed(4)).join()}`)
    expectClose(CAVITY.y.map(at), CAVITY.u, 0.03)
  })

  test('hot smoke rises around an obstacle, in a flow with no divergence that a moving wall stirs', async () => {
    for (const size of [
      [20, 20],
      [10, 10, 10],
    ]) {
      const [side, paddle] = [size[0], createRef()]
      const { field } = await simulateField(host, { size, timeStep: 0.05, visible: false }, [
        <Smoke key={0} buoyancy={10} dissipation={0} cooling={0} iterations={20} />,
        <Nozzle key={1} position={[0, -1.4, 0]} radius={0.7} color="white" />,
        <Collider key={2} ref={paddle} shape="box" size={0.79} />,
      ])
      await field.step(100)
      const [dye, velocity] = await Promise.all([field.read('dye'), field.read('velocity')])
      const strides = size.map((_each, axis) => side ** axis)
      const coordOf = (i) => strides.map((stride) => Math.floor(i / stride) % side)
      const all = cells(dye.length / 3, (i) => i)
      const inBox = all.filter((i) => coordOf(i).every((part) => Math.abs(part + 0.5 - side / 2) < side / 10))
      expect(Math.max(...inBox.map((i) => dye[3 * i]))).toBe(0)
      expect(Math.max(...all.filter((i) => coordOf(i)[1] > 0.7 * side).map((i) => dye[3 * i]))).toBeGreaterThan(0.1)
      const outflow = (i) =>
        strides.reduce(
          (sum, stride, axis) =>
            sum + (coordOf(i)[axis] < side - 1 ? velocity[3 * (i + stride) + axis] : 0) - velocity[3 * i + axis],
          0,
        )
      expect(Math.max(...all.map((i) => Math.abs(outflow(i))))).toBeLessThan(0.01 * Math.max(...velocity))

      paddle.current.position.x = 0.05
      await field.step()
      expectClose(await field.read('velocity', { start: inBox.at(-1), count: 1 }), [1, 0, 0], 1e-3)
    }
  })
})
