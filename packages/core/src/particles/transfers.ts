// The chunk that moves attributes between the app and the GPU.
import type { AttributeData } from '../state/transfer.js'
import { Uploader } from '../state/uploader.js'
import { storedAs } from './attributes.js'
import { sizeOfName } from './decode.js'
import { writeKernel } from './passes/write.js'
import type { PoolProgram } from './pool.js'

export { readParticles } from './read.js'

interface TransferredProgram extends PoolProgram {
  uploader?: Uploader
}

export function writeAttribute(program: TransferredProgram, data: AttributeData, isStart = false): void {
  const [{ pool, backend, shaders, passList }, { name }] = [program, data]
  if (!storedAs(name).every((each) => pool.plan.layout.has(each)))
    throw new Error(
      `<ComputeParticles>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
    )
  program.uploader ??= new Uploader(backend, shaders)
  const create = (upload: Uploader) => backend.createKernel(writeKernel(pool, name, upload, isStart))
  program.uploader.write(`${name} ${isStart}`, data, sizeOfName(pool.plan.types, name), create)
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
