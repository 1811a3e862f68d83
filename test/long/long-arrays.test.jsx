import { ComputeArray, fillArray, prefixScan, stableSort } from 'r3f-compute/core'
import { uint } from 'three/tsl'
import { expect, test } from 'vitest'
import { compatibility, once, webgpu } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'

const rendererOf = async (host) => (await mount(host, null)).three.gl
const indices = (length) => Uint32Array.from({ length }, (_, i) => i)

/** Seeded words with all 32 bits in use, of which there are only `distinct`. */
function words(length, distinct = 2 ** 24) {
  const picks = scatter(length, 0.5, length + 1)
  return Uint32Array.from(picks, (pick) => Math.imul(Math.floor((pick + 0.5) * distinct) + 1, 0x9e3779b1))
}

async function expectSorted(renderer, type, data, options, rank = (key) => key) {
  const keys = new ComputeArray(renderer, type, data)
  const values = new ComputeArray(
    renderer,
    'uint',
    indices(data.length).map((i) => ~i),
  )
  stableSort(keys, values, options).run()
  const order = indices(data.length).sort((a, b) => rank(data[a]) - rank(data[b]) || a - b)
  expectClose(
    await values.read(),
    order.map((i) => ~i),
    0,
  )
  expectClose(
    await keys.read(),
    Array.from(order, (i) => data[i]),
    0,
  )
}

once(() => {
  test.each([webgpu, compatibility])('long arrays take larger tiles and a second level on $name', async (host) => {
    const renderer = await rendererOf(host)
    await expectSorted(renderer, 'uint', words(150_001, 50_000))

    const length = 2 ** 22 + 4099
    const array = new ComputeArray(renderer, 'uint', length)
    fillArray(array, (index) => index.mod(uint(3))).run()
    prefixScan(array, array).run()
    const sums = await array.read()
    expect(sums.length).toBe(length)
    expect(sums.findIndex((sum, i) => sum !== i - (i % 3) + Number(i % 3 === 2))).toBe(-1)
  })
})
