import type { Box3, Group, Vector3 } from 'three/webgpu'
import type { BackendName } from '../backends/backend.js'
import type { SimulationStore } from '../engine/store.js'
import type { ReadOptions } from './data.js'
import type { Settings } from './settings.js'

export interface ParticleStats {
  readonly alive: number
  /** Particles emitted so far. */
  readonly born: number
  readonly steps: number
  readonly time: number
  /** How often the passes have been built. */
  readonly compiles: number
  /** The memory that holds the particles, and sorts them. */
  readonly gpuBytes: number
}

/** One attribute over the live particles, with a number for each of its components. They are NaN if none is alive. */
export interface AttributeSummary {
  readonly count: number
  readonly min: readonly number[]
  readonly max: readonly number[]
  readonly mean: readonly number[]
}

export interface StepInfo {
  /** Simulated seconds, and the number of steps, at the end of this step. */
  readonly time: number
  readonly steps: number
  readonly dt: number
}

/**
 * Calls take effect in the order they are made, each after any pending compile. Once the simulation is disposed they
 * do nothing, and a read that can no longer finish gives an empty array.
 */
export interface ParticlesHandle {
  readonly backend: BackendName
  readonly store: SimulationStore<Settings>
  readonly object: Group
  /** Simulated seconds. */
  readonly time: number
  readonly set: (settings: Partial<Pick<Settings, 'paused' | 'timeScale'>>) => void
  /** Runs exactly `count` steps with the current props and transforms, paused or not. */
  readonly step: (count?: number) => Promise<void>
  /** An attribute as it is at the call, tightly packed, in id order. `'alive'` gives 0 or 1. */
  readonly read: (name: string, options?: ReadOptions) => Promise<Float32Array>
  /** Sets an attribute of the first particles, in the layout of `read`. */
  readonly write: (name: string, data: ArrayLike<number>) => void
  /** Replays from the seed. */
  readonly reset: () => void
  readonly stats: () => Promise<ParticleStats>
  /** The box around the live particles. This and the next three are worked out on the GPU, in the space of `read`. */
  readonly bounds: () => Promise<Box3>
  /** The origin, if the live particles have no mass. */
  readonly centerOfMass: () => Promise<Vector3>
  readonly kineticEnergy: () => Promise<number>
  readonly summary: (name: string) => Promise<AttributeSummary>
}

export interface SimulationEvents {
  /** Once, when the particles exist. */
  onReady?: (handle: ParticlesHandle) => void
  /** For each step, after the frame's steps have been sent to the GPU. */
  onStep?: (step: StepInfo) => void
  /** A failed compile, or a bad value that no caller is there to catch. */
  onError?: (error: Error) => void
  /** The picture has changed outside `advance`, or the simulation wants to go on. For apps that render on demand. */
  onInvalidate?: () => void
}
