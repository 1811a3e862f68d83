import type { Box3, Ray, Vector3 } from 'three/webgpu'
import type { Seekable, SimulationEvents, SimulationHandle } from '../runtime/handle.js'
import type { ReadOptions } from '../state/transfer.js'
import type { Throttle } from './frame-budget.js'
import type { InstanceObject, InstanceOptions } from './instance-object.js'
import type { ParticleSettings } from './settings.js'
import type { ParticleStats } from './stats.js'

export interface ParticleEvents<Handle = ParticlesHandle> extends SimulationEvents<Handle> {
  /** `frameBudget` has changed how many particles take part. Without it, that is noted in the console. */
  onThrottle?: (throttle: Throttle) => void
}

/** One attribute over the live particles, with a number for each of its components. They are NaN if none is alive. */
export interface AttributeSummary {
  readonly count: number
  readonly min: readonly number[]
  readonly max: readonly number[]
  readonly mean: readonly number[]
}

export interface PickOptions {
  /** How near the ray must come to a particle's center, in world units. Default 0.05. */
  readonly radius?: number
}

/** A particle that a ray has met, in world space. */
export interface Picked {
  readonly id: number
  readonly position: Vector3
  /** Along the ray, to where that is nearest to the particle. */
  readonly distance: number
  /** The one that `id` counts in, if there are instances. */
  readonly instance?: InstanceObject
}

export interface ParticlesHandle extends SimulationHandle<ParticleSettings>, Seekable {
  /** The first live particle along a ray in world space, where it is drawn. */
  readonly pick: (ray: Ray, options?: PickOptions) => Promise<Picked | null>
  /** An attribute as it is at the call, tightly packed, in id order. `'alive'` gives 0 or 1. */
  readonly read: (name: string, options?: ReadOptions) => Promise<Float32Array>
  /** Sets an attribute of the first particles, in the layout of `read`. */
  readonly write: (name: string, data: ArrayLike<number>) => void
  readonly stats: () => Promise<ParticleStats>
  /** With `instanced`: plays a one-shot instance, with no render. It frees itself when it has finished. */
  readonly play: (options?: InstanceOptions) => InstanceObject
  /** The box around the live particles. This and the next three are worked out on the GPU, in the space of `read`. */
  readonly bounds: () => Promise<Box3>
  /** The origin, if the live particles have no mass. */
  readonly centerOfMass: () => Promise<Vector3>
  readonly kineticEnergy: () => Promise<number>
  readonly summary: (name: string) => Promise<AttributeSummary>
}
