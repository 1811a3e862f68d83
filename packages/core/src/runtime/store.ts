import type { Node, Object3D } from 'three/webgpu'
import type { StoreApi } from 'zustand/vanilla'
import type { BackendName } from '../gpu/renderer.js'
import type { ModuleDefinition } from '../module/definition.js'
import type { ModuleInstance, ModuleValues } from '../module/instance.js'
import type { Schema } from '../params/param.js'

export interface ModuleEntry {
  readonly definition: ModuleDefinition
  /** Its own parameters, and those that every module has. */
  readonly schema: Schema
  readonly name: string
  /** The same object as the component's `ref`. Write values through its `set`. */
  readonly module: Object3D & { set(values: ModuleValues): void }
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

const entries = /* @__PURE__ */ new WeakMap<ModuleInstance, ModuleEntry>()

/** The same object for as long as the module has not changed. */
export function entryOf(instance: ModuleInstance): ModuleEntry {
  const { definition, schema, object, values, bindings } = instance
  const known = entries.get(instance)
  if (known?.values === values && known.name === object.name) return known
  // A texture of another kind has another node.
  const isCurrent = known && Object.entries(known.uniforms).every(([key, node]) => bindings[key]!.uniform === node)
  const uniforms = isCurrent
    ? known.uniforms
    : Object.fromEntries(Object.entries(bindings).flatMap(([key, { uniform }]) => (uniform ? [[key, uniform]] : [])))
  const entry = { definition, schema, name: object.name, module: object as ModuleEntry['module'], values, uniforms }
  entries.set(instance, entry)
  return entry
}
