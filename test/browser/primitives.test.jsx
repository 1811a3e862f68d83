import { ComputeArray, fillArray, prefixScan, reduction, stableSort } from 'r3f-compute/core'
import { uint } from 'three/tsl'
import { expect, test } from 'vitest'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { expectClose, scatter } from '../harness/numbers.js'
import { expectSorted, rendererOf, words } from '../harness/arrays.js'

onEveryHost((host) => {
  test('keys [2, 0, 1] give the order [1, 2, 0], and the task can run again', async () => {
    const renderer = await rendererOf(host)
    const [keys, order] = [new ComputeArray(renderer, 'uint', [2, 0, 1]), new ComputeArray(renderer, 'uint', 3)]
    const [number, sort] = [fillArray(order, (index) => index), stableSort(keys, order)]
    number.run()
    sort.run()
    expect([...(await order.read())]).toEqual([1, 2, 0])

    keys.write([2 ** 32 - 1, 7, 2 ** 32 - 1])
    number.run()
    sort.run()
    expect([...(await order.read())]).toEqual([1, 0, 2])
  })

  test('a sort with duplicates is ordered and stable, at awkward lengths', async () => {
    const renderer = await rendererOf(host)
    for (const length of [0, 1, 1000, 1025, 100_003])
      await expectSorted(renderer, 'uint', words(length, Math.ceil(length / 3)))
  })

  test('floats and signed integers sort by value, and `bits` ignores the rest of a key', async () => {
    const renderer = await rendererOf(host)
    await expectSorted(renderer, 'float', Float32Array.of(0, -0, 3e38, -3e38, 1e-30, -1e-30, ...scatter(600, 50)))
    await expectSorted(renderer, 'int', Int32Array.of(2 ** 31 - 1, -(2 ** 31), 0, -1, ...words(600)))
    await expectSorted(renderer, 'uint', words(700), { bits: 5 }, (key) => key & 31)
  })

  test('a scan of integers is exact, wraps as they do, and works in place', async () => {
    const renderer = await rendererOf(host)
    for (const [length, inclusive] of [
      [0, false],
      [1, true],
      [17, false],
      [2305, true],
      [70_001, false],
    ]) {
      const data = words(length)
      const input = new ComputeArray(renderer, 'uint', data)
      const output = inclusive ? input : new ComputeArray(renderer, 'uint', length)
      prefixScan(input, output, { inclusive }).run()
      let sum = 0
      const expected = data.map((value) => (sum = (sum + value) >>> 0) - (inclusive ? 0 : value))
      expectClose(await output.read(), expected, 0)
    }
  })

  test('scans and reductions of floats and signed integers agree with float64', async () => {
    const renderer = await rendererOf(host)
    const cases = [
      ['float', scatter(5001, 1).map((value) => value - 2), 0.01],
      ['int', Int32Array.from(scatter(300, 1e6)), 0],
      ['uint', Uint32Array.of(2 ** 32 - 1), 0],
    ]
    for (const [type, data, tolerance] of cases) {
      const input = new ComputeArray(renderer, type, data)
      const result = new ComputeArray(renderer, type, 1)
      let sum = 0
      const sums = Array.from(data, (value) => (sum += value))
      const sorted = data.toSorted()
      for (const [operation, expected] of Object.entries({ sum, min: sorted[0], max: sorted.at(-1) })) {
        reduction(input, result, operation).run()
        expectClose(await result.read(), [expected], operation === 'sum' ? tolerance : 0)
      }
      prefixScan(input, input, { inclusive: true }).run()
      expectClose(await input.read(), sums, tolerance)
    }
  })

  test('a fill reads other arrays at any index', async () => {
    const renderer = await rendererOf(host)
    const input = new ComputeArray(renderer, 'int', [-5, 6, 7])
    const output = new ComputeArray(renderer, 'float', 3)
    fillArray(output, (index) => input.element(uint(2).sub(index)).toFloat().mul(0.5)).run()
    expect([...(await output.read())]).toEqual([3.5, 3, -2.5])
  })
})

once(() => {
  test('bad arrays and arguments are refused by name', async () => {
    const [renderer, another] = [await rendererOf(classic), await rendererOf(classic)]
    const array = (type, contents, owner = renderer) => new ComputeArray(owner, type, contents)
    expect(() => array('double', 1)).toThrow(/the type must be one of "float", .* got "double"/)
    expect(() => prefixScan(array('vec2', 1), array('vec2', 1))).toThrow(
      'the type of input must be one of "float", "int", "uint", got "vec2"',
    )
    expect(() => array('uint', 1.5)).toThrow(/the length must be an integer .* got 1.5/)
    expect(() => array('uint', [1, -1])).toThrow(/values\[1\] must be an integer ≥ 0.* got -1/)
    expect(() => array('float', 2).write([1])).toThrow('the length of the values must be 2, got 1')
    expect(() => stableSort(array('uint', 2), array('uint', 3))).toThrow('the length of values must be 2, got 3')
    expect(() => stableSort(array('float', 2), array('uint', 2), { bits: 8 })).toThrow('for float keys, must be 32')
    expect(() => stableSort([1], array('uint', 1))).toThrow('keys must be a ComputeArray, got [1]')
    expect(() => prefixScan(array('uint', 2), array('int', 2))).toThrow('the type of output must be "uint", got "int"')
    expect(() => prefixScan(array('uint', 2), array('uint', 2, another))).toThrow('different renderers')
    expect(() => reduction(array('uint', 2), array('uint', 1), 'mean')).toThrow('the operation must be one of')

    const [input, output] = [array('uint', 2), array('uint', 1)]
    const task = reduction(input, output)
    output.dispose()
    expect(() => task.run()).toThrow('reduction: output has been disposed.')
  })
})
