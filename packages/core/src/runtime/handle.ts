import type { Group } from 'three/webgpu'
import type { BackendName } from '../gpu/renderer.js'
import type { ClockedSettings } from './settings.js'
import type { SimulationStore } from './store.js'

export interface StepInfo {
  /** Simulated seconds, and the number of steps, at the end of this step. */
  readonly time: number
  readonly steps: number
  readonly dt: number
}

/**
 * What every kind of simulation offers. Calls take effect in the order they are made, each after any pending compile.
 * Once the simulation is disposed they do nothing. A read that this, or a lost GPU, cuts off gives an empty array.
 */
export interface SimulationHandle<Settings extends ClockedSettings = ClockedSettings> {
  /** The name of its component. */
  readonly type: 'ComputeParticles' | 'ComputeField' | 'Kernels'
  readonly backend: BackendName
  readonly store: SimulationStore<Settings>
  readonly object: Group
  /** Simulated seconds. */
  readonly time: number
  readonly set: (settings: Partial<Pick<ClockedSettings, 'paused' | 'timeScale'>>) => void
  /** Runs exactly `count` steps with the current props and transforms, paused or not. */
  readonly step: (count?: number) => Promise<void>
  /** Replays from the seed. */
  readonly reset: () => void
}

export interface SimulationEvents<Handle = SimulationHandle> {
  /** When the first compile is done, and again when it has started over after a loss. */
  onReady?(this: void, handle: Handle): void
  /** For each step, after the frame's steps have been sent to the GPU. */
  onStep?: (step: StepInfo) => void
  /** A failed compile, or a bad value that no caller is there to catch. */
  onError?: (error: Error) => void
  /** The device or context is gone, and the state with it. It starts over from its seed when the GPU is back. */
  onDeviceLost?: (reason: string) => void
  /** The picture has changed outside `advance`, or the simulation wants to go on. For apps that render on demand. */
  onInvalidate?: () => void
}

/** Going back and forth in time. */
export interface Seekable {
  /**
   * Goes to the step that is nearest to a `time`, and gives the state that stepping there from a reset gives with today's
   * values. Seeks that come faster than they finish go to the last one.
   */
  readonly seek: (seconds: number) => Promise<void>
  /** The whole state as it is at the call, without the modules' values. The bytes can be stored. */
  readonly snapshot: () => Promise<Uint8Array<ArrayBuffer>>
  /** Goes on from a snapshot. One that does not fit is refused, and nothing changes. */
  readonly restore: (snapshot: Uint8Array | ArrayBuffer) => Promise<void>
}
