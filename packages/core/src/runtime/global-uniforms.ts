import { uniform } from 'three/tsl'
import type { ModuleTree } from './module-tree.js'
import { StepUniforms } from './step-uniforms.js'

/** What every shader of one simulation can read, through all of its recompiles. */
export class GlobalUniforms {
  readonly tree: ModuleTree
  readonly step = new StepUniforms()
  /** The length of a step as the kernels count them, and of a substep. For particles these are the same. */
  readonly timeStep = uniform(0)
  readonly dt = uniform(0)
  /** The side of a field's cell. */
  readonly spacing = uniform(0)
  /** The time, for shaders that run outside a step. */
  readonly time = uniform(0)
  /** The same, modulo `BEAT`. */
  readonly beat = uniform(0)
  /** How far the drawn moment is behind the last step, in seconds. */
  readonly lag = uniform(0)
  /** The seed's random stream. */
  readonly stream = uniform(0, 'uint')

  constructor(tree: ModuleTree) {
    this.tree = tree
  }
}
