import { ComputeArray, stableSort } from 'r3f-compute/core'
import { mount } from './mount.jsx'
import { expectClose, scatter } from './numbers.js'

export const rendererOf = async (host) => (await mount(host, null)).three.gl
export const indices = (length) => Uint32Array.from({ length }, (_, i) => i)

/** Seeded words with all 32 bits in use, of which there are only `distinct`. */
export function words(length, distinct = 2 ** 24) {
  const picks = scatter(length, 0.5, length + 1)
  return Uint32Array.from(picks, (pick) => Math.imul(Math.floor((pick + 0.5) * distinct) + 1, 0x9e3779b1))
}

export async function expectSorted(renderer, type, data, options, rank = (key) => key) {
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
