import { float, If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { KEY } from '../module/particle.js'
import type { AttributeTypes } from '../state/attributes.js'
import { Registers } from '../state/registers.js'
import { convert } from '../tsl/dynamic.js'
import { exactBits, pcgHash } from '../tsl/hash.js'
import { CONTACT, defaultOf, DIED, IMPACT, isCounter } from './attributes.js'
import type { InstanceRow, ParticleRows, ParticleView } from './rows.js'

/** The random bits of a birth: a hash of its number within a stream, which stands for the seed and the emitter. */
export function birthBits(stream: Node<'uint'>, birth: Node<'uint'>): Node<'uint'> {
  return pcgHash(pcgHash(birth).add(stream)).toVar()
}

function newborn(name: string, id: Node<'uint'>, bits: Node<'uint'>): Node | number {
  return name === 'id' ? id : name === KEY ? exactBits(bits) : defaultOf(name)
}

/** One particle's variables, and the events of its life. */
export class ParticleRegisters extends Registers {
  /** Its id within its instance. */
  readonly id: Node<'uint'>
  declare readonly read: ParticleView

  /** Starts as a newborn with the given random bits. */
  constructor(types: AttributeTypes, id: Node<'uint'>, bits: Node<'uint'>, rows?: ParticleRows) {
    super(types, (name) => newborn(name, id, bits))
    this.id = id
    this.read.rows = rows
  }

  get instance(): InstanceRow | null {
    return this.read.rows?.instance ?? null
  }

  get alive(): Node<'bool'> {
    return this.float('age').lessThan(this.float('lifetime'))
  }

  /** Gives attributes a newborn's values: by default all of them, which forgets the particle that had this id before. */
  reborn(
    bits: Node<'uint'>,
    names: Iterable<string> = [...this.types.keys()].filter((name) => !isCounter(name)),
  ): void {
    for (const name of names) this.get(name).assign(convert(this.types.get(name)!, newborn(name, this.id, bits)))
  }

  kill(): void {
    this.float('lifetime').assign(this.float('age').min(0))
  }

  /** Records a death for sub-emitters. Call it for a particle that was alive, or has just been born. */
  noteDeath(): void {
    if (this.types.has(DIED)) this.float(DIED).assign(float(this.alive.not()))
  }

  /** Keeps the hardest hit of a step for sub-emitters. */
  collide(point: Node<'vec3'>, normal: Node<'vec3'>, speed: Node<'float'>): void {
    if (!this.types.has(IMPACT)) return
    If(speed.greaterThan(this.vec3(IMPACT).length()), () => {
      this.vec3(CONTACT).assign(point)
      this.vec3(IMPACT).assign(normal.mul(speed))
    })
  }
}
