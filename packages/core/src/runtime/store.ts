import type { Node } from 'three/webgpu'
import type { StoreApi } from 'zustand/vanilla'
import type { BackendName } from '../gpu/renderer.js'
import type { ModuleEntry } from '../module/instance.js'

export interface PassEntry {
  readonly name: string
  /** A `ComputeNode` on WebGPU, and the fragment output on WebGL. */
  readonly nodes: readonly Node[]
}

export interface SimulationState<Settings> {
  /** While it is `'compiling'` or `'error'`, the last working passes run, if there are any. `'lost'` waits for the GPU. */
  readonly status: 'idle' | 'compiling' | 'ready' | 'error' | 'lost'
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

/** Whether a change may need a recompile. A live write replaces one entry's `values`, and is told apart by identity. */
export function isStructuralChange<Settings extends object>(
  now: SimulationState<Settings>,
  before: SimulationState<Settings>,
  structuralSettings: readonly string[],
): boolean {
  const differs = (a: object, b: object, keys: readonly string[]): boolean =>
    a !== b && keys.some((key) => Reflect.get(a, key) !== Reflect.get(b, key))
  return (
    differs(now.settings, before.settings, structuralSettings) ||
    now.modules.length !== before.modules.length ||
    now.modules.some((entry, i) => differs(entry, before.modules[i]!, ['module', 'variants', 'isLoading', 'name']))
  )
}
