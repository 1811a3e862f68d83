// The loops over other particles, as a stage calls them. How the others are found is up to the site.
import type { Node } from 'three/webgpu'
import type { ModuleValues } from '../module/instance.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { AttributeReader } from '../state/registers.js'
import type { TracedField } from './enclosing-field.js'
import type { GridSample } from './grid/lattice.js'
import type { ParticleRegisters } from './particle-registers.js'

/** The largest radius of a loop, from its module's values. The CPU needs it to size the cells. */
export type RadiusBound = (values: ModuleValues) => number

export type Visit = (other: AttributeReader, offset: Node<'vec3'>, squared: Node<'float'>) => void

/** A particle, or many that are taken as one. */
export interface TreeBody {
  /** From this particle to its center of mass. */
  readonly offset: Node<'vec3'>
  readonly mass: Node<'float'>
}

export type TreeLaw = (body: TreeBody) => Node<'vec3'>

/** The grid of the material point method. */
export interface GridAccess {
  readonly cellSize: Node<'float'>
  /** Calls back where the grid has nodes. */
  sample(this: void, position: Node<'vec3'>, visit: (sample: GridSample) => void): void
  deferForces?(registers: ParticleRegisters): void
}

export interface NeighborLoops {
  readonly grid?: GridAccess
  /** Only in a trace. */
  readonly field?: TracedField
  /** The same. */
  readonly byId?: () => AttributeReader
  /** The sum of a law over the module's tree. */
  readonly tree?: (module: ModuleSnapshot, theta: Node<'float'>, law: TreeLaw) => Node<'vec3'>
  /** `radius` is `null` when it is the reach itself, and does not differ between particles. */
  near(
    module: ModuleSnapshot,
    radius: Node<'float'> | null,
    reach: RadiusBound,
    visit: Visit,
    sampleAbove?: number,
  ): void
  all(module: ModuleSnapshot, visit: Visit): void
}
