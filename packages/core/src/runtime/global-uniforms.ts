import { moduleInputs } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { type ShaderInput, uniformListedIn } from '../tsl/inputs.js'
import type { ModuleTree } from './module-tree.js'
import { StepUniforms } from './step-uniforms.js'

/** What every shader of one simulation can read, through all of its recompiles. */
export class GlobalUniforms {
  readonly tree: ModuleTree
  readonly step = new StepUniforms()
  readonly #inputs = [...this.step.inputs]
  readonly #uniform = uniformListedIn(this.#inputs)
  /** The length of a step as the kernels count them, and of a substep. For particles these are the same. */
  readonly timeStep = this.#uniform(0)
  readonly dt = this.#uniform(0)
  /** The side of a field's cell. */
  readonly spacing = this.#uniform(0)
  /** The time, for shaders that run outside a step. */
  readonly time = this.#uniform(0)
  /** The same, modulo `BEAT`. */
  readonly beat = this.#uniform(0)
  /** How far the drawn moment is behind the last step, in seconds. */
  readonly lag = this.#uniform(0)
  /** The seed's random stream. */
  readonly stream = this.#uniform(0, 'uint')

  constructor(tree: ModuleTree) {
    this.tree = tree
  }

  /** These and the inputs of some modules, or `null` if one of them cannot be shared. */
  inputsWith(modules: readonly ModuleSnapshot[]): ShaderInput[] | null {
    const lists = modules.map((module) => moduleInputs(module, (instance) => this.tree.poseOf(instance)))
    return lists.includes(null) ? null : [...this.#inputs, ...(lists as ShaderInput[][]).flat()]
  }
}
