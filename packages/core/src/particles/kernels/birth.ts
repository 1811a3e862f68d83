import { float, If, int, mix, select, uint, uvec2, uvec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { While } from '../../shading/dynamic.js'
import type { Blueprint } from '../blueprint.js'
import { birthBits } from '../registers.js'
import { callStage, runStage } from '../stage.js'
import type { Site } from '../stage.js'
import { BATCH_NUMBERS, BATCH_TIMING } from '../tables.js'
import type { EmitterTables, Tables } from '../tables.js'

const NOBODY = -1
/** A particle born at the very end of a step still gets a `dt` that can be divided by. */
const LEAST_FRACTION = 1e-4

/** The last of a step's batches whose first rank is not above `rank`, by bisection. */
function findBatch(
  { batches }: Tables,
  { batchWidth }: EmitterTables,
  births: Node<'uvec4'>,
  rank: Node<'uint'>,
): Node<'uint'> {
  const startOf = (batch: Node<'uint'>): Node<'uint'> => births.z.add(batch.mul(uint(batchWidth)))
  const low = uint(0).toVar()
  const high = births.w.toVar()
  While(high.sub(low).greaterThan(uint(1)), () => {
    const middle = low.add(high).div(uint(2)).toVar()
    If(
      uint(batches.load(startOf(middle).add(uint(BATCH_NUMBERS))).x).greaterThan(rank),
      () => void high.assign(middle),
    ).Else(() => void low.assign(middle))
  })
  return startOf(low)
}

/**
 * Lets the particle test whether this step gives birth to its id. If so it runs the spawn stage, shortens `site.dt`
 * to the rest of the step, and sets `born`.
 */
export function giveBirth(
  { modules }: Blueprint,
  tables: Tables,
  site: Site,
  row: (column: number) => Node<'vec4'>,
  born: Node<'bool'>,
): void {
  const { registers } = site
  const parent = int(NOBODY).toVar()
  const rank = uint(0).toVar()
  const batch = uint(0).toVar()

  tables.emitters.forEach((emitter, ordinal) => {
    const range = uvec2(emitter.range).toVar()
    const births = uvec4(row(emitter.column)).toVar()
    // Ids below the range wrap round to huge numbers.
    const place = registers.id.sub(range.x).toVar()
    const ahead = place
      .add(select(place.lessThan(births.x), range.y, uint(0)))
      .sub(births.x)
      .toVar()
    If(place.lessThan(range.y).and(ahead.lessThan(births.y)), () => {
      parent.assign(ordinal)
      rank.assign(ahead)
      batch.assign(findBatch(tables, emitter, births, ahead))
    })
  })

  If(parent.notEqual(NOBODY), () => {
    const field = (column: number): Node<'vec4'> => tables.batches.load(batch.add(uint(column)))
    const numbers = uvec4(field(BATCH_NUMBERS)).toVar()
    const timing = field(BATCH_TIMING).toVar()
    const inBatch = rank.sub(numbers.x).toVar()
    const fraction = timing.y.mul(float(inBatch)).add(timing.x).toVar()
    const bits = birthBits(numbers.w, numbers.z.shiftLeft(uint(16)).add(numbers.y).add(inBatch))

    const newborn: Site = { ...site, bits, time: site.time.add(fraction.mul(site.dt)).toVar() }
    site.dt.mulAssign(fraction.oneMinus().max(LEAST_FRACTION))
    registers.reborn(bits)
    born.assign(true)

    for (const module of modules) {
      const ordinal = tables.emitters.findIndex((emitter) => emitter.module === module)
      const emitter = tables.emitters[ordinal]
      if (!emitter) {
        runStage(newborn, [module], 'spawn')
        continue
      }
      const own: Site = {
        ...newborn,
        transform: () => (part, line) =>
          mix(field(emitter.from.get(part)! + line), field(emitter.to.get(part)! + line), fraction),
        override: (key) => (emitter.params.has(key) ? field(emitter.params.get(key)!).toVar() : undefined),
      }
      If(parent.equal(ordinal), () => callStage(own, module, 'spawn'))
    }
  })
}
