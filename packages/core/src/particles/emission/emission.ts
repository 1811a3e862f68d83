// The chunk that a simulation loads if it has an emitter.
import type { ModuleInstance } from '../../module/instance.js'
import type { StepRun } from '../../runtime/clock.js'
import type { GlobalUniforms } from '../../runtime/global-uniforms.js'
import { salt } from '../../tsl/hash.js'
import type { BirthTable } from './birth-table.js'
import { CompletionWatcher } from './completion-watcher.js'
import { EmitterClock } from './emitter-clock.js'
import { childrenOf, divideIds, familySize } from './id-ranges.js'

export { BirthTable } from './birth-table.js'

/** The steps of `run` that the next dispatch takes begin at `first`. */
interface Stretch {
  readonly run: StepRun
  readonly first: number
  readonly seed: number
  readonly bursts: boolean
}

/** The emitters' progress since the last reset. It outlasts the programs. */
export class EmissionState {
  /** Particles that the clock has given birth to. */
  born = 0
  readonly #emitters = new WeakMap<ModuleInstance, EmitterClock>()
  readonly completion = new CompletionWatcher(this.#emitters)
  readonly divideIds = divideIds

  admit({ emitters, subEmitters }: BirthTable, { tree }: GlobalUniforms): void {
    for (const { instance } of [...emitters, ...subEmitters].map(({ module }) => module))
      if (!this.#emitters.has(instance))
        this.#emitters.set(instance, new EmitterClock(instance, tree.poseOf(instance).current))
  }

  forgetMotion(instances: readonly ModuleInstance[], { tree }: GlobalUniforms): void {
    for (const instance of instances) this.#emitters.get(instance)?.teleport(tree.poseOf(instance).current)
  }

  /** Decides and uploads the births of the next dispatch. */
  plan(births: BirthTable, { step, tree, timeStep }: GlobalUniforms, { run, first, seed, bursts }: Stretch): void {
    let filled = 0
    births.emitters.forEach((table, ordinal) => {
      const { instance } = table.module
      const [pose, emitting] = [tree.poseOf(instance), this.#emitters.get(instance)!]
      const isParent = childrenOf(births, instance).length > 0
      const [dt, stream, capacity] = [timeStep.value, salt(seed, 'emitter', ordinal), instance.ids.value.y]
      for (let index = 0; index < step.steps.value; index++) {
        const behind = run.tail + (run.steps - 1 - first - index) * run.stride
        this.born += emitting.step({ index, dt, stream, capacity, isParent, bursts, pose: pose.before(behind) })
      }
      filled = emitting.flush(table, filled)
    })
    if (filled > 0) births.batches.commit()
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
