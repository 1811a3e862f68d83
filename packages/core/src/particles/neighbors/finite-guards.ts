// Keeps one particle that is not finite from spoiling those that see it.
import { If } from 'three/tsl'
import { unionOf } from '../../compiler/access.js'
import { sizeOf } from '../../state/attributes.js'
import { convert } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { defaultOf } from '../attributes.js'
import { ParticleRegisters } from '../particle-registers.js'
import { type ParticlePlan, type PlannedPass, VITAL } from '../plan.js'

/**
 * Resets what other particles see to its default, if it is NaN or infinite; with a pass, only what that writes. A lost
 * position hides a particle instead.
 */
export function sanitize(
  registers: ParticleRegisters,
  { steps, measures, layout }: ParticlePlan,
  pass?: PlannedPass,
): void {
  for (const name of unionOf([...steps, ...measures], ({ gathers }) => gathers)) {
    const isWritten = !pass || pass.givesBirth || pass.writes.has(name)
    if (!isWritten || !layout.has(name) || name === 'position' || VITAL.includes(name)) continue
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
