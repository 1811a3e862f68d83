import { parseReadOptions, readAttribute } from '../state/readback.js'
import type { ReadOptions } from '../state/transfer.js'
import { defaultOf } from './attributes.js'
import { checkName } from './data.js'
import { decoderOf, sizeOfName } from './decode.js'
import type { ParticlePlan } from './plan.js'

export interface ReadSpan {
  readonly time: number
  /** How many ids may be asked for, and how many of them have memory. */
  readonly length: number
  readonly stored: number
  /** The pool id of the first. */
  readonly first: number
}

/**
 * Starts its copies on the GPU before it first waits, so it sees the state at the call. Ids up to
 * `length` that have no memory read as zeros.
 */
export async function readData(
  owner: string,
  plan: ParticlePlan,
  source: (slot: number, start: number, count: number) => Promise<Float32Array>,
  { time, length, stored, first }: ReadSpan,
  name: string,
  options: ReadOptions,
): Promise<Float32Array> {
  const { types, layout } = plan
  const size = sizeOfName(types, checkName(owner, 'the attribute to read', types, name))
  const { start, count: asked, target } = parseReadOptions(owner, options, length, size)
  const count = Math.max(0, Math.min(asked, stored - start))
  target.fill(0, count * size, asked * size)
  if (count === 0) return target

  const column = async (attribute: string): Promise<(particle: number, lane: number) => number> => {
    const place = layout.get(attribute)
    const implied = attribute === 'age' ? Math.fround(time) : defaultOf(attribute)
    if (!place) return () => implied
    return readAttribute(place, (slot) => source(slot, first + start, count))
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
