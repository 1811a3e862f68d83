// Sub-emitters. Each id of one belongs to one id of its parent, and looks whether that particle has had an event.
import { bool, float, If, mat3, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec } from '../../backends/backend.js'
import { transformFrom } from '../../engine/transform.js'
import type { Transform } from '../../engine/transform.js'
import { strangerAt } from '../../neighbors/stranger.js'
import { convert, typed } from '../../shading/dynamic.js'
import type { Uint } from '../../shading/dynamic.js'
import { scramble } from '../../shading/hash.js'
import { squareTo, unitOrZero } from '../../shading/vectors.js'
import { CONTACT, COUNTERS, DIED, IMPACT, KEY } from '../attributes.js'
import type { Brood } from '../birth-table.js'
import type { PlannedPass } from '../blueprint.js'
import { birthBits } from '../registers.js'
import type { Registers } from '../registers.js'
import { callStage, runStage, viewAt } from '../stage.js'
import type { Site } from '../stage.js'
import { isOwnedBy, readParam } from '../view.js'
import type { View } from '../view.js'
import { siteBetweenSteps } from './load.js'
import { passKernel } from './step.js'
import type { Setting } from './step.js'

/** Counters start over here, at a multiple of every possible number of `events`. */
const ROUND = 840

function hasEvent({ module, numbers }: Brood, particle: View): Node<'bool'> {
  return module.trigger!.on === 'death'
    ? typed<'float'>(particle(DIED)!).greaterThan(0)
    : typed<'vec3'>(particle(IMPACT)!).length().greaterThan(numbers.z)
}

/** A space whose +Y is the normal of the surface that was hit. */
function onSurface(parent: View): Transform {
  const normal = unitOrZero(typed<'vec3'>(parent(IMPACT)!).toVar()).toVar()
  const across = squareTo(normal).toVar()
  const basis = mat3(across, normal, across.cross(normal)).toVar()
  return transformFrom(typed<'vec3'>(parent(CONTACT)!).toVar(), basis, basis.transpose())
}

/** Counts the particle's own events, and clears its notes. Returns whether there were any. */
function closeEvents(broods: readonly Brood[], registers: Registers): Node<'bool'> {
  const own = viewAt({ registers })
  const hadNotes = bool(false).toVar()
  for (const [on, note] of [
    ['death', DIED],
    ['collision', IMPACT],
  ] as const) {
    if (!registers.types.has(note)) continue
    const events = broods
      .filter(({ module }) => module.trigger!.on === on)
      .map((brood): Node<'bool'> => isOwnedBy(brood.module.trigger!.parent!, registers.id).and(hasEvent(brood, own)))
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
export function offspringKernel(setting: Setting, pass: PlannedPass, indexOf: (id: Uint) => Uint): KernelSpec {
  const { blueprint, shared, storage } = setting
  const births = setting.births!
  const implied = { types: blueprint.types, time: shared.time, stream: shared.stream }

  const spawn = ({ module, numbers }: Brood, registers: Registers, parent: View, nth: Uint): void => {
    const { number } = shared.dispatch.at(uint(0), shared.timeStep)
    const event = scramble(scramble(uint(typed<'float'>(parent(KEY)!))).add(number))
    const bits = birthBits(uint(numbers.w), event.add(nth))
    const [position, velocity, color] = ['position', 'velocity', 'color'].map((name) =>
      typed<'vec3'>(parent(name)!).toVar(),
    )
    const transform =
      module.trigger!.on === 'death' ? shared.tree.poseOf(module.instance).transformAt(position!) : onSurface(parent)
    const site: Site = {
      ...siteBetweenSteps(shared, registers, bits),
      origin: { emitted: bool(true), velocity: velocity!, color: color! },
    }
    registers.reborn(bits)
    registers.float(COUNTERS.birth).addAssign(1)
    for (const each of blueprint.modules) {
      if (each === module) callStage({ ...site, transform: () => transform }, { module, stage: 'spawn', ordinal: 0 })
      else if (!each.instance.definition.emission) runStage(site, [each], 'spawn')
    }
    registers.noteDeath()
  }

  return passKernel(setting, pass, (_index, registers, storeAll) => {
    const changed = closeEvents(births.broods, registers)
    const born = bool(false).toVar()
    for (const brood of births.broods) {
      const { instance, trigger } = brood.module
      const isEnabled = typed<'bool'>(readParam(viewAt({ registers }), brood.module, 'enabled') as Node)
      If(isOwnedBy(instance, registers.id).and(isEnabled), () => {
        const [count, events] = [uint(brood.numbers.x).toVar(), uint(brood.numbers.y).toVar()]
        const place = registers.id.sub(uint(instance.ids.x)).toVar()
        const litter = place.div(count).toVar()
        const index = indexOf(litter.div(events).add(uint(trigger!.parent!.ids.x))).toVar()
        const parent = strangerAt(index, blueprint.layout, (slot) => storage.load(slot, index), implied)
        const isItsTurn = uint(typed<'float'>(parent(COUNTERS[trigger!.on])!))
          .mod(events)
          .equal(litter.mod(events))
        If(hasEvent(brood, parent).and(isItsTurn), () => {
          spawn(brood, registers, parent, place.mod(count))
          born.assign(true)
        })
      })
    }
    If(changed.or(born), () => storeAll(pass.stores))
    if (pass.birthStores.length > 0) If(born, () => storeAll(pass.birthStores))
  })
}
