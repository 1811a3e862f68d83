import type { Node } from 'three/webgpu'
import { birthBits, loadSlots, Registers, slotsOf } from '../../state/registers.js'
import { convert, lanesOf, typed } from '../../tsl/dynamic.js'
import type { ParticlePlan } from '../plan.js'
import type { GlobalUniforms } from '../shared.js'
import type { StageScope } from '../stage-scope.js'

/** A particle in variables: stored attributes from their slots, and the others as they are implied. */
export function loadParticle(
  plan: ParticlePlan,
  globals: GlobalUniforms,
  index: Node<'uint'>,
  load: (slot: number) => Node<'vec4'>,
  slots: readonly number[] = slotsOf(plan.layout),
): Registers {
  const place = plan.layout.get('id')
  const loaded = loadSlots(place ? [place.slot, ...slots] : slots, load)
  const id = place ? typed<'uint'>(convert('uint', lanesOf(loaded.get(place.slot)!, place.lane, 1)).toVar()) : index
  const registers = new Registers(plan.types, id, birthBits(globals.stream, id))
  registers.unpack(plan.layout, loaded)
  if (!plan.storesAge) registers.float('age').assign(globals.time)
  return registers
}

/** A site outside the step, where time and transforms are this frame's. */
export function scopeBetweenSteps(globals: GlobalUniforms, registers: Registers, bits: Node<'uint'>): StageScope {
  return {
    registers,
    bits,
    dt: globals.timeStep,
    timeStep: globals.timeStep,
    time: globals.time,
    transform: ({ instance }) => globals.tree.poseOf(instance).transform(),
  }
}
