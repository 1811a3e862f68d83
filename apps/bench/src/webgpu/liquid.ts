import { boundary, createModule, gravity, liquid, ParticleSimulation } from 'r3f-compute/core'
import type { Row } from '../report.js'
import { median } from '../rounds.js'
import type { Effort } from '../order.js'
import { inTurn } from '../turns.js'
import { DT } from '../workload.js'
import { timeOnGPU } from './gpu.js'
import type { GPU } from './gpu.js'

/** The default spacing, and the layers of a pool of the default depth. */
const [SPACING, LAYERS] = [0.04, 25]

/** A frame of `<Liquid>` with default props: while a dam breaks, and when the pool has come to rest. */
export async function liquidRows(gpu: GPU, wished: number, { rounds, frames }: Effort): Promise<Row[]> {
  const side = 2 * Math.ceil(Math.sqrt(wished / LAYERS) / 2)
  const count = side * side * LAYERS
  // It starts in one half of the tank, twice as deep.
  const position = Float32Array.from({ length: 3 * count }, (_, at) => {
    const i = Math.floor(at / 3)
    return (
      ([i % (side / 2), Math.floor(i / (side / 2) / side), Math.floor(i / (side / 2)) % side][at % 3]! + 0.5) * SPACING
    )
  })
  const size = [side * SPACING, 4, side * SPACING] as const
  const module = createModule(liquid)
  const simulation = new ParticleSimulation(gpu.renderer, { initial: { position } })
  simulation.add(
    createModule(gravity),
    module,
    createModule(boundary, { size, position: [size[0] / 2, 2, size[2] / 2] }),
  )
  const time = async (): Promise<number> => {
    const times: number[] = []
    await gpu.device.queue.onSubmittedWorkDone()
    while (times.length < rounds)
      await inTurn(async () => times.push(await timeOnGPU(gpu, () => simulation.advance(DT), frames)))
    return median(times)
  }
  await simulation.step()
  const breaking = await time()
  // So wide a pool would slosh for minutes, so it is thickened until it has settled.
  module.viscosity = 1
  await simulation.step(6 * rounds * frames)
  module.set({ viscosity: undefined })
  const resting = await time()
  const [center, density, energy] = await Promise.all([
    simulation.centerOfMass(),
    simulation.summary('density'),
    simulation.kineticEnergy(),
  ])
  simulation.dispose()
  return [
    { name: 'particles', value: count, unit: '' },
    { name: 'substeps', value: Math.ceil(liquid.substeps!(module, { timeStep: DT, spacing: 0, axes: 3 })), unit: '' },
    { name: 'a frame while the dam breaks', value: breaking, unit: 'ms', atMost: 10 },
    { name: 'a frame at rest', value: resting, unit: 'ms', atMost: 10 },
    { name: 'compression, by density', value: 100 * (density.mean[0]! - 1), unit: '%', atMost: 3 },
    { name: 'compression, by its level', value: 100 * (1 - (2 * center.y) / (LAYERS * SPACING)), unit: '%', atMost: 3 },
    { name: 'speed, root mean square', value: Math.sqrt((2 * energy) / count), unit: 'units/s' },
  ]
}
