// The chunk that a simulation loads if it has an emitter.
import { gpuContextOf } from '../../gpu/context.js'
import type { StepRun } from '../../runtime/clock.js'
import type { ParticlePool } from '../pool.js'
import { CompletionWatcher } from './completion-watcher.js'
import { EmitterGroup, type EmitterSteps } from './emitter-group.js'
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

  /** Starts a program's new emitters from where they are now. */
  admit(pool: ParticlePool, first: number, seed: number): void {
    this.own.admit(pool.births!, pool.globals)
    this.divideIds(pool, first, seed)
  }

  /** Gives the emitters the ids from `first` on. */
  divideIds({ births, plan }: ParticlePool, first: number, seed: number): void {
    if (!births) return
    this.own.seed = seed
    const inputs = [births, first, seed, ...plan.emitters.map(({ instance }) => instance.values)]
    if (inputs.some((input, i) => input !== this.#divided[i])) divideIds(births, plan, first, seed)
    this.#divided = inputs
  }

  /** Decides and uploads the births of the next dispatch, which takes the steps of `run` from `first` on. */
  plan(pool: ParticlePool, run: StepRun, first: number, bursts: boolean, groups = [this.own]): void {
    const [births, { globals, instances, backend }] = [pool.births!, pool]
    // The dispatches before may not have been sent, and would see what the table is about to hold.
    if (first > 0 && births.isInUse) gpuContextOf(backend.renderer).flush()
    const all = births.emitters.map((emitter): EmitterSteps => {
      const { instance } = emitter.module
      const steps = []
      for (let index = 0; index < globals.step.steps.value; index++) {
        const behind = run.tail + (run.steps - 1 - first - index) * run.stride
        steps.push({ behind, pose: globals.tree.poseOf(instance).before(behind) })
      }
      return { emitter, steps, isParent: births.subEmitters.some(({ trigger }) => trigger!.parent === instance) }
    })
    births.begin(instances?.slots.value ?? 1)
    for (const group of groups) group.plan(births, all, globals.timeStep.value, bursts, globals)
    births.end()
  }

  /** Of emitters that have no ids. `first` is the first id that the app has not taken. */
  warnings(label: string, { births, plan: { count } }: ParticlePool, first: number): string[] {
    if (!births) return []
    const cramped = births.emitters.flatMap(({ module: { instance } }) => {
      const size = familySize(births, instance)
      const problem = `one particle and its offspring take ${size} ids, which is more than its share`
      return size > 1 && instance.ids.value.y === 0 ? `${instance.label}: ${problem}. Raise count.` : []
    })
    const full = `${label}: all ${count} particles come from initial or write, so none is left to emit. Raise count.`
    return count > 0 && first >= count ? [full, ...cramped] : cramped
  }
}
