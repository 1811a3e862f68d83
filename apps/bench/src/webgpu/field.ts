import { checkGrayScott, grayScott } from '../gray-scott.js'
import type { Row } from '../report.js'
import { interleave } from '../rounds.js'
import type { Effort } from '../order.js'
import { DT } from '../workload.js'
import { timeOnGPU } from './gpu.js'
import type { GPU } from './gpu.js'
import { copyKernels } from './rivals.js'

/** One Gray-Scott step, against a copy of the eight bytes that each cell has. */
export async function fieldRows(gpu: GPU, side: number, { rounds, frames }: Effort): Promise<Row[]> {
  const field = await grayScott(gpu.renderer, side, 1)
  await field.step(20)
  const copies = copyKernels(gpu.renderer, side ** 2 / 2, [64, 128, 256])
  const contenders = { ours: () => field.advance(DT), ...Object.fromEntries(copies.map(({ frame }, i) => [i, frame])) }
  const { ours, ...others } = await interleave(contenders, (frame: () => void) => timeOnGPU(gpu, frame, frames), rounds)
  await checkGrayScott(field, side)
  for (const copy of copies) await copy.check()
  field.dispose()
  const copy = Math.min(...Object.values<number>(others))
  return [
    { name: 'one step', value: ours, unit: 'ms' },
    { name: 'copy of as many bytes, best workgroup size', value: copy, unit: 'ms', isRival: true },
    { name: "share of the copy's bandwidth", value: (100 * copy) / ours, unit: '%', atLeast: 70 },
  ]
}
