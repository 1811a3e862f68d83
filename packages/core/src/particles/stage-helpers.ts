// What only some stages need. They ask for it with functions, which bundlers drop where nothing calls them.
import { float, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ModuleDefinition } from '../module/definition.js'
import type { StageContext } from '../module/particle-stages.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { TreeLaw } from './neighbor-loops.js'
import type { StageScope } from './stage-scope.js'

type Context = Pick<StageContext, 'timeStep' | 'walls'>

/** `undefined` in a first trace, which only finds out that the stage asks. */
export function inScope<Result>(
  context: Context,
  ask: (scope: StageScope, module: ModuleSnapshot) => Result,
): Result | undefined {
  let result: Result | undefined
  ;(context as StageContext).inScope?.((scope, module) => (result = ask(scope as StageScope, module as ModuleSnapshot)))
  return result
}

/**
 * Adds up `law` over all live particles, this one included, for a `force` stage. Those in a node of an octree are taken as
 * one body if its radius is under `theta` times its distance. `law` may use the parameters and the particle, but no loop's result.
 */
export function barnesHut(context: Context, theta: Node<'float'> | number, law: TreeLaw): Node<'vec3'> {
  const sum = inScope(context, ({ others }, module) => {
    if (!others?.tree) throw new Error('barnesHut can be called once, in the force stage.')
    return others.tree(module, typeof theta === 'number' ? float(theta) : theta, law)
  })
  return sum ?? vec3(0)
}

/** Those of all of the simulation's modules. Which attributes a stage uses must not depend on them. */
export function definitionsOf(context: Context): readonly ModuleDefinition[] {
  return inScope(context, (_scope, { all }) => all.map(({ instance }) => instance.definition)) ?? []
}
