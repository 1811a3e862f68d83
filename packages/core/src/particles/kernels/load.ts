import type { Node } from 'three/webgpu'
import { convert, lanesOf, typed } from '../../shading/dynamic.js'
import type { Blueprint } from '../blueprint.js'
import { birthBits, loadSlots, Registers, slotsOf } from '../registers.js'
import type { Shared } from '../shared.js'
import type { Site } from '../stage.js'

/** A particle in variables: stored attributes from their slots, and the others as they are implied. */
export function loadParticle(
  blueprint: Blueprint,
  shared: Shared,
  index: Node<'uint'>,
  load: (slot: number) => Node<'vec4'>,
  slots: readonly number[] = slotsOf(blueprint.layout),
): Registers {
  const place = blueprint.layout.get('id')
  const loaded = loadSlots(place ? [place.slot, ...slots] : slots, load)
  const id = place ? typed<'uint'>(convert('uint', lanesOf(loaded.get(place.slot)!, place.lane, 1)).toVar()) : index
  const registers = new Registers(blueprint.types, id, birthBits(shared.stream, id))
  registers.unpack(blueprint.layout, loaded)
  if (!blueprint.aging) registers.float('age').assign(shared.time)
  return registers
}

/** A site outside the step, where time and transforms are this frame's. */
export function siteBetweenSteps(shared: Shared, registers: Registers, bits: Node<'uint'>): Site {
  return {
    registers,
    bits,
    dt: shared.timeStep,
    timeStep: shared.timeStep,
    time: shared.time,
    transform: ({ instance }) => shared.tree.poseOf(instance).transform(),
  }
}
