// What the engine knows of contacts that the app listens to. The code for them loads with the first listener.
import type { Node, Object3D } from 'three/webgpu'
import type { CompiledPass, PassList } from '../../compiler/pass-list.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import type { StageScope } from '../stage-scope.js'

/** One contact of a particle with a module, in the particle's space. */
export interface ContactReport {
  readonly point: Node<'vec3'>
  /** What the contact has added to the particle's velocity. */
  readonly velocityChange: Node<'vec3'>
  /** For `onHit`: the surface's unit normal, the speed into it, and whether that counts as a hit. */
  readonly hit?: { readonly normal: Node<'vec3'>; readonly speed: Node<'float'>; readonly when: Node<'bool'> }
}

/** The parts of a simulation's start that a delivery looks at. */
export interface Recipient {
  readonly object: Object3D
  readonly builder: { readonly isDisposed: boolean }
  readonly instances: { readonly states: readonly ({ readonly object: Object3D } | undefined)[] } | null
}

export interface ContactReporter {
  /** They follow each step. Their kernels are the step's to dispose. */
  readonly passes: readonly CompiledPass[]
  /** In a stage. */
  note(scope: StageScope, module: ModuleSnapshot, contact: ContactReport): void
  /** Before a run of steps. Nobody is told of a silent one's contacts. */
  begin(list: PassList, isSilent: boolean): void
  /** Starts reading what the runs since the last call have left, and resolves once the listeners have it. */
  deliver(recipient: Recipient): Promise<void> | undefined
  dispose(): void
}
