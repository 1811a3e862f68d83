import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Storage } from '../gpu/backend.js'
import { KEY } from '../module/particle.js'
import type { GlobalUniforms } from '../runtime/global-uniforms.js'
import { valueAt } from '../state/half-floats.js'
import { loadSlots, slotsOf } from '../state/registers.js'
import type { AttributeReader } from '../state/registers.js'
import { convert, lanesOf, typed } from '../tsl/dynamic.js'
import { exactBits } from '../tsl/hash.js'
import { defaultOf } from './attributes.js'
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

  /** Another particle. Each attribute is loaded where it is used, so that one which is never reached costs nothing. */
  loadOther(
    index: Node<'uint'>,
    time: Node<'float'>,
    layout = this.plan.layout,
    load = (slot: number): Node<'vec4'> => this.storage.load(slot, index),
  ): AttributeReader {
    const read = (name: string): Node => {
      const [type, location] = [this.plan.types.get(name)!, layout.get(name)]
      if (location) return convert(type, valueAt(location, load))
      if (name === KEY) return exactBits(birthBits(this.globals.stream, typed(read('id'))))
      return name === 'id' ? index : name === 'age' ? time : convert(type, defaultOf(name))
    }
    return read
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
