import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Storage } from '../gpu/backend.js'
import { KEY } from '../module/particle.js'
import type { GlobalUniforms } from '../runtime/global-uniforms.js'
import { loadSlots, slotsOf } from '../state/registers.js'
import { convert, lanesOf, typed } from '../tsl/dynamic.js'
import type { IdToIndexMap } from './neighbors/id-to-index-map.js'
import { birthBits, ParticleRegisters } from './particle-registers.js'
import type { ParticlePlan } from './plan.js'
import type { StageScope } from './stage-scope.js'

/** The particles of one program in memory, as its shaders reach them. */
export class ParticlePool {
  readonly backend: Backend
  readonly plan: ParticlePlan
  readonly globals: GlobalUniforms
  readonly storage: Storage
  /** `null` if each particle stays at the index of its id. */
  idMap: IdToIndexMap | null = null

  constructor(backend: Backend, plan: ParticlePlan, globals: GlobalUniforms, storage: Storage) {
    this.backend = backend
    this.plan = plan
    this.globals = globals
    this.storage = storage
  }

  indexOf(id: Node<'uint'>): Node<'uint'> {
    return this.idMap?.indexOf(id) ?? id
  }

  /** A particle in variables: stored attributes from their slots, and the others as they are implied. */
  load(
    index: Node<'uint'>,
    { slots = slotsOf(this.plan.layout), forDrawing = false }: { slots?: readonly number[]; forDrawing?: boolean } = {},
  ): ParticleRegisters {
    const { plan, globals, storage } = this
    const idAt = plan.layout.get('id')
    const loaded = loadSlots(idAt ? [idAt.slot, ...slots] : slots, (slot) =>
      forDrawing ? storage.loadForDrawing(slot, index) : storage.load(slot, index),
    )
    const id = idAt ? typed<'uint'>(convert('uint', lanesOf(loaded.get(idAt.slot)!, idAt.lane, 1)).toVar()) : index
    const registers = new ParticleRegisters(plan.types, id, birthBits(globals.stream, id))
    registers.unpack(plan.layout, loaded)
    if (!plan.storesAge) registers.float('age').assign(globals.time)
    return registers
  }

  /** A scope outside the step, where time and transforms are this frame's. */
  scopeBetweenSteps(registers: ParticleRegisters, bits = uint(registers.float(KEY)) as Node<'uint'>): StageScope {
    const { timeStep, time, tree } = this.globals
    return {
      registers,
      bits,
      dt: timeStep,
      timeStep,
      time,
      transform: ({ instance }) => tree.poseOf(instance).transform(),
    }
  }
}
