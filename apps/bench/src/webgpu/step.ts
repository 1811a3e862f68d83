import type { Row } from '../report.js'
import { interleave } from '../rounds.js'
import type { Effort } from '../order.js'
import { checkOurs, DT, ours } from '../workload.js'
import { collectGarbage } from './garbage.js'
import { timeOnGPU } from './gpu.js'
import type { GPU } from './gpu.js'
import { copyKernels, r3fVfx } from './rivals.js'

const SIZES = [32, 64, 128, 256]
/** Long enough for the cloud to reach the walls, so that the bounce is part of the work. */
const SETTLE_STEPS = 120

function heldOnCPU(): number {
  collectGarbage()
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** One step and four steps of the workload, against a copy of as many bytes and against r3f-vfx. */
export async function stepRows(gpu: GPU, count: number, { rounds, frames }: Effort): Promise<Row[]> {
  const { renderer, counts } = gpu
  const before = { gpu: counts.bufferBytes, cpu: heldOnCPU() }
  const simulation = await ours(renderer, { count })
  const held = { gpu: counts.bufferBytes - before.gpu, cpu: heldOnCPU() - before.cpu }
  const { gpuBytes } = await simulation.stats()

  const variants = await Promise.all(SIZES.map((workgroupSize) => ours(renderer, { count, workgroupSize })))
  const auto = await ours(renderer, { count, workgroupSize: 'auto' })
  const autoSize = auto.store.getState().workgroupSize ?? NaN
  auto.dispose()
  const copies = copyKernels(renderer, gpuBytes / 16, SIZES)
  const vfx = await r3fVfx(renderer, count)
  for (const each of [simulation, ...variants]) await each.step(SETTLE_STEPS)
  for (let step = 0; step < SETTLE_STEPS; step++) vfx.frame()

  const times: Record<string, number> = await interleave(
    {
      one: () => simulation.advance(DT),
      four: () => simulation.advance(4 * DT),
      vfx: vfx.frame,
      ...Object.fromEntries(SIZES.map((size, i) => [`copy ${size}`, copies[i]!.frame])),
      ...Object.fromEntries(SIZES.map((size, i) => [`one ${size}`, () => variants[i]!.advance(DT)])),
      ...Object.fromEntries(SIZES.map((size, i) => [`four ${size}`, () => variants[i]!.advance(4 * DT)])),
    },
    (frame) => timeOnGPU(gpu, frame, frames),
    rounds,
  )
  for (const steps of [1, 4]) await checkOurs(simulation, count, steps)
  for (const rival of [vfx, ...copies]) await rival.check()
  for (const each of [simulation, ...variants]) each.dispose()

  const time = (name: string): number => times[name] ?? NaN
  const copy = Math.min(...SIZES.map((size) => time(`copy ${size}`)))
  return [
    { name: 'one step', value: time('one'), unit: 'ms' },
    { name: 'four steps', value: time('four'), unit: 'ms' },
    { name: 'copy of as many bytes, best workgroup size', value: copy, unit: 'ms', isRival: true },
    { name: 'r3f-vfx, one step', value: time('vfx'), unit: 'ms', isRival: true },
    { name: 'bandwidth of one step', value: (2 * gpuBytes) / time('one') / 1e6, unit: 'GB/s' },
    { name: "share of the copy's bandwidth", value: (100 * copy) / time('one'), unit: '%', atLeast: 90 },
    { name: 'speed against r3f-vfx', value: time('vfx') / time('one'), unit: '×', atLeast: 1.2 },
    { name: 'four steps against one', value: time('four') / time('one'), unit: '×', atMost: 1.5 },
    { name: 'GPU memory per particle', value: gpuBytes / count, unit: 'B', atMost: 32 },
    { name: 'other GPU buffers', value: (held.gpu - gpuBytes) / 1024, unit: 'KiB' },
    { name: 'CPU memory kept, shaders included', value: held.cpu / 2 ** 20, unit: 'MiB' },
    ...SIZES.flatMap((size) =>
      ['one', 'four'].map((steps) => ({
        name: `workgroupSize ${size}, ${steps}`,
        value: time(`${steps} ${size}`),
        unit: 'ms',
      })),
    ),
    { name: "workgroupSize 'auto' chose", value: autoSize, unit: '' },
  ]
}
