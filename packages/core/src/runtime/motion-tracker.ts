import type { Matrix4 } from 'three/webgpu'
import type { ModuleInstance } from '../module/instance.js'
import type { StepRun } from './clock.js'
import type { ModuleTree } from './module-tree.js'

/** Where each placed module was at the end of the last step. */
export class MotionTracker {
  readonly #last = new WeakMap<ModuleInstance, Matrix4>()

  /** Starts those that it does not know yet from where they are now. */
  admit(tree: ModuleTree, instances: readonly ModuleInstance[]): void {
    for (const instance of instances)
      if (instance.definition.placed && !this.#last.has(instance))
        this.#last.set(instance, tree.poseOf(instance).current.clone())
  }

  /** Readies their poses for a run of steps. */
  sweep(tree: ModuleTree, instances: readonly ModuleInstance[], { tail }: StepRun): void {
    this.admit(tree, instances)
    for (const instance of instances)
      if (instance.definition.placed) tree.poseOf(instance).sweep(this.#last.get(instance)!, tail)
  }
}
