import { Smoke } from 'r3f-compute'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

onEveryHost((host) => {
  test('colors and opacities in bytes or 16 bits are scaled, and other attributes keep their values', async () => {
    const initial = {
      position: Int16Array.of(-300, 0, 147),
      color: Uint8Array.of(147, 0, 255),
      opacity: Uint8Array.of(51),
      mass: Uint8Array.of(200),
    }
    const { sim } = await simulate(host, { initial })
    const all = await Promise.all(Object.keys(initial).map((name) => sim.read(name)))
    expectClose(
      all.flatMap((values) => [...values]),
      [-300, 0, 147, 147 / 255, 0, 1, 0.2, 200],
      1e-6,
    )
    for (const [written, expected] of [
      [Uint8ClampedArray.of(51, 102, 0), [0.2, 0.4, 0]],
      [Uint16Array.of(13_107, 65_535, 0), [0.2, 1, 0]],
      [Float64Array.of(0.25, 2, 0), [0.25, 2, 0]],
      [Uint8Array.of(1, 0, 1), [1, 0, 1]],
    ]) {
      sim.write('color', written)
      expectClose(await sim.read('color'), expected, 1e-6)
    }
    for (const Type of [Int8Array, Int16Array, Int32Array, Uint32Array])
      expect(() => sim.write('color', Type.of(100, 0, 0))).toThrow(
        'write("color") must be floats, or bytes or 16-bit integers',
      )
    expect(() => sim.write('mass', BigInt64Array.of(1n))).toThrow('write("mass")[0] must be a finite number')
  })

  test("so is a field's color, and no other channel", async () => {
    const initial = { dye: Uint8ClampedArray.of(51, 255, 0), heat: Uint8Array.of(51) }
    const { field } = await simulateField(host, { size: 1, initial, visible: false }, <Smoke />)
    expectClose([...(await field.read('dye')), ...(await field.read('heat'))], [0.2, 1, 0, 51], 1e-6)
  })
})
