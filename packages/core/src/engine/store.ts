import type { Node } from 'three/webgpu'
import type { StoreApi } from 'zustand/vanilla'
import type { BackendName } from '../backends/backend.js'
import type { ModuleDefinition } from '../module/definition.js'
import type { ModuleInstance, ModuleValues } from '../module/instance.js'

export interface ModuleEntry {
  readonly definition: ModuleDefinition
  readonly name: string
  /** The same object as the component's `ref`. Write values through its `set`. */
  readonly module: { set(values: ModuleValues): void }
  readonly values: ModuleValues
  /** The node that carries each live parameter. */
  readonly uniforms: Readonly<Record<string, Node>>
}

export interface PassEntry {
  readonly name: string
  /** A `ComputeNode` on WebGPU, and the fragment output on WebGL. */
  readonly nodes: readonly Node[]
}

export interface SimulationState<Settings> {
  /** While it is `'compiling'` or `'error'`, the last working passes run, if there are any. */
  readonly status: 'idle' | 'compiling' | 'ready' | 'error'
  readonly error: Error | null
  readonly backend: BackendName
  readonly backendReason: string
  readonly settings: Settings
  /** In JSX order. */
  readonly modules: readonly ModuleEntry[]
  readonly passes: readonly PassEntry[]
  /** The size in use, or `null` on WebGL and before the first compile. */
  readonly workgroupSize: number | null
  readonly compiles: number
}

/** A vanilla zustand store. It works with zustand's `useStore`; only the simulation writes to it. */
export type SimulationStore<Settings> = Omit<StoreApi<SimulationState<Settings>>, 'setState'>

export function entryOf({ definition, object, values, bindings }: ModuleInstance): ModuleEntry {
  const uniforms = Object.entries(bindings).flatMap(([key, { uniform }]) => (uniform ? [[key, uniform] as const] : []))
  const module = object as typeof object & ModuleEntry['module']
  return { definition, name: object.name, module, values, uniforms: Object.fromEntries(uniforms) }
}
