import type { BufferGeometry, Node, Object3D } from 'three/webgpu'
import type { Kernel } from '../gpu/backend.js'
import type { Capacity } from '../gpu/capacity.js'
import type { Schema, Shaders, Values } from '../params/param.js'
import type { RenderContext } from '../render/render-context.js'
import type { Attributes } from '../state/attributes.js'
import type { Duration } from '../tsl/duration.js'
import type { Particle } from './particle.js'

/** One particle as it is to be drawn: moved to this frame's moment, and through every `look` stage. */
export interface Appearance<S extends Schema = Schema, A extends Attributes = Attributes> {
  readonly particle: Particle<A>
  readonly params: Shaders<S>
  readonly alive: Node<'bool'>
  /** Its age without the rounding of one float, for the `phaseAt` of an `ageRate`. */
  exactAge(this: void): Duration
  /** Its place in the whole pool, which is its `id` unless there are instances. */
  readonly poolId: Node<'uint'>
  /** `null` without instances. `particle` is in the simulation's space already, and what `particleAt` gives is not. */
  readonly instance: { readonly age: Node<'float'>; pointToSimulation(point: Node<'vec3'>): Node<'vec3'> } | null
}

export interface DrawContext<S extends Schema = Schema, A extends Attributes = Attributes> {
  /** How many particles the pool holds now. With instances it grows, and a drawing without `sharesDrawing` is then made again. */
  readonly count: number
  /** The same, as a length that follows that growth; and the particles of one instance. */
  readonly capacity: Capacity
  readonly countPerInstance: number
  /** The module's values now. Build on structural ones only; the others come through `update`. */
  readonly values: Readonly<Values<S>>
  /** Call it inside a TSL function of the vertex stage. */
  readonly appearance: (index: Node<'uint'>) => Appearance<S, A>
  /** The parameters that are the same for all particles, such as textures and structural values. */
  readonly params: Shaders<S>
  /** Simulated seconds at the end of the last step, and how far the drawn moment is behind that. */
  readonly time: Node<'float'>
  readonly lag: Node<'float'>
  readonly render: RenderContext
  /** Whether there are compute shaders. `computeOf(context)` and `arraysOf(context)` give kernels and memory. */
  readonly hasWorkgroups: boolean
  /** What those two work on. @internal */
  readonly entry: object
  /** Counts the live particles on the GPU. */
  countAlive(this: void): Promise<number>
}

export interface Drawing<S extends Schema = Schema> {
  /** Its coordinates are the simulation's. */
  readonly object: Object3D
  /** Whether the order of drawing shows. Indices then follow the ids, however the particles are sorted. `update` may change it. */
  ordered?: boolean
  /**
   * A geometry that draws one instance for each index, or `vertices` vertices. With it, the dead of a large pool are
   * left out of the draw on WebGPU, and the drawing can be sorted by depth.
   */
  readonly repeats?: { readonly geometry: BufferGeometry; readonly vertices?: number }
  /** Called before the first frame and after every change of a parameter. `all` adds the values that instances have. */
  update?(values: Readonly<Values<S>>, all?: readonly Readonly<Values<S>>[]): void
  /** How far it draws from a particle of this `size` and speed. With it, instances that are off screen are left out. */
  reach?(size: number, speed: number): number
  /** Kernels to run after the step that ends at `time`. With it, steps are dispatched one by one. */
  afterStep?(time: number): readonly Kernel[]
  /** For how many seconds it shows what `afterStep` recorded. A seek replays at least that long. */
  history?(): number
  /** Called when what `afterStep` recorded no longer holds: at a reset, a write of positions, and for each step while the module is disabled. */
  reset?(): void
  dispose(): void
}
