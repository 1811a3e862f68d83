import { ComputeArray, fillArray, stableSort } from 'r3f-compute/core'
import type { Row } from '../report.js'
import type { Effort } from '../order.js'
import type { GPU } from './gpu.js'
import { lumaSort } from './luma.js'
import { playCanvasSort } from './playcanvas.js'
import { race } from './span.js'
import type { Contender } from './span.js'

/** Seeded, with all 32 bits in use. At four million, about two thousand keys occur twice. */
function randomKeys(count: number): Uint32Array {
  let [a, b] = [1, 2]
  return Uint32Array.from({ length: count }, () => {
    a = (Math.imul(a, 1664525) + 1013904223) | 0
    b = (Math.imul(b, 22695477) + 1) | 0
    return (a & 0xffff0000) | (b >>> 16)
  })
}

/** The values are the indices, so one look at them shows order, stability and that none is lost. */
function checkOrder(name: string, keys: Uint32Array, order: Uint32Array): void {
  for (let i = 1; i < keys.length; i++) {
    const [before, after] = [order[i - 1]!, order[i]!]
    if (!((keys[after]! - keys[before]! || after - before) > 0)) throw new Error(`${name} is out of order at ${i}.`)
  }
}

/** A stable sort of 32-bit keys and values. */
export async function pairRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const data = randomKeys(count)
  const indices = data.map((_, i) => i)
  const [source, keys, values] = [data, count, count].map((each) => new ComputeArray(gpu.renderer, 'uint', each))
  const refills = [fillArray(keys!, (index) => source!.element(index)), fillArray(values!, (index) => index)]
  const sort = stableSort(keys!, values!)
  // Ours works in place, so its input is put back before each frame.
  const ours: Contender = (timed) => {
    for (const refill of refills) refill.run()
    timed(() => sort.run())
  }
  const [playCanvas, luma] = [playCanvasSort(gpu, data, indices), lumaSort(gpu, data, indices)]

  const times = await race(gpu, { ours, playCanvas: playCanvas.frame, luma: luma.frame }, effort)
  for (const [name, each] of Object.entries({ ours: values!, playCanvas, luma }))
    checkOrder(name, data, await each.read())
  for (const each of [sort, ...refills, source!, keys!, values!]) each.dispose()
  return [
    { name: 'stableSort', value: times.ours, unit: 'ms' },
    {
      name: `PlayCanvas, ComputeRadixSort with ${playCanvas.digitBits}-bit digits`,
      value: times.playCanvas,
      unit: 'ms',
      isRival: true,
    },
    { name: 'luma.gl, GPUSort', value: times.luma, unit: 'ms', isRival: true },
    { name: 'speed against PlayCanvas', value: times.playCanvas / times.ours, unit: '×', atLeast: 1 },
    { name: 'speed against luma.gl', value: times.luma / times.ours, unit: '×', atLeast: 1 },
  ]
}
