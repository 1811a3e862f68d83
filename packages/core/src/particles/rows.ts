// What a shader reads from tables in place of uniforms: modules of one kind, and instances. The code that fills the
// tables is in `tables` and `instancing`, and only loads for simulations that have them.
import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { StepNodes, Transform } from '../module/transform.js'
import type { ParamScope } from '../params/param.js'
import { type AttributeReader, Registers } from '../state/registers.js'
import type { Uint } from '../tsl/dynamic.js'
import { salt } from '../tsl/hash.js'

/** The instance that a particle belongs to. */
export interface InstanceRow {
  readonly slot: Uint
  /** The place in the pool of its first particle. */
  readonly first: Uint
  /** The random stream of its seed. */
  readonly stream: Uint
  /** The simulation's time and step number when it began. */
  readonly startTime: Node<'float'>
  readonly startNumber: Uint
  /** Where the module table lists its parameters. */
  readonly valueSet: Uint
  /** Whether its particles are being given their first state. */
  readonly isStarting: Node<'bool'>
  /** Whether no instance has this slot. */
  readonly isFree: Node<'bool'>
  readonly isEnabled: Node<'bool'>
  /** From the space that its particles are stored in to the simulation's. */
  toSimulation(): Transform
  /** Its particle's attributes in that space. */
  inSimulation(registers: Registers): AttributeReader
  /** A module's transform as it is for this instance. */
  place(transform: Transform, step?: StepNodes): Transform
  /** A point that the module found in its own space, as if there were no instances. */
  pointOf(module: Transform, point: Node<'vec3'>): Node<'vec3'>
}

export interface ParticleRows {
  readonly instance: InstanceRow | null
  readonly table: ModuleRows
}

export interface ModuleRows {
  /** Where a module's parameters come from. */
  scopeOf(module: ModuleSnapshot, instance: InstanceRow | null): Pick<ParamScope, 'input' | 'table' | 'instance'>
  /** One loop from the first looped module to the last, with a branch for each kind in it. */
  forEach(
    modules: readonly ModuleSnapshot[],
    instance: InstanceRow | null,
    visit: (module: ModuleSnapshot) => void,
  ): void
}

/** A particle's attributes by name, and the rows that its parameters come from. */
export type ParticleView = AttributeReader & { rows?: ParticleRows }

/** Visits modules in order. Many of one kind become one loop over rows, in which the first stands for all. */
export function forEachModule(
  view: ParticleView,
  modules: readonly ModuleSnapshot[],
  visit: (module: ModuleSnapshot) => void,
): void {
  if (view.rows) view.rows.table.forEach(modules, view.rows.instance, visit)
  else for (const module of modules) visit(module)
}

export const saltOf = (module: ModuleSnapshot, name: string): Uint =>
  module.row?.salt(name) ?? uint(salt(module.salt, name))
