import { dequal } from 'dequal/lite'
import { uniform } from 'three/tsl'
import { Vector4 } from 'three/webgpu'
import type { Camera, Matrix4, Node, Object3D, Vector2 } from 'three/webgpu'
import type { Backend } from '../gpu/backend.js'
import type { FloatTable } from '../gpu/float-table.js'
import type { ShaderInput } from '../tsl/inputs.js'

/** What any parameter may say about itself, for controls and reference tables. */
export interface ParamInfo {
  readonly description?: string
  readonly unit?: string
  /** The values that other parameters must have for this one to matter. The panel hides it otherwise. */
  readonly only?: Readonly<Record<string, readonly unknown[]>>
  /** `false` if all instances must have the same value, because only the CPU reads it. */
  readonly perInstance?: false
}

export type ParamKind =
  | 'number'
  | 'boolean'
  | 'choice'
  | 'vec2'
  | 'vec3'
  | 'vec4'
  | 'color'
  | 'curve'
  | 'gradient'
  | 'array'
  | 'texture'
  | 'attribute'
  | 'channel'
  | 'filter'
  | 'bursts'
  | 'shape'
  | 'shapes'
  | 'mesh'
  | 'object'
  | 'anchor'
  | 'callback'

/** The particle that a parameter is being read for. Ranges, curves and gradients differ from one to the next. */
export interface ParamScope {
  /** In [0, 1), fixed for this particle and this parameter. */
  fixedRandom(): Node<'float'>
  /** How much of its life has passed, or a fixed random point for an immortal particle. */
  life(): Node<'float'>
  speed(): Node<'float'>
  attribute(name: string): Node<'float'>
  /** Whether it is one of the particles of the emitter with this name. */
  isFrom(emitter: string): Node<'bool'>
  /** What to read in place of one of the binding's uniforms or tables: the same, or its copy in a row of a table. @internal */
  input<Input extends Node>(this: void, uniform: Input): Input
  /** @internal */
  table(this: void, table: FloatTable): Pick<FloatTable, 'load'>
  /** In an instance: when it began, and a point of the module's space as it lies for that instance. @internal */
  readonly instance?: { readonly startTime: Node<'float'>; pointOf(point: Node<'vec3'>): Node<'vec3'> }
}

/** Where a simulation is being shown. */
export interface Viewer {
  readonly canvas: HTMLCanvasElement
  camera(): Camera | null
  /** Asks for a frame. */
  invalidate(): void
  /** Writes an object's current transform, in the simulation's space, to `target`. @internal */
  locate(object: Object3D, target: Matrix4): Matrix4
}

/** Steps that are about to run. The last ends `tail` before the frame does, and each takes `stride`; both are 0 outside frames. @internal */
export interface Sweep {
  /** One for particles has a pool. */
  readonly program: {
    readonly bytes: number
    readonly pool?: { readonly storage: { readonly capacity: { readonly value: number } } }
  }
  readonly clock: { readonly time: number; readonly epoch: { readonly timeStep: number } }
  readonly steps: number
  readonly tail: number
  readonly stride: number
}

/** The part of a value that is compiled into the shader. When it changes, the passes are rebuilt. */
export type Variant = string | number | boolean | null

/** @internal */
export interface Body {
  readonly count: number
  readonly key: string
}

/** One parameter of one mounted module, on the GPU. */
export interface Binding<Value = unknown, Shader = unknown> {
  readonly uniform: Node | null
  variant: Variant
  /** For a value that is made of all of the simulation's particles. Another key starts the simulation over. @internal */
  body?: Body
  /** Told the count at each compile. Throws if its value names a particle beyond that. @internal */
  fit?(count: number): void
  /** `loaded` is what the parameter's `load` resolved to. */
  set(value: Value, loaded?: unknown): void
  /** For a placed module's input from outside. It is called before each frame and each `step`. */
  follow?(viewer: Viewer, object: Object3D): void
  /** For one that `follow`s, and has passes of its own: called before each compile, and before each run of steps. @internal */
  attach?(backend: Backend): void
  /** Without a run, what it follows has not moved. @internal */
  sweep?(run?: Sweep): void
  /** The numbers that it follows, if its inputs do not hold them. @internal */
  followed?(): Iterable<number>
  /** What past values have left in it, for a snapshot. It is 0 after a reset. @internal */
  readonly memory?: readonly Vector2[]
  /** Called after each edit and each run of steps. A reset brings another clock, and pictures are `lag` behind it. @internal */
  retime?(clock: { readonly time: number }, lag: number): void
  read(scope: ParamScope, variant: Variant): Shader
  dispose?(): void
}

/** For a scope that has no rows. */
export const OWN_INPUTS: Pick<ParamScope, 'input' | 'table'> = { input: (node) => node, table: (table) => table }

export interface BindingInputs {
  /** `null` if shaders of this variant cannot be shared. */
  of(this: void, variant: Variant): readonly (ShaderInput | FloatTable)[] | null
  /** Whether `read` takes them through its scope, so that they can come from a row. */
  readonly inRows: boolean
}

/** Not a property, because a wrapper that spreads a binding may add uniforms of its own. */
const declared = /* @__PURE__ */ new WeakMap<object, BindingInputs>()

export const inputsOf = (binding: Binding): BindingInputs | undefined => declared.get(binding)

/** Lists every uniform and texture node that a binding's `read` uses. Without that, a simulation cannot share its shaders. */
export function withInputs<Value, Shader>(
  of: (variant: Variant) => readonly ShaderInput[] | null,
  binding: Binding<Value, Shader>,
): Binding<Value, Shader> {
  declared.set(binding, { of, inRows: false })
  return binding
}

