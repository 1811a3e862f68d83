import { uniform } from 'three/tsl'
import { StepUniforms } from '../module/step-uniforms.js'
import type { ModuleTree } from '../runtime/module-tree.js'

/** What every shader of one simulation can read, through all of its rebuilds. */
export class GlobalUniforms {
  readonly tree: ModuleTree
  readonly dispatch = new StepUniforms()
  readonly timeStep = uniform(0)
  /** The time, for shaders that run outside a step. */
  readonly time = uniform(0)
  /** The same, modulo `BEAT`. */
  readonly beat = uniform(0)
  /** How far the drawn moment is behind the last step, in seconds. */
  readonly lag = uniform(0)
  /** The random stream of particles that have no emitter. */
  readonly stream = uniform(0, 'uint')

  constructor(tree: ModuleTree) {
    this.tree = tree
  }
}
