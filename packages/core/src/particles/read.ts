import { readSlot } from '../gpu/read-slot.js'
import type { Clock } from '../runtime/clock.js'
import { parseReadOptions, readAttribute } from '../state/readback.js'
import type { ReadOptions } from '../state/transfer.js'
import { defaultOf } from './attributes.js'
import { checkName } from './data.js'
import { decoderOf, sizeOfName } from './decode.js'
import type { InstanceObject } from './instance-object.js'
import type { InstanceSet } from './instancing/instance-set.js'
import type { PoolProgram } from './pool.js'

/** The parts of a simulation's start that a read looks at. */
interface ReadContext {
  readonly count: number
  readonly active: number
  readonly clock: Clock
  readonly instances: InstanceSet | null
}

/**
 * An attribute in id order: of one instance, or of the whole pool. Particles that a frame budget has cut read as zeros.
 * It starts its copies on the GPU before it first waits, so it sees the state at the call.
 */
export async function readParticles(
  owner: string,
  { pool: { plan, idMap, storage }, passList }: PoolProgram,
  { count: total, active, clock, instances }: ReadContext,
  name: string,
  options: ReadOptions,
  object?: InstanceObject,
): Promise<Float32Array> {
  const { types, layout } = plan
  const ownSlot = object && instances?.stateOf(object)?.slot
  const slots = object ? Number(ownSlot !== undefined) : (instances?.states.length ?? 1)
  // How many ids have memory, and how many may be asked for.
  const stored = slots * plan.count
  const length = slots === 1 && active < total ? total : stored
  passList.require(idMap).submit()
  const size = sizeOfName(types, checkName(owner, 'the attribute to read', types, name))
  const { start, count: asked, target } = parseReadOptions(owner, options, length, size)
  const count = Math.max(0, Math.min(asked, stored - start))
  target.fill(0, count * size, asked * size)
  if (count === 0) return target

  const first = (ownSlot ?? 0) * plan.count + start
  const column = async (attribute: string): Promise<(particle: number, lane: number) => number> => {
    const place = layout.get(attribute)
    const implied = attribute === 'age' ? Math.fround(clock.time) : defaultOf(attribute)
    if (!place) return () => implied
    return readAttribute(place, (slot) => idMap?.read(slot, first, count) ?? readSlot(storage, slot, first, count))
  }

  if (name === 'alive') {
    const [age, lifetime] = await Promise.all([column('age'), column('lifetime')])
    for (let i = 0; i < count; i++) target[i] = Number(age(i, 0) < lifetime(i, 0))
    return target
  }
  const valueAt = await column(name)
  const decode = decoderOf(name)
  for (let i = 0; i < count; i++) {
    for (let lane = 0; lane < size; lane++) target[i * size + lane] = decode(valueAt(i, lane))
  }
  return target
}
