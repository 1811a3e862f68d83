import { ComputeArray, createKernel, kernelsOf } from 'r3f-compute/core'
import { Fn, instancedArray, instanceIndex, uniform } from 'three/tsl'
import type { BufferAttribute } from 'three/webgpu'
import type { Row } from '../report.js'
import { interleave } from '../rounds.js'
import type { Effort } from '../order.js'
import { DT } from '../workload.js'
import { timeOnGPU } from './gpu.js'
import type { GPU } from './gpu.js'

/** What `useKernel` runs, against the same line of raw TSL with the same workgroup size. */
export async function kernelRows(gpu: GPU, count: number, { rounds, frames }: Effort): Promise<Row[]> {
  const { renderer } = gpu
  const values = Float32Array.from({ length: count }, (_, i) => i % 1000)
  const [input, output] = [new ComputeArray(renderer, 'float', values), new ComputeArray(renderer, 'float', count)]
  const kernel = createKernel(renderer, {
    everyFrame: true,
    reads: { input },
    writes: { output },
    params: { gain: 2 },
    body: (arrays, { index, params }) =>
      void arrays.output.element(index).assign(arrays.input.element(index).mul(params.gain).add(1)),
  })
  await kernel.dispatch()

  const [from, to, gain] = [instancedArray(values, 'float'), instancedArray(count, 'float'), uniform(2)]
  const raw = Fn(() => void to.element(instanceIndex).assign(from.element(instanceIndex).mul(gain).add(1)))().compute(
    count,
    [...kernel.workgroupSize!],
  )
  const contenders = { ours: () => kernelsOf(renderer).advance(DT), raw: () => void renderer.compute(raw) }
  const times = await interleave(contenders, (frame: () => void) => timeOnGPU(gpu, frame, frames), rounds)

  const results = [
    await output.read(),
    new Float32Array(await renderer.getArrayBufferAsync(to.value as BufferAttribute)),
  ]
  if (!results.every((result) => values.every((value, i) => result[i] === 2 * value + 1)))
    throw new Error('A kernel is wrong.')
  for (const each of [kernel, input, output]) each.dispose()
  return [
    { name: 'createKernel', value: times.ours, unit: 'ms' },
    { name: 'raw TSL', value: times.raw, unit: 'ms', isRival: true },
    { name: 'its time against raw TSL', value: times.ours / times.raw, unit: '×', atMost: 1.05 },
  ]
}
