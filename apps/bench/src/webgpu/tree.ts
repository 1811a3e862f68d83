import { createModule, nBody, ParticleSimulation } from 'r3f-compute/core'
import { MathUtils, Vector3 } from 'three/webgpu'
import type { Effort } from '../order.js'
import type { Row } from '../report.js'
import { interleave } from '../rounds.js'
import { DT } from '../workload.js'
import { type GPU, timeOnGPU } from './gpu.js'

const SOFTENING = 0.01
/** So weak that the sphere keeps its form while it is timed. */
const STRENGTH = 1e-12
const PROBES = 200

/** Of radius 1, without its farthest thousandth. */
function plummer(count: number): Float32Array {
  MathUtils.seededRandom(1)
  const [position, point] = [new Float32Array(3 * count), new Vector3()]
  const random = (): number => MathUtils.seededRandom()
  for (let i = 0; i < count; i++)
    point
      .setFromSphericalCoords(
        ((0.999 * random()) ** (-2 / 3) - 1) ** -0.5,
        Math.acos(2 * random() - 1),
        2 * Math.PI * random(),
      )
      .toArray(position, 3 * i)
  return position
}

/** In percent, of the first bodies, in rising order. */
function errorsOf(position: Float32Array, velocity: Float32Array): number[] {
  const errorAt = (id: number): number => {
    let [ax, ay, az] = [0, 0, 0]
    for (let at = 0; at < position.length; at += 3) {
      const x = position[at]! - position[3 * id]!
      const y = position[at + 1]! - position[3 * id + 1]!
      const z = position[at + 2]! - position[3 * id + 2]!
      const squared = x * x + y * y + z * z + SOFTENING ** 2
      const pull = (STRENGTH * DT) / (squared * Math.sqrt(squared))
      ax += x * pull
      ay += y * pull
      az += z * pull
    }
    const exact = new Vector3(ax, ay, az)
    return (100 * exact.distanceTo(new Vector3().fromArray(velocity, 3 * id))) / exact.length()
  }
  return Array.from({ length: PROBES }, (_, id) => errorAt(id)).toSorted((a, b) => a - b)
}

async function sphere(gpu: GPU, count: number, { rounds, frames }: Effort) {
  const position = plummer(count)
  const simulation = new ParticleSimulation(gpu.renderer, { initial: { position } })
  simulation.add(createModule(nBody, { strength: STRENGTH, softening: SOFTENING, theta: 0.7 }))
  await simulation.step()
  const velocity = await simulation.read('velocity', { count: PROBES })
  const measure = (frame: () => void): Promise<number> => timeOnGPU(gpu, frame, Math.ceil(frames / 5))
  const { time } = await interleave({ time: () => simulation.advance(DT) }, measure, rounds)
  const { gpuBytes } = await simulation.stats()
  simulation.dispose()
  return { time, gpuBytes, errors: () => errorsOf(position, velocity) }
}

export async function treeRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const middle = await sphere(gpu, count, effort)
  const [small, large] = [await sphere(gpu, Math.round(0.4 * count), effort), await sphere(gpu, 4 * count, effort)]
  const errors = middle.errors()
  return [
    { name: 'a step at theta 0.7, with the build', value: middle.time, unit: 'ms', atMost: 14 },
    { name: 'median error', value: errors[PROBES / 2]!, unit: '%', atMost: 0.5 },
    { name: 'error at the 99th percentile', value: errors.at(-3)!, unit: '%' },
    { name: 'memory', value: middle.gpuBytes / 1e6, unit: 'MB' },
    { name: 'a step of 0.4 times as many', value: small.time, unit: 'ms' },
    { name: 'a step of 4 times as many', value: large.time, unit: 'ms' },
    { name: '  against the smallest', value: large.time / small.time, unit: '×', atMost: 15 },
  ]
}
