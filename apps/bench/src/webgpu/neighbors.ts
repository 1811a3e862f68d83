import { batchSteps, createModule, spatialSort } from 'r3f-compute/core'
import type { ParticleSimulation } from 'r3f-compute/core'
import type { ComputeNode } from 'three/webgpu'
import { checkSame, crowd, flocking, neighborsPerParticle, sideFor, wrapping } from '../crowd.js'
import type { Row } from '../report.js'
import type { Effort } from '../order.js'
import { DT } from '../workload.js'
import type { GPU } from './gpu.js'
import { lumaGrid } from './luma.js'
import { race } from './span.js'
import type { Contender } from './span.js'
import { ThreeGrid } from './three-grid.js'
import type { State } from './three-grid.js'

async function stateOf(simulation: ParticleSimulation): Promise<State> {
  return { position: await simulation.read('position'), velocity: await simulation.read('velocity') }
}

/** A step in which only the sort is timed, or only what follows it. */
export function partOfStep(
  gpu: GPU,
  simulation: ParticleSimulation,
  part: 'sort' | 'step',
  fromBirth: boolean,
): Contender {
  return (timed) => {
    if (fromBirth) simulation.reset()
    const { renderer } = gpu
    let now: typeof part = 'sort'
    const compute = renderer.compute.bind(renderer)
    const split = (nodes: ComputeNode[]): unknown => {
      const [node] = nodes
      if (now === 'sort' && node!.name === 'step') {
        now = 'step'
        // The end of a batch submits the sort's pass, and empties the list.
        batchSteps(renderer, () => {})
        nodes[0] = node!
      }
      return compute(nodes)
    }
    Object.assign(renderer, { compute: split })
    timed(
      () => simulation.advance(DT),
      () => now === part,
    )
    Reflect.deleteProperty(renderer, 'compute')
    if (now === 'sort') throw new Error('Expected a sort and then a kernel named step.')
  }
}

/** Finding the cells and moving position and velocity into their order. */
export async function reorderRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const sorted = (deterministic: boolean) =>
    crowd(gpu.renderer, count, createModule(spatialSort, { cellSize: 0.08, deterministic }), wrapping(count))
  const [shuffled, steady, repeatable] = [await sorted(false), await sorted(false), await sorted(true)]
  const state = await stateOf(steady)
  const [threeShuffled, threeSteady] = [new ThreeGrid(gpu, state), new ThreeGrid(gpu, state)]
  const drift = threeSteady.drift()
  const luma = lumaGrid(gpu, state.position, sideFor(count), threeSteady.cells)

  const times = await race(
    gpu,
    {
      shuffled: partOfStep(gpu, shuffled, 'sort', true),
      steady: partOfStep(gpu, steady, 'sort', false),
      repeatable: partOfStep(gpu, repeatable, 'sort', false),
      threeShuffled: (timed) => timed(() => threeShuffled.sort(true)),
      threeSteady(timed) {
        timed(() => threeSteady.sort(true))
        void gpu.renderer.compute(drift)
      },
      luma: luma.frame,
    },
    effort,
  )
  await luma.check()
  const isRight = (await threeShuffled.isSorted()) && (await threeSteady.isSorted())
  // Free flight is the same however memory is ordered, so any particle that a sort lost or doubled shows here.
  const [fast, stable] = [await steady.read('position'), await repeatable.read('position')]
  if (fast.some((value, i) => value !== stable[i])) throw new Error('The two sorts disagree.')
  const neighbors = await neighborsPerParticle(steady)
  for (const each of [shuffled, steady, repeatable]) each.dispose()

  const three = `three, CountingSort and gather${isRight ? '' : ' (WRONG ORDER)'}`
  return [
    { name: 'neighbors per particle', value: neighbors, unit: '' },
    { name: 'from random order', value: times.shuffled, unit: 'ms' },
    { name: `${three}, from random order`, value: times.threeShuffled, unit: 'ms', isRival: true },
    { name: 'luma.gl, GPUGridIndex without a gather, from random order', value: times.luma, unit: 'ms', isRival: true },
    { name: 'in steady motion', value: times.steady, unit: 'ms' },
    { name: 'in steady motion, deterministic', value: times.repeatable, unit: 'ms' },
    { name: `${three}, in steady motion`, value: times.threeSteady, unit: 'ms', isRival: true },
    {
      name: 'speed against three, from random order',
      value: times.threeShuffled / times.shuffled,
      unit: '×',
      atLeast: 1.3,
    },
    { name: 'speed against three, in steady motion', value: times.threeSteady / times.steady, unit: '×', atLeast: 1.3 },
  ]
}

/** `<Flock>`'s pass on sorted data, against the same through an index list. */
export async function searchRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const simulation = await crowd(gpu.renderer, count, flocking())
  const three = new ThreeGrid(gpu, await stateOf(simulation))
  three.sort(true)
  const isRight = await three.isSorted()
  const indexList = three.flockThroughIndexList()

  const times = await race(
    gpu,
    {
      ours: partOfStep(gpu, simulation, 'step', true),
      indexList: (timed) => timed(() => void gpu.renderer.compute(indexList)),
    },
    { ...effort, frames: Math.ceil(effort.frames / 4) },
  )
  // A pair at the very radius may count on one side only, which changes a mean by a few percent.
  if (isRight) checkSame('The index list', await three.read('velocity'), await simulation.read('velocity'), 0.05)
  simulation.reset()
  const neighbors = await neighborsPerParticle(simulation)
  simulation.dispose()
  return [
    { name: 'neighbors per particle', value: neighbors, unit: '' },
    { name: 'sorted data', value: times.ours, unit: 'ms' },
    { name: `index list${isRight ? '' : ' (WRONG ORDER)'}`, value: times.indexList, unit: 'ms', isRival: true },
    { name: 'speed against the index list', value: times.indexList / times.ours, unit: '×', atLeast: 18 },
  ]
}

/** Whole steps in a box that wraps, at a quarter, 2.5, one and four times `count`. */
export async function flockRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const measure = async (size: number) => {
    const simulation = await crowd(gpu.renderer, size, flocking(), wrapping(size))
    // A flock gathers, so each round starts it over. Its first step is not timed.
    let frame = 0
    const contender: Contender = (timed) => {
      if (frame++ % (effort.frames + 1) === 0) simulation.reset()
      timed(() => simulation.advance(DT))
    }
    const { step } = await race(gpu, { step: contender }, effort)
    const { gpuBytes } = await simulation.stats()
    const neighbors = await neighborsPerParticle(simulation)
    simulation.dispose()
    return { size, step, gpuBytes, neighbors }
  }
  const [small, medium] = [await measure(count / 4), await measure(count)]
  const [large, huge] = [await measure(count * 2.5), await measure(count * 4)]
  const limits = new Map([
    [2 ** 22, 3],
    [2 ** 24, 14],
  ])
  return [
    ...[small, medium, large, huge].flatMap(({ size, step, neighbors }) => [
      { name: `${size} boids`, value: step, unit: 'ms', atMost: limits.get(size) },
      { name: '  neighbors per particle at the end', value: neighbors, unit: '' },
    ]),
    { name: 'GPU memory per particle', value: medium.gpuBytes / count, unit: 'B' },
    { name: 'time for ten times as many', value: large.step / small.step, unit: '×', atMost: 12 },
    { name: 'memory for ten times as many', value: large.gpuBytes / small.gpuBytes, unit: '×', atMost: 10 },
  ]
}
