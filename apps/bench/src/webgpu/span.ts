// Times compute passes at the device, so that every library is timed alike.
import type { ComputeNode } from 'three/webgpu'
import { interleave } from '../rounds.js'
import type { Effort } from '../order.js'
import type { GPU } from './gpu.js'

/** One frame. It passes the part that counts to `timed`, and that part makes one submit. `counts` can leave passes out. */
export type Contender = (timed: (work: () => void, counts?: () => boolean) => void) => void

/** The kernels that `work` would dispatch through three, to run later. Not ours: they get their inputs at the dispatch. */
export function capture({ renderer }: GPU, work: () => void): ComputeNode[] {
  const nodes: ComputeNode[] = []
  Object.assign(renderer, { compute: (some: ComputeNode | ComputeNode[]) => void nodes.push(...[some].flat()) })
  try {
    work()
  } finally {
    Reflect.deleteProperty(renderer, 'compute')
  }
  return nodes
}

/** The mean milliseconds from the start of a frame's first pass to the end of its last. */
async function timeSpans({ device }: GPU, contender: Contender, frames: number): Promise<number> {
  const querySet = device.createQuerySet({ type: 'timestamp', count: 2 * frames })
  const encoders = Object.getPrototypeOf(device.createCommandEncoder()) as GPUCommandEncoder
  const begin = Reflect.get(encoders, 'beginComputePass')

  // A frame that is not timed counts the passes, so that those in the middle need no timestamps.
  let passes = 0
  for (let frame = -1; frame < frames; frame++) {
    contender((work, counts = () => true) => {
      let pass = 0
      encoders.beginComputePass = function (descriptor) {
        if (!counts()) return begin.call(this, descriptor)
        const first = frame >= 0 && pass === 0 ? { beginningOfPassWriteIndex: 2 * frame } : null
        const last = ++pass === passes && frame >= 0 ? { endOfPassWriteIndex: 2 * frame + 1 } : null
        return begin.call(this, first || last ? { timestampWrites: { querySet, ...first, ...last } } : descriptor)
      }
      work()
      encoders.beginComputePass = begin
      if (pass === 0 || (frame >= 0 && pass !== passes))
        throw new Error(`A frame had ${pass} passes, after one with ${passes}.`)
      passes = pass
    })
  }

  const size = 16 * frames
  const resolved = device.createBuffer({ size, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC })
  const encoder = device.createCommandEncoder()
  encoder.resolveQuerySet(querySet, 0, 2 * frames, resolved, 0)
  device.queue.submit([encoder.finish()])
  const stamps = new BigInt64Array(await download(device, resolved))
  resolved.destroy()
  querySet.destroy()
  return Number(stamps.reduce((sum, stamp, i) => (i % 2 ? sum + stamp : sum - stamp), 0n)) / frames / 1e6
}

export async function download(device: GPUDevice, source: GPUBuffer): Promise<ArrayBuffer> {
  const mapped = device.createBuffer({ size: source.size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST })
  const encoder = device.createCommandEncoder()
  encoder.copyBufferToBuffer(source, 0, mapped, 0, source.size)
  device.queue.submit([encoder.finish()])
  await mapped.mapAsync(GPUMapMode.READ)
  const copy = mapped.getMappedRange().slice(0)
  mapped.destroy()
  return copy
}

export function race<Name extends string>(
  gpu: GPU,
  contenders: Record<Name, Contender>,
  { rounds, frames }: Effort,
): Promise<Record<Name, number>> {
  return interleave(contenders, (contender: Contender) => timeSpans(gpu, contender, frames), rounds)
}
