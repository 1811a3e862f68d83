import { bool, float, If, mat3, mix, select, uint, uvec2, uvec4, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { transformFrom } from '../../module/transform.js'
import { UNPAINTED } from '../../params/color.js'
import type { Uint } from '../../tsl/dynamic.js'
import { partitionPoint } from '../../tsl/while-loop.js'
import { birthBits, type ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import { forEachModule } from '../rows.js'
import { callStage, runCall, type StageScope } from '../stage-scope.js'
import { ordinalOf } from '../tables/row-values.js'
import { type ClockedEmitter, FROM, INVERSE, packedKeysOf, PARAMS, TO, VELOCITY } from './birth-table.js'

const NOBODY = 2 ** 32 - 1
/** A particle born at the very end of a step still gets a `dt` that can be divided by. */
const MIN_FRACTION = 1e-4

export interface Birth {
  readonly born: Node<'bool'>
  /** The first of the dispatch's steps that the particle takes, and how long that one is for it. */
  readonly firstStep: Node<'uint'>
  readonly firstDt: Node<'float'>
  /** Makes the particle a newborn if it is due. A birth replaces everything, so this can precede all steps of a dispatch. */
  spawn(): void
}

/** The last of `count` rising values that is not above `value`, by bisection. */
function lastNotAbove(count: Uint, valueAt: (i: Uint) => Uint, value: Uint): Uint {
  return partitionPoint(uint(1), count, (i) => valueAt(i).lessThanEqual(value))
    .sub(uint(1))
    .toVar()
}

/** Runs every `spawn` for a newborn, and of the emitters' only that of the module with the ordinal `parent`. */
export function runSpawns(
  scope: StageScope,
  modules: readonly ModuleSnapshot[],
  parent: Uint,
  scopeOf: (emitter: ModuleSnapshot) => StageScope,
): void {
  const spawning = modules.filter(({ instance }) => instance.definition.spawn !== undefined)
  forEachModule(scope.registers.read, spawning, (module) => {
    const call = { module, stage: 'spawn', ordinal: 0 } as const
    if (module.instance.definition.emission) If(parent.equal(ordinalOf(module)), () => callStage(scopeOf(module), call))
    else runCall(scope, call)
  })
  ;(scope.pool as ParticlePool).plan.plane?.flatten(scope.registers)
  scope.registers.noteDeath()
}

/** Lets the particle test whether any step of this dispatch gives birth to its id. */
export function findBirth(pool: ParticlePool, registers: ParticleRegisters): Birth {
  const table = pool.births!
  const { batches, emitters } = table
  const [parent, rank, batch] = [uint(NOBODY).toVar(), uint(0).toVar(), uint(0).toVar()]
  const [numbers, timing] = [uvec4(0).toVar(), vec4(0).toVar()]

  const test = (ids: Node<'vec2'>, header: Node<'vec4'>, ordinal: Uint, uniforms: ClockedEmitter['uniforms']): void => {
    const [range, births] = [uvec2(ids).toVar(), uvec4(header).toVar()]
    // Ids below the range wrap round to huge numbers.
    const place = registers.id.sub(range.x).toVar()
    const ahead = place
      .add(select(place.lessThan(births.x), range.y, uint(0)))
      .sub(births.x)
      .toVar()
    If(place.lessThan(range.y).and(ahead.lessThan(births.y)), () => {
      const column = (nth: Uint, i: number): Node<'vec4'> => batches.load(births.z.add(nth.mul(uint(2))).add(uint(i)))
      const [found, when] = [0, 1].map((i) =>
        uniforms ? select(batch.equal(uint(0)), uniforms[1 + i]!, column(batch, i)) : column(batch, i),
      )
      parent.assign(ordinal)
      rank.assign(ahead)
      batch.assign(lastNotAbove(births.w, (nth) => uint(column(nth, 0).x), ahead))
      numbers.assign(uvec4(found!))
      timing.assign(when!)
    })
  }
  if (!table.isTabled)
    for (const { module, uniforms } of emitters)
      test(module.instance.ids, uniforms![0]!, uint(module.ordinal), uniforms)
  else {
    const nth =
      emitters.length > 1 ? lastNotAbove(uint(emitters.length), (i) => uint(batches.load(i).x), registers.id) : uint(0)
    const owner = batches.load(nth).toVar()
    test(owner.xy, table.headerOf(uint(owner.w), registers), uint(owner.z), null)
  }

  const born = parent.notEqual(uint(NOBODY)).toVar()
  const inBatch = rank.sub(numbers.x).toVar()
  // The timing is all zeros for a particle that is not born, which gives it every step whole.
  const fraction = timing.z.mul(float(inBatch)).add(timing.y).toVar()
  const firstStep = uint(timing.x).toVar()
  const { timeStep } = pool.globals
  const firstDt = timeStep.mul(fraction.oneMinus().max(MIN_FRACTION)).toVar()

  const spawn = (): void => {
    const bits = birthBits(numbers.w, numbers.z.shiftLeft(uint(16)).add(numbers.y).add(inBatch))
    registers.reborn(bits)
    const moment = pool.momentOf(registers, firstStep)
    const scope: StageScope = {
      pool,
      registers,
      bits,
      dt: firstDt,
      queriesAt: pool.plan.queriesAt,
      timeStep,
      origin: { emitted: bool(true), velocity: vec3(0), color: vec3(UNPAINTED) },
      time: moment.time.add(fraction.mul(timeStep)).toVar(),
      transform: (module) => pool.transformOf(registers, module, moment),
    }
    const setup = uint(timing.w).toVar()
    const scopeOf = (module: ModuleSnapshot): StageScope => {
      const { uniforms } = emitters.find((each) => each.module.ordinal === module.ordinal)!
      const read = (column: number): Node<'vec4'> => {
        const stored = batches.load(setup.add(uint(column)))
        return uniforms ? select(batch.equal(uint(0)), uniforms[3 + column]!, stored) : stored
      }
      const blend = (offset: number): Node<'vec3'> => mix(read(FROM + offset).xyz, read(TO + offset).xyz, fraction)
      const matrix = (first: number): Node<'mat3'> => mat3(blend(first), blend(first + 1), blend(first + 2))
      const keys = packedKeysOf(module)
      return {
        ...scope,
        transform: () => transformFrom(blend(3), matrix(0), matrix(INVERSE)),
        origin: { emitted: bool(true), velocity: read(VELOCITY).xyz, color: vec3(UNPAINTED) },
        override: (key) => (keys.includes(key) ? read(PARAMS + keys.indexOf(key)).toVar() : undefined),
      }
    }
    const modules = pool.plan.modules.filter(({ trigger }) => !trigger)
    runSpawns(scope, modules, parent, scopeOf)
  }
  return { born, firstStep, firstDt, spawn: () => void If(born, spawn) }
}
