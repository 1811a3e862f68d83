import { createModule, nBody, ParticleSimulation } from 'r3f-compute/core'
import { Fn, instancedArray, instanceIndex, Loop, uniform, vec3, vec4 } from 'three/tsl'
import type { BufferAttribute } from 'three/webgpu'
import { checkSame, padded } from '../crowd.js'
import type { Row } from '../report.js'
import type { Effort } from '../order.js'
import { DT } from '../workload.js'
import type { GPU } from './gpu.js'
import { race } from './span.js'

const SOFTENING = 0.05
const SIZES = [64, 128, 256]

/** One step of bodies with masses of their own, against a loop that reads each from storage. */
export async function nBodyRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const { renderer } = gpu
  const mass = Float32Array.from({ length: count }, (_, i) => 0.5 + (i % 101) / 100)
  const simulation = new ParticleSimulation(renderer, { initial: { mass } })
  simulation.add(createModule(nBody, { strength: 1 / count, softening: SOFTENING }))

  const start = padded(await simulation.read('position'))
  mass.forEach((each, i) => (start[i * 4 + 3] = each))
  const [bodies, velocities] = [instancedArray(start, 'vec4'), instancedArray(count, 'vec4')]
  const softened = uniform(SOFTENING ** 2)
  const plain = Fn(() => {
    const here = bodies.element(instanceIndex).xyz.toVar()
    const pull = vec3(0).toVar()
    Loop(count, ({ i }) => {
      const other = bodies.element(i).toVar()
      const offset = other.xyz.sub(here).toVar()
      const inverse = offset.dot(offset).add(softened).inverseSqrt().toVar()
      pull.addAssign(offset.mul(inverse.mul(inverse).mul(inverse).mul(other.w)))
    })
    velocities.element(instanceIndex).assign(vec4(pull.mul(DT / count), 0))
  })
  const rivals = SIZES.map((size) => plain().compute(count, [size]))

  const times: Record<string, number> = await race(
    gpu,
    {
      ours(timed) {
        simulation.reset()
        timed(() => simulation.advance(DT))
      },
      ...Object.fromEntries(
        rivals.map((node, i) => [i, (timed: (work: () => void) => void) => timed(() => void renderer.compute(node))]),
      ),
    },
    { ...effort, frames: Math.ceil(effort.frames / 4) },
  )
  const theirs = new Float32Array(await renderer.getArrayBufferAsync(velocities.value as BufferAttribute))
  checkSame('The plain loop', theirs, await simulation.read('velocity'), 1e-5)
  simulation.dispose()

  const [ours, best] = [times.ours!, Math.min(...SIZES.map((_, i) => times[i]!))]
  return [
    { name: 'one step', value: ours, unit: 'ms' },
    { name: 'plain loop, best workgroup size', value: best, unit: 'ms', isRival: true },
    { name: 'speed against the plain loop', value: best / ours, unit: '×', atLeast: 3.5 },
  ]
}
