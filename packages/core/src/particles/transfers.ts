// The chunk that moves attributes between the app and the GPU.
import { readSlot } from '../gpu/read-slot.js'
import type { Clock } from '../runtime/clock.js'
import type { Program } from '../runtime/program.js'
import type { AttributeData, ReadOptions } from '../state/transfer.js'
import { Uploader } from '../state/uploader.js'
import { storedAs } from './attributes.js'
import { sizeOfName } from './decode.js'
import type { InstanceObject } from './instance-object.js'
import { writeKernel } from './passes/write.js'
import type { ParticlePool } from './pool.js'
import { readData } from './read.js'

export interface TransferredProgram extends Program {
  readonly pool: ParticlePool
  uploader?: Uploader
}

export function writeAttribute(program: TransferredProgram, data: AttributeData, isStart = false): void {
  const [{ pool, backend, shaders, passList }, { name }] = [program, data]
  if (!storedAs(name).every((each) => pool.plan.layout.has(each)))
    throw new Error(
      `<ComputeParticles>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
    )
  program.uploader ??= new Uploader(backend, shaders)
  program.uploader.write(`${name} ${isStart}`, data, sizeOfName(pool.plan.types, name), (upload) =>
    writeKernel(pool, name, upload, isStart),
  )
  passList.invalidate()
  if (name === 'position' && !isStart) noteMove(program)
}

/** Writes of positions that follow each other within this many simulated seconds are a motion. */
const STREAMING = 0.1
const recentMoves = new WeakMap<TransferredProgram, number[]>()

/** What drawings have recorded no longer leads to particles that have jumped. The third write in a row is no jump. */
function noteMove(program: TransferredProgram): void {
  const now = program.pool.globals.time.value
  const [last = NaN, earlier = NaN] = recentMoves.get(program) ?? []
  const follows = (time: number, before: number): boolean => time >= before && time - before <= STREAMING
  if (!follows(now, last) || !follows(last, earlier)) program.drawings.reset()
  if (now !== last) recentMoves.set(program, [now, last])
}

/** `fill` gives every particle a first state. */
export function writeInitial(program: TransferredProgram, initial: readonly AttributeData[], fill: () => void): void {
  const { sorting, layout } = program.pool.plan
  // A write needs a state to start from if it must find ids, shares a lane, or only changes those who are not alive already.
  if (initial.some(({ name }) => name === 'alive' || sorting || layout.get(name)?.halves)) fill()
  for (const data of initial) writeAttribute(program, data, true)
}

/** The parts of a simulation's start that a read looks at. */
interface ReadContext {
  readonly count: number
  readonly active: number
  readonly clock: Clock
  readonly instances: {
    readonly states: readonly unknown[]
    stateOf(object: InstanceObject): { slot: number } | undefined
  } | null
}

/** An attribute in id order: of one instance, or of the whole pool. Particles that a frame budget has cut read as zeros. */
export function readParticles(
  owner: string,
  { pool: { plan, idMap, storage }, passList }: TransferredProgram,
  { count, active, clock, instances }: ReadContext,
  name: string,
  options: ReadOptions,
  object?: InstanceObject,
): Promise<Float32Array> {
  const slot = object && instances?.stateOf(object)?.slot
  const slots = object ? Number(slot !== undefined) : (instances?.states.length ?? 1)
  const stored = slots * plan.count
  const length = slots === 1 && active < count ? count : stored
  passList.require(idMap).submit()
  return readData(
    owner,
    plan,
    (...part) => idMap?.read(...part) ?? readSlot(storage, ...part),
    { time: clock.time, first: (slot ?? 0) * plan.count, stored, length },
    name,
    options,
  )
}
