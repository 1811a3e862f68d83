import type { Node } from 'three/webgpu'
import type { Layout } from '../engine/planner.js'
import { convert, lanesOf, padded, typed } from '../shading/dynamic.js'
import type { Dynamic } from '../shading/dynamic.js'
import { exactBits, scramble } from '../shading/hash.js'
import { defaultOf, KEY } from './attributes.js'
import type { AttributeTypes } from './attributes.js'

/** The random bits of a birth: a hash of its number within a stream, which stands for the seed and the emitter. */
export function birthBits(stream: Node<'uint'>, birth: Node<'uint'>): Node<'uint'> {
  return scramble(scramble(birth).add(stream)).toVar()
}

/** Every attribute of one particle, as shader variables. Those that a shader never uses cost nothing. */
export class Registers {
  readonly id: Node<'uint'>
  readonly types: AttributeTypes
  readonly #variables = new Map<string, Dynamic>()

  /** Starts as a newborn with the given random bits. */
  constructor(types: AttributeTypes, id: Node<'uint'>, bits: Node<'uint'>) {
    this.id = id
    this.types = types
    for (const name of types.keys()) this.#variables.set(name, this.#newborn(name, bits).toVar())
  }

  get alive(): Node<'bool'> {
    return this.float('age').lessThan(this.float('lifetime'))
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

  /** Gives attributes a newborn's values: by default all of them, which forgets the particle that had this id before. */
  reborn(bits: Node<'uint'>, names: Iterable<string> = this.types.keys()): void {
    for (const name of names) this.get(name).assign(this.#newborn(name, bits))
  }

  kill(): void {
    this.float('lifetime').assign(this.float('age').min(0))
  }

  /** Fills the attributes that `layout` places in loaded slots. */
  unpack(layout: Layout, slots: ReadonlyMap<number, Node<'vec4'>>): void {
    for (const [name, { slot, lane, size }] of layout) {
      const source = slots.get(slot)
      if (source) this.get(name).assign(convert(this.types.get(name)!, lanesOf(source, lane, size)))
    }
  }

  pack(layout: Layout, slot: number): Node<'vec4'> {
    const held = [...layout].filter(([, place]) => place.slot === slot).toSorted(([, a], [, b]) => a.lane - b.lane)
    const parts = held.map(([name, { size }]) => (size === 1 ? convert('float', this.get(name)) : this.get(name)))
    return padded(
      parts,
      held.reduce((lanes, [, { size }]) => lanes + size, 0),
    )
  }

  #newborn(name: string, bits: Node<'uint'>): Dynamic {
    return convert(this.types.get(name)!, name === 'id' ? this.id : name === KEY ? exactBits(bits) : defaultOf(name))
  }
}

/** Loads each slot once. */
export function loadSlots(slots: Iterable<number>, load: (slot: number) => Node<'vec4'>): Map<number, Node<'vec4'>> {
  return new Map([...new Set(slots)].map((slot) => [slot, load(slot).toVar()]))
}

export function slotsOf(layout: Layout): number[] {
  return [...new Set([...layout.values()].map(({ slot }) => slot))]
}
