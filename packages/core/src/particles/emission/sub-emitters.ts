// Sub-emitters. Each id of one belongs to one id of its parent, and looks whether that particle has had an event.
import { bool, float, If, mat3, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec } from '../../gpu/backend.js'
import { KEY } from '../../module/particle.js'
import { transformFrom } from '../../module/transform.js'
import type { Transform } from '../../module/transform.js'
import type { AttributeReader } from '../../state/registers.js'
import { convert, typed } from '../../tsl/dynamic.js'
import type { Uint } from '../../tsl/dynamic.js'
import { pcgHash } from '../../tsl/hash.js'
import { perpendicularTo, safeNormalize } from '../../tsl/vectors.js'
import { isOwnedBy, readParam } from '../attribute-reader.js'
import { CONTACT, COUNTERS, DIED, IMPACT } from '../attributes.js'
import { loadOther } from '../other-particle.js'
import { birthBits } from '../particle-registers.js'
import type { ParticleRegisters } from '../particle-registers.js'
import { passKernel } from '../passes/step.js'
import type { KernelScope } from '../passes/step.js'
import type { PlannedPass } from '../plan.js'
import { callStage, runStage } from '../stage-scope.js'
import type { StageScope } from '../stage-scope.js'
import type { SubEmitter } from './birth-table.js'

/** Counters start over here, at a multiple of every possible number of `events`. */
const ROUND = 840

function hasEvent({ module, numbers }: SubEmitter, particle: AttributeReader): Node<'bool'> {
  return module.trigger!.on === 'death'
    ? typed<'float'>(particle(DIED)!).greaterThan(0)
    : typed<'vec3'>(particle(IMPACT)!).length().greaterThan(numbers.z)
}

/** A space whose +Y is the normal of the surface that was hit. */
function onSurface(parent: AttributeReader): Transform {
  const normal = safeNormalize(typed<'vec3'>(parent(IMPACT)!).toVar()).toVar()
  const across = perpendicularTo(normal).toVar()
  const basis = mat3(across, normal, across.cross(normal)).toVar()
  return transformFrom(typed<'vec3'>(parent(CONTACT)!).toVar(), basis, basis.transpose())
}

/** Counts the particle's own events, and clears its notes. Returns whether there were any. */
function closeEvents(subEmitters: readonly SubEmitter[], registers: ParticleRegisters): Node<'bool'> {
  const own = registers.read
  const hadNotes = bool(false).toVar()
  for (const [on, note] of [
    ['death', DIED],
    ['collision', IMPACT],
  ] as const) {
    if (!registers.types.has(note)) continue
    const events = subEmitters
      .filter(({ module }) => module.trigger!.on === on)
      .map((subEmitter): Node<'bool'> =>
        isOwnedBy(subEmitter.module.trigger!.parent!, registers.id).and(hasEvent(subEmitter, own)),
      )
    const counter = registers.float(COUNTERS[on])
    counter.assign(
      float(
        uint(counter)
          .add(uint(events.reduce((a, b) => a.or(b))))
          .mod(uint(ROUND)),
      ),
    )
    const noted = typed<'vec3'>(convert('vec3', registers.get(note))).toVar()
    hadNotes.assign(hadNotes.or(noted.dot(noted).greaterThan(0)))
    registers.get(note).assign(convert(registers.types.get(note)!, 0))
  }
  return hadNotes
}

/** It runs after each step, so that a step's events have their offspring when it ends. */
export function offspringKernel(kernel: KernelScope, pass: PlannedPass): KernelSpec {
  const { pool } = kernel
  const [{ plan, globals }, births] = [pool, kernel.births!]

  const spawn = (
    { module, numbers }: SubEmitter,
    registers: ParticleRegisters,
    parent: AttributeReader,
    nth: Uint,
  ): void => {
    const { number } = globals.step.at(uint(0), globals.timeStep)
    const event = pcgHash(pcgHash(uint(typed<'float'>(parent(KEY)!))).add(number))
    const bits = birthBits(uint(numbers.w), event.add(nth))
    const [position, velocity, color] = ['position', 'velocity', 'color'].map((name) =>
      typed<'vec3'>(parent(name)!).toVar(),
    )
    const transform =
      module.trigger!.on === 'death' ? globals.tree.poseOf(module.instance).transformAt(position!) : onSurface(parent)
    const scope: StageScope = {
      ...pool.scopeBetweenSteps(registers, bits),
      origin: { emitted: bool(true), velocity: velocity!, color: color! },
    }
    registers.reborn(bits)
    registers.float(COUNTERS.birth).addAssign(1)
    for (const each of plan.modules) {
      if (each === module) callStage({ ...scope, transform: () => transform }, { module, stage: 'spawn', ordinal: 0 })
      else if (!each.instance.definition.emission) runStage(scope, [each], 'spawn')
    }
    registers.noteDeath()
  }

  return passKernel(kernel, pass, (_index, registers, storeAll) => {
    const changed = closeEvents(births.subEmitters, registers)
    const born = bool(false).toVar()
    for (const subEmitter of births.subEmitters) {
      const { instance, trigger } = subEmitter.module
      const isEnabled = typed<'bool'>(readParam(registers.read, subEmitter.module, 'enabled') as Node)
      If(isOwnedBy(instance, registers.id).and(isEnabled), () => {
        const [count, events] = [uint(subEmitter.numbers.x).toVar(), uint(subEmitter.numbers.y).toVar()]
        const place = registers.id.sub(uint(instance.ids.x)).toVar()
        const eventSlot = place.div(count).toVar()
        const index = pool.indexOf(eventSlot.div(events).add(uint(trigger!.parent!.ids.x))).toVar()
        const parent = loadOther(pool, index, globals.time)
        const isItsTurn = uint(typed<'float'>(parent(COUNTERS[trigger!.on])!))
          .mod(events)
          .equal(eventSlot.mod(events))
        If(hasEvent(subEmitter, parent).and(isItsTurn), () => {
          spawn(subEmitter, registers, parent, place.mod(count))
          born.assign(true)
        })
      })
    }
    If(changed.or(born), () => storeAll(pass.stores))
    if (pass.birthStores.length > 0) If(born, () => storeAll(pass.birthStores))
  })
}
