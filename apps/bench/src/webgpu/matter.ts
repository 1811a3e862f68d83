import { boundary, createModule, gravity, matter, ParticleSimulation } from 'r3f-compute/core'
import { Euler, MathUtils, Vector3 } from 'three/webgpu'
import type { Effort } from '../order.js'
import type { Row } from '../report.js'
import { median } from '../rounds.js'
import { inTurn } from '../turns.js'
import { DT } from '../workload.js'
import { atomicsMPM } from './atomics-mpm.js'
import { timeOnGPU } from './gpu.js'
import type { GPU } from './gpu.js'
import { race } from './span.js'

/** At the default radius. */
const [SPACING, CELL] = [0.04, 0.08]
/** A frame has one sort in it. */
const SUBSTEPS = 8
const JELLY = { density: 1000, stiffness: 60_000, poisson: 0.3 }
/** Of a pool that is one unit deep. */
const LAYERS = 25

const random = (): number => MathUtils.seededRandom()

/** 64 blocks that spin about axes of their own, in a cube of `side` cells. Ids are shuffled over all of them. */
function tumblingBlocks(wished: number): { position: Float32Array; velocity: Float32Array; side: number } {
  const edge = Math.max(2, Math.floor(Math.cbrt(wished / 64)))
  const each = Math.round(wished / 64)
  const pitch = 2 * Math.ceil((edge * Math.sqrt(3)) / 4 + 2)
  MathUtils.seededRandom(1)
  const keys = Float32Array.from({ length: 64 * each }, random)
  const ids = Uint32Array.from(keys.keys()).toSorted((a, b) => keys[a]! - keys[b]!)
  const [position, velocity] = [new Float32Array(3 * ids.length), new Float32Array(3 * ids.length)]
  for (let block = 0; block < 64; block++) {
    const center = new Vector3(block % 4, (block >> 2) % 4, block >> 4).addScalar(0.5).multiplyScalar(pitch * CELL)
    const turn = new Euler(6 * random(), 6 * random(), 6 * random())
    const spin = new Vector3(random(), random(), random()).subScalar(0.5).setLength(3)
    for (let i = 0; i < each; i++) {
      const offset = new Vector3(i % edge, Math.floor(i / edge) % edge, Math.floor(i / edge ** 2))
      offset
        .subScalar(edge / 2)
        .multiplyScalar(SPACING)
        .applyEuler(turn)
      const at = 3 * ids[block * each + i]!
      spin.clone().cross(offset).toArray(velocity, at)
      offset.add(center).toArray(position, at)
    }
  }
  return { position, velocity, side: 4 * pitch }
}

export async function jellyRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const { position, velocity, side } = tumblingBlocks(count)
  const simulation = new ParticleSimulation(gpu.renderer, { initial: { position, velocity } })
  simulation.add(createModule(matter, { model: 'jelly', substeps: SUBSTEPS, ...JELLY }))
  const { density, stiffness, poisson } = JELLY
  const perSubstep = DT / SUBSTEPS / CELL
  const mu = ((stiffness / density) * perSubstep ** 2) / (2 + 2 * poisson)
  const rival = atomicsMPM(gpu, {
    position: position.map((part) => part / CELL),
    velocity: velocity.map((part) => part * perSubstep),
    side,
    mu,
    lambda: (mu * poisson) / (0.5 - poisson),
  })

  rival.reset()
  rival.step(4 * SUBSTEPS)
  await simulation.step(4)
  const [ours, theirs] = [await simulation.read('position'), await rival.positions()]
  const apart = Math.sqrt((3 * theirs.reduce((sum, part, i) => sum + (part - ours[i]! / CELL) ** 2, 0)) / theirs.length)

  const times = await race(
    gpu,
    {
      ours: (timed) => timed(() => simulation.advance(DT)),
      atomics(timed) {
        rival.reset()
        timed(() => rival.step(SUBSTEPS))
      },
    },
    effort,
  )
  simulation.dispose()
  return [
    { name: 'a substep, with its share of the sort', value: times.ours / SUBSTEPS, unit: 'ms', atMost: 0.5 },
    { name: 'global atomics, sorted for free', value: times.atomics / SUBSTEPS, unit: 'ms', isRival: true },
    { name: '  against ours', value: times.atomics / times.ours, unit: '×', atLeast: 2.5 },
    { name: '  apart after 32 substeps, root mean square', value: apart, unit: 'cells', atMost: 0.01 },
  ]
}

/** A pool that starts to slosh: its frames, and then how far its mean level is under the one of water that cannot be pressed. */
async function pool(gpu: GPU, wished: number, { rounds, frames }: Effort) {
  const side = Math.round(Math.sqrt(wished / LAYERS))
  const position = Float32Array.from({ length: 3 * side * side * LAYERS }, (_, at) => {
    const i = Math.floor(at / 3)
    return ([i % side, Math.floor(i / side / side), Math.floor(i / side) % side][at % 3]! + 0.5) * SPACING
  })
  const width = side * SPACING
  const velocity = position.map((part, at) => (at % 3 === 0 ? Math.sin((Math.PI * part) / width) : 0))
  const before = gpu.counts.bufferBytes
  const simulation = new ParticleSimulation(gpu.renderer, { initial: { position, velocity } })
  const walls = createModule(boundary, { size: [width, 4, width], position: [width / 2, 2, width / 2] })
  simulation.add(createModule(gravity), createModule(matter), walls)
  await simulation.step(3 * frames)
  const bytes = gpu.counts.bufferBytes - before
  const times: number[] = []
  while (times.length < rounds)
    await inTurn(async () => times.push(await timeOnGPU(gpu, () => simulation.advance(DT), frames)))
  const volume = takenVolume(await simulation.read('position'), side)
  simulation.dispose()
  return { time: median(times), bytes, compression: 100 * (1 - volume / (side * side * LAYERS * SPACING ** 3)) }
}

/** Columns of 8 by 8 particles, each twice as high as its center of mass. */
function takenVolume(position: ArrayLike<number>, side: number): number {
  const columns = Math.ceil(side / 8)
  const width = (side * SPACING) / columns
  const [counts, heights] = [new Float64Array(columns ** 2), new Float64Array(columns ** 2)]
  for (let at = 0; at < position.length; at += 3) {
    const [x, z] = [0, 2].map((axis) => MathUtils.clamp(Math.floor(position[at + axis]! / width), 0, columns - 1))
    counts[x! + columns * z!]!++
    heights[x! + columns * z!]! += position[at + 1]!
  }
  return heights.reduce((sum, height, i) => sum + (2 * height * width ** 2) / Math.max(1, counts[i]!), 0)
}

export async function waterRows(gpu: GPU, count: number, effort: Effort): Promise<Row[]> {
  const [middle, small, large] = [
    await pool(gpu, count, effort),
    await pool(gpu, count / 5, effort),
    await pool(gpu, 2 * count, effort),
  ]
  return [
    { name: 'a frame', value: middle.time, unit: 'ms', atMost: 16 },
    { name: 'compression, by its level', value: middle.compression, unit: '%', atMost: 3 },
    { name: 'memory', value: middle.bytes / 1e6, unit: 'MB' },
    { name: 'a frame of a fifth as many', value: small.time, unit: 'ms' },
    { name: 'a frame of twice as many', value: large.time, unit: 'ms' },
    { name: '  its time against the smallest', value: large.time / small.time, unit: '×', atMost: 12 },
    { name: '  its memory against the smallest', value: large.bytes / small.bytes, unit: '×', atMost: 12 },
  ]
}
