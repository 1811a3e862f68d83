// Keeps one particle that is not finite from spoiling those that see it.
import { If } from 'three/tsl'
import { sizeOf } from '../../state/attributes.js'
import { convert } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { defaultOf } from '../attributes.js'
import { ParticleRegisters } from '../particle-registers.js'

/** Resets those of the attributes that are NaN or infinite to their defaults. */
export function sanitize(registers: ParticleRegisters, names: Iterable<string>): void {
  for (const name of names) {
    const [value, type] = [registers.get(name), registers.types.get(name)!]
    if (!type.endsWith('int'))
      If(isFiniteNode(value, sizeOf(type)).not(), () => void value.assign(convert(type, defaultOf(name))))
  }
}

/** A box would clamp all infinite positions into one corner, and each of them would then meet all the others. */
export function keepingNonFinite(registers: ParticleRegisters, constrain: () => void): void {
  const position = registers.vec3('position')
  const before = position.toVar()
  constrain()
  If(isFiniteNode(before).not(), () => void position.assign(before))
}
