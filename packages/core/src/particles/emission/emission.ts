// The chunk that a simulation loads if it has an emitter.
import type { GlobalUniforms } from '../../runtime/global-uniforms.js'
import type { ParticlePlan } from '../plan.js'
import type { BirthTable } from './birth-table.js'
import { CompletionWatcher } from './completion-watcher.js'
import { EmitterGroup } from './emitter-group.js'
import type { EmitterSteps, Stretch } from './emitter-group.js'
import { divideIds, familySize } from './id-ranges.js'

export { BirthTable } from './birth-table.js'

export { EmitterGroup } from './emitter-group.js'
export { findBirth } from './spawn.js'

/** The emitters' progress since the last reset. It outlasts the programs. */
export class EmissionState {
  /** Those of a simulation without instances. */
  readonly own = new EmitterGroup()
  readonly completion = new CompletionWatcher(this.own.clocks)
  /** The values and the rest that the ids were last divided for. */
  #divided: readonly unknown[] = []

  divideIds(births: BirthTable, plan: ParticlePlan, first: number, seed: number): void {
    const inputs = [births, first, seed, ...plan.emitters.map(({ instance }) => instance.values)]
    if (inputs.some((input, i) => input !== this.#divided[i])) divideIds(births, plan, first, seed)
    this.#divided = inputs
  }

  /** Decides and uploads the births of the next dispatch. */
  plan(
    births: BirthTable,
    globals: GlobalUniforms,
    { run, first, bursts }: Stretch,
    groups: Iterable<EmitterGroup>,
    slots: number,
  ): void {
    const all = births.emitters.map((emitter): EmitterSteps => {
      const { instance } = emitter.module
      const steps = []
      for (let index = 0; index < globals.step.steps.value; index++) {
        const behind = run.tail + (run.steps - 1 - first - index) * run.stride
        steps.push({ behind, pose: globals.tree.poseOf(instance).before(behind) })
      }
      return { emitter, steps, isParent: births.subEmitters.some(({ trigger }) => trigger!.parent === instance) }
    })
    births.begin(slots)
    for (const group of groups) group.plan(births, all, globals.timeStep.value, bursts, globals)
    births.end()
  }

  /** Of emitters that have no ids. `isFull` says that the app has given every particle. */
  warnings(label: string, births: BirthTable, count: number, isFull: boolean): string[] {
    const cramped = births.emitters.flatMap(({ module: { instance } }) => {
      const size = familySize(births, instance)
      const problem = `one particle and its offspring take ${size} ids, which is more than its share`
      return size > 1 && instance.ids.value.y === 0 ? `${instance.label}: ${problem}. Raise count.` : []
    })
    const full = `${label}: all ${count} particles come from initial or write, so none is left to emit. Raise count.`
    return isFull ? [full, ...cramped] : cramped
  }
}
