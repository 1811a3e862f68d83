import { bool, float, If, int, select, uint, uvec2, uvec4, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { UNPAINTED } from '../../params/color.js'
import type { GlobalUniforms } from '../../runtime/global-uniforms.js'
import { While } from '../../tsl/dynamic.js'
import { birthBits } from '../particle-registers.js'
import type { ParticleRegisters } from '../particle-registers.js'
import { callStage, runStage } from '../stage-scope.js'
import type { StageScope } from '../stage-scope.js'
import type { EmitterTable } from './emitter-table.js'

const NOBODY = -1
/** A particle born at the very end of a step still gets a `dt` that can be divided by. */
const MIN_FRACTION = 1e-4

export interface Birth {
  readonly born: Node<'bool'>
  /** The first of the dispatch's steps that the particle takes, and how long that one is for it. */
  readonly firstStep: Node<'uint'>
  readonly firstDt: Node<'float'>
  /** Makes the particle a newborn if it is due. A birth replaces everything, so this can precede all steps of a dispatch. */
  spawn(modules: readonly ModuleSnapshot[]): void
}

/** The last of an emitter's batches whose first rank is not above `rank`, by bisection. */
function findBatch(emitter: EmitterTable, rank: Node<'uint'>): Node<'uint'> {
  const low = uint(0).toVar()
  const high = uint(emitter.births.w).toVar()
  While(high.sub(low).greaterThan(uint(1)), () => {
    const middle = low.add(high).div(uint(2)).toVar()
    const isLater = uint(emitter.numbers(middle).x).greaterThan(rank)
    If(isLater, () => void high.assign(middle)).Else(() => void low.assign(middle))
  })
  return low
}

/** Lets the particle test whether any step of this dispatch gives birth to its id. */
export function findBirth(
  globals: GlobalUniforms,
  emitters: readonly EmitterTable[],
  registers: ParticleRegisters,
): Birth {
  const parent = int(NOBODY).toVar()
  const rank = uint(0).toVar()
  const batch = uint(0).toVar()
  const numbers = uvec4(0).toVar()
  const timing = vec4(0).toVar()

  emitters.forEach((emitter, ordinal) => {
    const range = uvec2(emitter.module.instance.ids).toVar()
    const births = uvec4(emitter.births).toVar()
    // Ids below the range wrap round to huge numbers.
    const place = registers.id.sub(range.x).toVar()
    const ahead = place
      .add(select(place.lessThan(births.x), range.y, uint(0)))
      .sub(births.x)
      .toVar()
    If(place.lessThan(range.y).and(ahead.lessThan(births.y)), () => {
      parent.assign(ordinal)
      rank.assign(ahead)
      batch.assign(findBatch(emitter, ahead))
      numbers.assign(uvec4(emitter.numbers(batch)))
      timing.assign(emitter.timing(batch))
    })
  })

  const born = parent.notEqual(NOBODY).toVar()
  const inBatch = rank.sub(numbers.x).toVar()
  // The timing is all zeros for a particle that is not born, which gives it every step whole.
  const fraction = timing.z.mul(float(inBatch)).add(timing.y).toVar()
  const firstStep = uint(timing.x).toVar()
  const firstDt = globals.timeStep.mul(fraction.oneMinus().max(MIN_FRACTION)).toVar()

  const spawn = (modules: readonly ModuleSnapshot[]): void => {
    const bits = birthBits(numbers.w, numbers.z.shiftLeft(uint(16)).add(numbers.y).add(inBatch))
    registers.reborn(bits)

    const moment = globals.step.at(firstStep, globals.timeStep)
    const scope: StageScope = {
      registers,
      bits,
      dt: firstDt,
      timeStep: globals.timeStep,
      origin: { emitted: bool(true), velocity: vec3(0), color: vec3(UNPAINTED) },
      time: moment.time.add(fraction.mul(globals.timeStep)).toVar(),
      transform: ({ instance }) => globals.tree.poseOf(instance).transform(moment),
    }
    for (const module of modules) {
      const ordinal = emitters.findIndex((emitter) => emitter.module === module)
      const emitter = emitters[ordinal]
      if (!module.instance.definition.emission) runStage(scope, [module], 'spawn')
      else if (emitter) {
        const own: StageScope = {
          ...scope,
          transform: () => emitter.transform(batch, fraction),
          origin: { emitted: bool(true), velocity: emitter.velocity(batch), color: vec3(UNPAINTED) },
          override: (key) => emitter.param(batch, key),
        }
        If(parent.equal(ordinal), () => callStage(own, { module, stage: 'spawn', ordinal: 0 }))
      }
    }
    registers.noteDeath()
  }
  return { born, firstStep, firstDt, spawn: (modules) => void If(born, () => spawn(modules)) }
}
