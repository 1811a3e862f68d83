import type { Node } from 'three/webgpu'
import type { Random } from '../tsl/sampling.js'

/** One point of a shape, in the space of the module that uses it. */
export interface ShapeSample {
  readonly position: Node<'vec3'>
  /** The way out of the shape, for `normalSpeed`. Default: none. */
  readonly normal?: Node<'vec3'>
  /** Added to a newborn's velocity. */
  readonly velocity?: Node<'vec3'>
  /** How fast the shape moves there, for `inheritVelocity`. Default: as the emitter does. */
  readonly surfaceVelocity?: Node<'vec3'>
  /** Linear RGB. Default: the particle keeps its color. */
  readonly color?: Node<'vec3'>
}

/** A shape in TSL. Another `sample` function is another shape, and recompiles. */
export interface ShapeSampler {
  sample(this: void, random: Random): ShapeSample
}
