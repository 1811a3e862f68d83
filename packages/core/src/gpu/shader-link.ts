// Simulations of one structure run the shaders that the first of them built. Those name the first one's nodes, so
// another's values are swapped into these for the length of each dispatch or draw.
import { recordInputs, type ShaderInput } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import type { Kernel } from './backend.js'
import { GpuContext, gpuContextOf } from './context.js'
import type { Renderer } from './renderer.js'

/** One compiled shader, and the inputs that it was built with. */
export interface ShaderSlot {
  shader?: unknown
  inputs?: readonly ShaderInput[]
  /** With it, every build of the shader reads a copy's plain uniforms without a swap. */
  packing?: GpuContext['packing']
  dispose?(): void
}

interface Swap {
  readonly into: readonly ShaderInput[]
  readonly from: readonly ShaderInput[]
  readonly saved: unknown[]
  /** What stands for each input, and for whole lists of them. */
  readonly own: ReadonlyMap<ShaderInput, ShaderInput>
  readonly lists: Map<readonly ShaderInput[], readonly ShaderInput[]>
}

/** The nodes that stand for a shader's own in the dispatch or draw that is under way. */
export function inputsInUse(nodes: readonly ShaderInput[]): readonly ShaderInput[] {
  const swap = swaps.at(-1)
  if (!swap) return nodes
  return getOrCreate(swap.lists, nodes, () => nodes.map((node) => swap.own.get(node) ?? node))
}

function swapOf({ inputs, packing }: ShaderSlot, ours: readonly ShaderInput[]): Swap {
  const theirs = inputs!
  if (theirs.length !== ours.length) throw new Error('simulations of one structure differ in their inputs.')
  const swapped = (list: readonly ShaderInput[]) => list.filter((_input, i) => !packing?.packedSize(theirs[i]!))
  const own = new Map(theirs.map((input, i) => [input, ours[i]!]))
  return { into: swapped(theirs), from: swapped(ours), saved: [], own, lists: new Map() }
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
  claim(renderer: Renderer, create: () => Shader): Shader {
    if (!this.shader) {
      Object.assign(this.#slot, { shader: create(), inputs: this.#inputs, packing: gpuContextOf(renderer).packing })
      this.isOwner = true
    }
    return this.shader!
  }

  /** Puts its inputs in the place of the shader's, until `leaveInputs`. */
  enter(): void {
    enterOwnInputs(this.isOwner ? null : (this.#swap ??= swapOf(this.#slot, this.#inputs)))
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
