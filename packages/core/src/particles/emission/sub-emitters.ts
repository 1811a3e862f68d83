// Sub-emitters. Each id of one belongs to one id of its parent, and looks whether that particle has had an event.
import { bool, float, If, mat3, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec } from '../../gpu/backend.js'
import { KEY } from '../../module/particle.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { type Transform, transformFrom } from '../../module/transform.js'
import type { AttributeReader } from '../../state/registers.js'
import { perpendicularTo } from '../../tsl/basis.js'
import { convert, typed, type Uint, unroll } from '../../tsl/dynamic.js'
import { pcgHash } from '../../tsl/hash.js'
import { safeNormalize } from '../../tsl/vectors.js'
import { isOwnedBy, readParam } from '../attribute-reader.js'
import { CONTACT, COUNTERS, DIED, IMPACT } from '../attributes.js'
import { loadOtherParticle } from '../neighbors/other-particle.js'
import { birthBits, type ParticleRegisters } from '../particle-registers.js'
import { type KernelScope, passKernel } from '../passes/step.js'
import type { PlannedPass } from '../plan.js'
import { forEachModule } from '../rows.js'
import type { StageScope } from '../stage-scope.js'
import { ordinalOf, rowInput } from '../tables/row-values.js'
import { runSpawns } from './spawn.js'

/** Counters start over here, at a multiple of every possible number of `events`. */
const ROUND = 840
const NOTES = { death: DIED, collision: IMPACT }

function hasEvent(module: ModuleSnapshot, particle: AttributeReader): Node<'bool'> {
  return module.trigger!.on === 'death'
    ? typed<'float'>(particle(DIED)!).greaterThan(0)
    : typed<'vec3'>(particle(IMPACT)!).length().greaterThan(rowInput(module, module.instance.offspring).z)
}

/** The same rotation and scale, at another place. */
function movedTo(transform: Transform, position: Node<'vec3'>): Transform {
  return {
    ...transform,
    position,
    pointToLocal: (point) => transform.vectorToLocal(point.sub(position)),
    pointFromLocal: (point) => transform.vectorFromLocal(point).add(position),
  }
}

/** A space whose +Y is the normal of the surface that was hit. */
function onSurface(parent: AttributeReader): Transform {
  const normal = safeNormalize(typed<'vec3'>(parent(IMPACT)!).toVar()).toVar()
  const across = perpendicularTo(normal).toVar()
  const basis = mat3(across, normal, across.cross(normal)).toVar()
  return transformFrom(typed<'vec3'>(parent(CONTACT)!).toVar(), basis, basis.transpose())
}

/** Counts the particle's own events, and clears its notes. Returns whether there were any. */
function closeEvents(subEmitters: readonly ModuleSnapshot[], registers: ParticleRegisters): Node<'bool'> {
  const own = registers.read
  const hadNotes = bool(false).toVar()
  for (const on of ['death', 'collision'] as const) {
    const note = NOTES[on]
    if (!registers.types.has(note)) continue
    const hasCounted = bool(false).toVar()
    const following = subEmitters.filter(({ trigger }) => trigger!.on === on)
    forEachModule(own, following, (module) => {
      const isParent = isOwnedBy(rowInput(module, module.instance.parentIds), registers.id)
      hasCounted.assign(hasCounted.or(isParent.and(hasEvent(module, own))))
    })
    const counter = registers.float(COUNTERS[on])
    counter.assign(float(uint(counter).add(uint(hasCounted)).mod(uint(ROUND))))
    const noted = typed<'vec3'>(convert('vec3', registers.get(note))).toVar()
    hadNotes.assign(hadNotes.or(noted.dot(noted).greaterThan(0)))
    registers.get(note).assign(convert(registers.types.get(note)!, 0))
  }
  return hadNotes
}

/** It runs after each step, so that a step's events have their offspring when it ends. */
export function offspringKernel(kernel: KernelScope, pass: PlannedPass): KernelSpec {
  const { pool } = kernel
  const [{ plan, globals }, births] = [pool, pool.births!]

  return passKernel(kernel, pass, (_index, registers, storeAll) => {
    const { instance, read } = registers
    const changed = closeEvents(births.subEmitters, registers)
    const born = bool(false).toVar()
    // The sub-emitter that gives birth to this id, where its parent is, and its bits' stream and number.
    const [owner, parentIndex, stream, nth] = unroll(4, () => uint(0).toVar())
    const parentAt = (index: Uint): AttributeReader => loadOtherParticle(pool, index, { registers, time: globals.time })
    forEachModule(read, births.subEmitters, (module) => {
      const [ids, parentIds] = [module.instance.ids, module.instance.parentIds].map((each) => rowInput(module, each))
      const numbers = rowInput(module, module.instance.offspring)
      const isEnabled = typed<'bool'>(readParam(read, module, 'enabled') as Node).and(instance?.isEnabled ?? true)
      If(isOwnedBy(ids!, registers.id).and(isEnabled), () => {
        const [count, events] = [uint(numbers.x).toVar(), uint(numbers.y).toVar()]
        const place = registers.id.sub(uint(ids!.x)).toVar()
        const eventSlot = place.div(count).toVar()
        const parentId = eventSlot.div(events).add(uint(parentIds!.x))
        const index = pool.indexOf(parentId.add(instance?.first ?? uint(0))).toVar()
        const parent = parentAt(index)
        const isItsTurn = uint(typed<'float'>(parent(COUNTERS[module.trigger!.on])!))
          .mod(events)
          .equal(eventSlot.mod(events))
        If(hasEvent(module, parent).and(isItsTurn), () => {
          born.assign(true)
          owner!.assign(ordinalOf(module))
          parentIndex!.assign(index)
          // With instances, `w` is its place among the emitters, and each instance has a stream there.
          stream!.assign(uint(instance ? births.headerOf(uint(numbers.w), registers).x : numbers.w))
          nth!.assign(place.mod(count))
        })
      })
    })
    If(born, () => {
      const parent = parentAt(parentIndex!)
      const event = pcgHash(pcgHash(uint(typed<'float'>(parent(KEY)!))).add(pool.momentOf(registers, uint(0)).number))
      const bits = birthBits(stream!, event.add(nth!))
      const [position, velocity, color] = ['position', 'velocity', 'color'].map((name) =>
        typed<'vec3'>(parent(name)!).toVar(),
      )
      const scope: StageScope = {
        ...pool.scopeBetweenSteps(registers, bits),
        origin: { emitted: bool(true), velocity: velocity!, color: color! },
      }
      registers.reborn(bits)
      registers.float(COUNTERS.birth).addAssign(1)
      const modules = plan.modules.filter(({ trigger, instance: { definition } }) => trigger || !definition.emission)
      runSpawns(scope, modules, owner!, (module) => {
        const transform =
          module.trigger!.on === 'death' ? movedTo(scope.transform(module), position!) : onSurface(parent)
        return { ...scope, transform: () => transform }
      })
    })
    If(changed.or(born), () => storeAll(pass.stores))
    if (pass.birthStores.length > 0) If(born, () => storeAll(pass.birthStores))
  })
}
