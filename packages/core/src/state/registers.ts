import { float, If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { KEY } from '../module/particle.js'
import { CONTACT, defaultOf, DIED, IMPACT, isCounter } from '../particles/attributes.js'
import { convert, lanesOf, padded, typed } from '../tsl/dynamic.js'
import type { Dynamic } from '../tsl/dynamic.js'
import { exactBits, pcgHash } from '../tsl/hash.js'
import { isFiniteNode } from '../tsl/vectors.js'
import { sizeOf } from './attributes.js'
import type { AttributeTypes } from './attributes.js'
import { packHalves, unpackHalf } from './half-floats.js'
import { slotsAt } from './layout.js'
import type { Layout } from './layout.js'

/** The random bits of a birth: a hash of its number within a stream, which stands for the seed and the emitter. */
export function birthBits(stream: Node<'uint'>, birth: Node<'uint'>): Node<'uint'> {
  return pcgHash(pcgHash(birth).add(stream)).toVar()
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
  reborn(
    bits: Node<'uint'>,
    names: Iterable<string> = [...this.types.keys()].filter((name) => !isCounter(name)),
  ): void {
    for (const name of names) this.get(name).assign(this.#newborn(name, bits))
  }

  kill(): void {
    this.float('lifetime').assign(this.float('age').min(0))
  }

  /** Leaves a note for sub-emitters if the particle is dead. Call it for one that was alive, or has just been born. */
  noteDeath(): void {
    if (this.types.has(DIED)) this.float(DIED).assign(float(this.alive.not()))
  }

  collide(point: Node<'vec3'>, normal: Node<'vec3'>, speed: Node<'float'>): void {
    if (!this.types.has(IMPACT)) return
    If(speed.greaterThan(this.vec3(IMPACT).length()), () => {
      this.vec3(CONTACT).assign(point)
      this.vec3(IMPACT).assign(normal.mul(speed))
    })
  }

  /** Gives those of the attributes that are NaN or infinite their defaults. */
  sanitize(names: Iterable<string>): void {
    for (const name of names) {
      const [value, type] = [this.get(name), this.types.get(name)!]
      if (!type.endsWith('int'))
        If(isFiniteNode(value, sizeOf(type)).not(), () => void value.assign(convert(type, defaultOf(name))))
    }
  }

  /** Fills the attributes that `layout` places in loaded slots. */
  unpack(layout: Layout, slots: ReadonlyMap<number, Node<'vec4'>>): void {
    for (const [name, { slot, lane, size, halves }] of layout) {
      const source = slots.get(slot)
      if (source && !halves) this.get(name).assign(convert(this.types.get(name)!, lanesOf(source, lane, size)))
      halves?.forEach((half, i) => {
        const word = slots.get(half.slot)
        if (word) this.#component(name, i).assign(unpackHalf(word, half))
      })
    }
  }

  pack(layout: Layout, slot: number): Node<'vec4'> {
    // By lane. A vector leaves holes after it.
    const parts: Node[] = []
    const pairs: [low: Node<'float'>, high: Node<'float'>][] = []
    let filled = 0
    for (const [name, { lane, size, halves, ...place }] of layout) {
      if (!halves && place.slot === slot) {
        parts[lane] = size === 1 ? convert('float', this.get(name)) : this.get(name)
        filled += size
      }
      halves?.forEach((half, i) => {
        if (half.slot === slot)
          (pairs[half.lane] ??= [float(0), float(0)])[Number(half.high)] = this.#component(name, i)
      })
    }
    pairs.forEach((pair, lane) => {
      parts[lane] = packHalves(...pair)
      filled++
    })
    return padded(Object.values(parts), filled)
  }

  #component(name: string, i: number): Node<'float'> {
    return this.types.get(name) === 'float' ? this.float(name) : typed(lanesOf(typed(this.get(name)), i, 1))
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
  return [...new Set([...layout.values()].flatMap(slotsAt))]
}
