// The chunk that reads, writes and sums particles for the app. A simulation that only shows them does not download it.
import type { Program } from '../runtime/program.js'
import type { AttributeData, ReadOptions } from '../state/transfer.js'
import { Uploader } from '../state/uploader.js'
import { storedAs } from './attributes.js'
import { sizeOfName } from './data.js'
import { writeKernel } from './passes/write.js'
import type { ParticlePool } from './pool.js'
import { readData } from './read.js'

export { reductionsOf } from './reductions.js'

interface AccessedProgram extends Program {
  readonly pool: ParticlePool
  uploader: Uploader | undefined
}

/** An attribute in id order. Ids up to `length` may be asked for. */
export function readParticles(
  owner: string,
  { pool: { plan, idMap, storage }, passList }: AccessedProgram,
  span: { time: number; length: number },
  name: string,
  options: ReadOptions,
): Promise<Float32Array> {
  passList.require(idMap).submit()
  return readData(owner, plan, idMap ?? storage, span, name, options)
}

export function writeParticles(program: AccessedProgram, data: AttributeData): void {
  const [{ pool, backend, passList }, { name }] = [program, data]
  if (!storedAs(name).every((each) => pool.plan.layout.has(each)))
    throw new Error(
      `<ComputeParticles>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
    )
  program.uploader ??= new Uploader(backend)
  program.uploader.write(data, sizeOfName(pool.plan.types, name), (upload) => writeKernel(pool, name, upload))
  passList.invalidate()
}

/** `fill` gives every particle a first state. */
export function writeInitial(program: AccessedProgram, initial: readonly AttributeData[], fill: () => void): void {
  const { sorting, layout } = program.pool.plan
  // A write needs a state to start from if it must find ids, shares a lane, or only changes those who are not alive already.
  if (initial.some(({ name }) => name === 'alive' || sorting || layout.get(name)?.halves)) fill()
  for (const data of initial) writeParticles(program, data)
}