/** The same, for a binding that reads its inputs through the scope. */
export function withRowInputs<Value, Shader>(
  of: BindingInputs['of'],
  binding: Binding<Value, Shader>,
): Binding<Value, Shader> {
  declared.set(binding, { of, inRows: true })
  return binding
}

/** A value that fits one vec4, and so can also travel in a table, as a burst's overrides do. */
export interface Packing<Value = unknown, Shader = unknown> {
  pack(value: Value, target: Vector4): void
  unpack(packed: Node<'vec4'>, scope: ParamScope): Shader
}

/** `Input` is what a prop takes, `Value` what is stored and read back, and `Shader` what a stage function gets. */
export interface Param<Input = unknown, Value = unknown, Shader = unknown> extends ParamInfo {
  readonly kind: ParamKind
  readonly default: Value
  /** The extent of a control. */
  readonly min?: number
  readonly max?: number
  readonly step?: number
  readonly integer?: boolean
  readonly atLeast?: number
  readonly options?: readonly string[]
  readonly structural?: boolean
  readonly packing?: Packing<Value, Shader>
  /** Checks an input and copies it. */
  parse(input: unknown): Value
  /** The files that an input names, for React to suspend on. */
  fetches?(input: unknown): readonly Promise<unknown>[]
  /** Slow work that must precede `set`, or `null` if this value needs none. The value before it holds meanwhile. */
  load?(
    value: Value,
    values: Readonly<Record<string, unknown>>,
    signal: AbortSignal,
    onProgress: (done: number) => void,
  ): Promise<unknown> | null
  /** Other parameters that `load` reads. */
  readonly dependsOn?: readonly string[]
  /** For a value that sets the simulation's count: about how many particles it makes. @internal */
  countFor?(value: Value, values: Readonly<Record<string, unknown>>): number
  bind(): Binding<Value, Shader>
  /** Told of each module's object, once that has the parameter as a property. */
  mount?(object: Object3D, key: string): void
  /** Carries the type only. */
  readonly input?: Input
}

export type Schema = Readonly<Record<string, Param>>
export type Inputs<S extends Schema> = { -readonly [Key in keyof S]?: S[Key]['input'] }
export type Values<S extends Schema> = { -readonly [Key in keyof S]: S[Key]['default'] }
export type Shaders<S extends Schema> = { readonly [Key in keyof S]: ReturnType<ReturnType<S[Key]['bind']>['read']> }

/** The fields of a parameter that lives in one vec4 uniform. */
export function packed<Value, Shader>(
  packing: Packing<Value, Shader>,
): { packing: Packing<Value, Shader>; bind(): Binding<Value, Shader> } {
  return {
    packing,
    bind() {
      const node = uniform(new Vector4())
      return withRowInputs(() => [node], {
        uniform: node,
        variant: null,
        set: (value) => packing.pack(value, node.value),
        read: (scope) => packing.unpack(scope.input(node), scope),
      })
    },
  }
}

/** A binding with no uniform: all that shaders know of its value is the variant. */
export function bindVariant<Value, Shader>(
  variantOf: (value: Value) => Variant,
  read: Binding<Value, Shader>['read'],
): Binding<Value, Shader> {
  const binding: Binding<Value, Shader> = {
    uniform: null,
    variant: null,
    read,
    set(value) {
      this.variant = variantOf(value)
    },
  }
  return withInputs(() => [], binding)
}

/** A binding whose code is downloaded for its first value. Until `create` gives it, a stage gets `null`. */
export function deferred<Value, Shader>(
  create: (value: Value) => Binding<Value, Shader> | null,
  inRows = false,
): Binding<Value, Shader> {
  let inner: Binding<Value, Shader> | null = null
  const binding: Binding<Value, Shader> = {
    uniform: null,
    variant: null,
    set(value) {
      ;(inner ??= create(value))?.set.call(this, value)
    },
    read: (scope, variant) => (variant === null ? null : inner!.read(scope, variant)) as Shader,
    dispose: () => inner?.dispose?.(),
  }
  declared.set(binding, { of: (variant) => (variant === null ? [] : inputsOf(inner!)!.of(variant)), inRows })
  return binding
}

/** Makes a number, boolean or choice part of the shader's text. Stages get the plain value, and a change recompiles. */
export function structural<Value extends Variant>(inner: Param<unknown, Value>): Param<Value, Value, Value> {
  const bind = () =>
    bindVariant<Value, Value>(
      (value) => value,
      (_scope, variant) => variant as Value,
    )
  return { ...inner, input: undefined, structural: true, packing: undefined, bind }
}

/** Gives a parameter slow work, such as a download of the code that one of its values needs. */
export function withLoad<Spec extends Param>(
  spec: Spec,
  load: (value: Spec['default']) => Promise<unknown> | null,
): Spec {
  return { ...spec, load }
}

/** A parameter that only the CPU reads. */
export function unbound<Input, Value = Input>(
  kind: ParamKind,
  initial: Value,
  parse: (input: unknown) => Value,
  info: ParamInfo,
): Param<Input, Value, null> {
  const none = (): null => null
  return { ...info, kind, default: initial, parse, bind: () => bindVariant(none, none) }
}

/** Whether a value equals its parameter's default, part for part. */
export function isDefaultValue(spec: Param, value: unknown): boolean {
  return dequal(value, spec.default)
}
