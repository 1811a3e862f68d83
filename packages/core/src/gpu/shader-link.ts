// Simulations of one structure run the shaders that the first of them built. Those name the first one's nodes, so
// another's values are swapped into these for the length of each dispatch or draw.
import { NodeUpdateType } from 'three/tsl'
import { Matrix3, NodeUtils, UniformNode, Vector2, Vector3, Vector4 } from 'three/webgpu'
import { recordInputs, type ShaderInput } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import type { Kernel } from './backend.js'
import { isClassic, type Renderer } from './renderer.js'

/** One compiled shader, and the inputs that it was built with. */
export interface ShaderSlot {
  shader?: unknown
  inputs?: readonly ShaderInput[]
  dispose?(): void
}

interface Swap {
  readonly into: readonly ShaderInput[]
  readonly from: readonly ShaderInput[]
  readonly saved: unknown[]
  /** What stands for each input that is not swapped, and for whole lists of them. */
  readonly own: ReadonlyMap<ShaderInput, ShaderInput>
  readonly lists: Map<readonly ShaderInput[], readonly ShaderInput[]>
}

const SIZES: Readonly<Record<string, number>> = { float: 1, uint: 1, vec2: 2, vec3: 3, vec4: 4, mat3: 9 }

/** The floats or words of a uniform that WebGPURenderer can take from a copy's own node, with no swap; or 0. */
export function packedSize(input: ShaderInput): number {
  if (!(input instanceof UniformNode) || input.constructor !== UniformNode || input.updateType !== NodeUpdateType.NONE)
    return 0
  const { value, nodeType } = input as UniformNode<string, unknown>
  const isPlain =
    typeof value === 'number' || [Vector2, Vector3, Vector4, Matrix3].some((Class) => value instanceof Class)
  return isPlain ? (SIZES[nodeType ?? NodeUtils.getValueType(value)!] ?? 0) : 0
}

/** The nodes that stand for a shader's own in the dispatch or draw that is under way. */
export function inputsInUse(nodes: readonly ShaderInput[]): readonly ShaderInput[] {
  const swap = swaps.at(-1)
  if (!swap) return nodes
  return getOrCreate(swap.lists, nodes, () => nodes.map((node) => swap.own.get(node) ?? node))
}

function swapOf(theirs: readonly ShaderInput[], ours: readonly ShaderInput[], packs: boolean): Swap {
  if (theirs.length !== ours.length) throw new Error('simulations of one structure differ in their inputs.')
  const isSwapped = theirs.map((input) => !packs || packedSize(input) === 0)
  const [into, from] = [theirs, ours].map((inputs) => inputs.filter((_input, i) => isSwapped[i]))
  const own = new Map(theirs.flatMap((input, i) => (isSwapped[i] ? [] : [[input, ours[i]!] as const])))
  return { into: into!, from: from!, saved: [], own, lists: new Map() }
}

/** Draws nest, as in a shadow pass. Only the innermost swap is in effect; `null` leaves every node its own value. */
const swaps: (Swap | null)[] = []
const lent: unknown[] = []

function apply(swap: Swap | null | undefined): void {
  if (!swap) return
  const { into, from, saved } = swap
  // All are read before any is written: a node may be in both lists.
  for (let i = 0; i < into.length; i++) {
    saved[i] = into[i]!.value
    lent[i] = from[i]!.value
  }
  for (let i = 0; i < into.length; i++) into[i]!.value = lent[i]
  lent.fill(null, 0, into.length)
}

function undo(swap: Swap | null | undefined): void {
  for (let i = 0; swap && i < swap.into.length; i++) swap.into[i]!.value = swap.saved[i]
}

/** Begins a stretch in which every node has its own value, whatever is being drawn around it. */
export function enterOwnInputs(swap: Swap | null = null): void {
  undo(swaps.at(-1))
  swaps.push(swap)
  apply(swap)
}

export function leaveInputs(): void {
  undo(swaps.pop())
  apply(swaps.at(-1))
}

/** One simulation's use of a shader. */
export class ShaderLink<Shader> {
  /** Whether the shader was built from this simulation's nodes. */
  isOwner = false
  readonly #slot: ShaderSlot
  readonly #inputs: readonly ShaderInput[]
  readonly #isShared: boolean
  #swap: Swap | null = null

  /** Without a slot, the shader is its own alone. */
  constructor(slot?: ShaderSlot, inputs: readonly ShaderInput[] = []) {
    this.#slot = slot ?? {}
    this.#inputs = inputs
    this.#isShared = slot !== undefined
  }

  get shader(): Shader | undefined {
    return this.#slot.shader as Shader | undefined
  }

  /** The shader, which the first to ask makes. */
  claim(create: () => Shader): Shader {
    if (!this.shader) {
      Object.assign(this.#slot, { shader: create(), inputs: this.#inputs })
      this.isOwner = true
    }
    return this.shader!
  }

  /** Puts its inputs in the place of the shader's, until `leaveInputs`. */
  enter(renderer: Renderer): void {
    enterOwnInputs(
      this.isOwner ? null : (this.#swap ??= swapOf(this.#slot.inputs!, this.#inputs, !isClassic(renderer))),
    )
  }

  /** Frees what was made for the shader: now, or when nobody shares it any more. */
  release(dispose: () => void): void {
    if (this.isOwner && this.#isShared) this.#slot.dispose = dispose
    else dispose()
  }
}

/** The shaders that one part of a program makes, in order. */
export interface Section {
  readonly slots: ShaderSlot[]
  readonly inputs: ShaderInput[]
  readonly kernels: Kernel[]
  links: number
}

let section: Section | null = null

export function inSection<Result>(inner: Section | null, create: () => Result): Result {
  const outer = section
  section = inner
  try {
    return recordInputs(inner?.inputs ?? null, create)
  } finally {
    section = outer
  }
}

/** A link to the next shader of the section that is being made. */
export function linkShader<Shader>(kernel?: Kernel): ShaderLink<Shader> {
  if (kernel) section?.kernels.push(kernel)
  return new ShaderLink(section ? (section.slots[section.links++] ??= {}) : undefined, section?.inputs)
}
