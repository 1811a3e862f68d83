import { Group, type Object3D } from 'three/webgpu'
import type { Where } from '../params/filter.js'
import type { Inputs, Schema, Values } from '../params/param.js'
import type { Attributes } from '../state/attributes.js'
import { invalid } from '../validation/errors.js'
import type { ModuleDefinition } from './definition.js'
import { ModuleInstance, type ModuleValues } from './instance.js'
import { isPlacement, type Placement, placementSetter } from './placement.js'

export type ModuleInputs<S extends Schema, Placed extends boolean = false> = Inputs<S> & {
  enabled?: boolean
  /** Limits the module to some particles, as in `{ kind: 1 }` or `{ age: { max: 2 } }`. */
  where?: Where | null
  name?: string
} & ([Placed] extends [true] ? Placement : unknown)

/** A mounted module. Writing a parameter changes a uniform and nothing else. */
export type ModuleObject<S extends Schema, Placed extends boolean = false> = Values<S> & {
  enabled: boolean
  where: Where | null
  name: string
  /** Applies all of the values or, if one is bad, none. `undefined` restores a default. */
  set(values: ModuleInputs<S, Placed>): void
} & ([Placed] extends [true] ? Group : unknown)

export interface Bursts<S extends Schema> {
  /** Queues `count` births for the next step. `position` and `direction` are in the simulation's space. */
  burst(count: number, overrides?: Inputs<S> & Pick<Placement, 'position'>): void
}

const instances = /* @__PURE__ */ new WeakMap<object, ModuleInstance>()

/** Filled when the first emitter is defined. */
export const emitterMethods: { burst?: (instance: ModuleInstance, count: unknown) => void } = {}

export function instanceOf(object: object): ModuleInstance | undefined {
  return instances.get(object)
}

/** Switches a module off while React hides it, without a recompile and without a change to its values. */
export function suspendModule(module: object, isSuspended: boolean): void {
  instances.get(module)?.suspend(isSuspended)
}

function assignInputs(instance: ModuleInstance, inputs: ModuleValues): void {
  const setters: (() => void)[] = []
  const params: Record<string, unknown> = {}
  for (const [key, input] of Object.entries(inputs)) {
    if (key === 'name') {
      if (input !== undefined && typeof input !== 'string') throw invalid(instance.label, key, 'a string', input)
      setters.push(() => (instance.object.name = input ?? ''))
    } else if (instance.definition.placed && isPlacement(key))
      setters.push(placementSetter(instance.label, instance.object, key, input))
    else params[key] = input
  }
  const values = instance.parse(params)
  for (const setter of setters) setter()
  instance.assign(values)
}

/** It closes over no module, because V8 keeps the first accessors that it meets in a hidden class. */
function accessorOf(key: string): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: object) {
      return instances.get(this)!.values[key]
    },
    set(this: object, input: unknown) {
      assignInputs(instances.get(this)!, { [key]: input })
    },
  }
}

function updateChildren(this: Group, force?: boolean): void {
  if (this.children.length > 0) Group.prototype.updateMatrixWorld.call(this, force)
}

/** Makes a module for `simulation.add`. Every module is a group underneath, so the scene graph gives their order. */
export function createModule<S extends Schema, A extends Attributes, Placed extends boolean>(
  definition: ModuleDefinition<S, A, Placed> & { readonly emission: object },
  inputs?: NoInfer<ModuleInputs<S, Placed>>,
): ModuleObject<S, Placed> & Bursts<S>
export function createModule<S extends Schema, A extends Attributes, Placed extends boolean>(
  definition: ModuleDefinition<S, A, Placed>,
  inputs?: NoInfer<ModuleInputs<S, Placed>>,
): ModuleObject<S, Placed>
export function createModule(definition: ModuleDefinition, inputs: ModuleValues = {}): Object3D {
  const object = new Group()
  // One without a place has no matrix to keep up to date in every frame.
  if (!definition.placed) object.updateMatrixWorld = updateChildren
  const instance = new ModuleInstance(definition, object)
  instances.set(object, instance)

  for (const [key, spec] of Object.entries(instance.schema)) {
    Object.defineProperty(object, key, accessorOf(key))
    spec.mount?.(object, key)
  }
  // No closures either: a minifier may move the accessors into this scope, and they would keep all that it captures.
  Object.assign(object, { set: assignInputs.bind(null, instance) })
  if (definition.emission) Object.assign(object, { burst: emitterMethods.burst?.bind(null, instance) })

  // The name comes first, so that an error about any other prop can use it.
  if (inputs.name !== undefined) assignInputs(instance, { name: inputs.name })
  if (Object.keys(inputs).length > 0) assignInputs(instance, inputs)
  return object
}

/** The nearest emitter around a module. */
export function parentEmitterOf({ object }: ModuleInstance): ModuleInstance | null {
  for (let link = object.parent; link; link = link.parent) {
    const instance = instanceOf(link)
    if (instance?.definition.emission) return instance
  }
  return null
}
