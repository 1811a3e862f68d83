import type { Node } from 'three/webgpu'
import { convert, type Dynamic, lanesOf, padded, typed } from '../tsl/dynamic.js'
import { lazyChunk } from '../validation/lazy-chunk.js'
import type { AttributeTypes } from './attributes.js'
import { type Layout, slotsAt } from './layout.js'

/** Loaded before a layout that has halves is planned. */
export const halfFloatsChunk = /* @__PURE__ */ lazyChunk(() => import('./half-floats.js'))

const hasHalves = (layout: Layout): boolean => [...layout.values()].some(({ halves }) => halves)

/** Every attribute of one element, as shader variables. Those that a shader never uses cost nothing. */
export class Registers {
  readonly types: AttributeTypes
  /** The names that have been asked of `read`. */
  readonly reads = new Set<string>()
  readonly #variables = new Map<string, Dynamic>()

  constructor(types: AttributeTypes, initial: (name: string) => Node | number = () => 0) {
    this.types = types
    for (const [name, type] of types) this.#variables.set(name, convert(type, initial(name)).toVar())
  }

  /** The way that a module's code reaches a variable, so that a trace sees it. */
  readonly read: AttributeReader = (name) => {
    this.reads.add(name)
    return this.#variables.get(name)
  }

  get(name: string): Dynamic {
    return this.#variables.get(name)!
  }

  float(name: string): Node<'float'> {
    return typed(this.get(name))
  }

  vec3(name: string): Node<'vec3'> {
    return typed(this.get(name))
  }

  /** Fills the attributes that `layout` places in loaded slots. */
  unpack(layout: Layout, slots: ReadonlyMap<number, Node<'vec4'>>): void {
    for (const [name, { slot, lane, size, halves }] of layout) {
      const source = slots.get(slot)
      if (source && !halves) this.get(name).assign(convert(this.types.get(name)!, lanesOf(source, lane, size)))
    }
    if (hasHalves(layout)) halfFloatsChunk.get().unpackHalves(layout, slots, this.#component)
  }

  /** Loads some slots, and fills the attributes in them. */
  load(layout: Layout, slots: Iterable<number>, load: (slot: number) => Node<'vec4'>): void {
    this.unpack(layout, loadSlots(slots, load))
  }

  pack(layout: Layout, slot: number): Node<'vec4'> {
    // By lane. A vector leaves holes after it.
    const parts = hasHalves(layout) ? halfFloatsChunk.get().packedLanes(layout, slot, this.#component) : []
    let filled = Object.keys(parts).length
    for (const [name, { lane, size, halves, ...place }] of layout) {
      if (!halves && place.slot === slot) {
        parts[lane] = size === 1 ? convert('float', this.get(name)) : this.get(name)
        filled += size
      }
    }
    return padded(Object.values(parts), filled)
  }

  readonly #component = (name: string, i: number): Node<'float'> =>
    this.types.get(name) === 'float' ? this.float(name) : typed(lanesOf(typed(this.get(name)), i, 1))
}

/** Loads each slot once. */
export function loadSlots(slots: Iterable<number>, load: (slot: number) => Node<'vec4'>): Map<number, Node<'vec4'>> {
  return new Map([...new Set(slots)].map((slot) => [slot, load(slot).toVar()]))
}

/** The slots that hold some attributes: by default, all. A name without memory has none. */
export function slotsOf(layout: Layout, names: Iterable<string> = layout.keys()): number[] {
  return [...new Set([...names].flatMap((name) => (layout.has(name) ? slotsAt(layout.get(name)!) : [])))]
}

/** An element's attributes by name. While a module is traced alone, those of other modules are missing. */
export type AttributeReader = (name: string) => Node | undefined
