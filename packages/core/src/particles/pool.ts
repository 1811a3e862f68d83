import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Storage } from '../gpu/backend.js'
import { KEY } from '../module/particle.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { StepNodes, Transform } from '../module/transform.js'
import type { GlobalUniforms } from '../runtime/global-uniforms.js'
import { valueAt } from '../state/half-floats.js'
import { loadSlots, slotsOf } from '../state/registers.js'
import { convert, lanesOf, typed } from '../tsl/dynamic.js'
import { exactBits } from '../tsl/hash.js'
import { defaultOf } from './attributes.js'
import type { InstanceTable } from './instancing/instance-table.js'
import type { IdToIndexMap } from './neighbors/id-to-index-map.js'
import { birthBits, ParticleRegisters } from './particle-registers.js'
import type { ParticlePlan } from './plan.js'
import type { ParticleRows, ParticleView } from './rows.js'
import type { StageScope } from './stage-scope.js'
import type { ModuleTable } from './tables/module-table.js'

/** The particles of one program in memory, as its shaders reach them. */
export class ParticlePool {
  readonly backend: Backend
  readonly plan: ParticlePlan
  readonly globals: GlobalUniforms
  readonly storage: Storage
  /** `null` if each particle stays at the index of its id. */
  idMap: IdToIndexMap | null = null
  /** `null` unless there are many modules of one kind, or instances. */
  table: ModuleTable | null = null
  instances: InstanceTable | null = null

  constructor(backend: Backend, plan: ParticlePlan, globals: GlobalUniforms, storage: Storage) {
    this.backend = backend
    this.plan = plan
    this.globals = globals
    this.storage = storage
  }

  /** The rows of the particle at a place in memory, or with a pool id. An instance's particles always lie together. */
  rowsAt(index: Node<'uint'>): ParticleRows | undefined {
    return this.table ? { table: this.table, instance: this.instances?.rowAt(index) ?? null } : undefined
  }

  /** A newborn at a place in memory, whose id follows from that place unless it is given. */
  newborn(index: Node<'uint'>, stored?: Node<'uint'>): { registers: ParticleRegisters; bits: Node<'uint'> } {
    const rows = this.rowsAt(index)
    const id = stored ?? (rows?.instance ? index.sub(rows.instance.first).toVar() : index)
    const bits = birthBits(rows?.instance?.stream ?? this.globals.stream, id)
    return { registers: new ParticleRegisters(this.plan.types, id, bits, rows), bits }
  }

  /** From a pool id, which counts on from one instance to the next. */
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
    const id = idAt ? typed<'uint'>(convert('uint', lanesOf(loaded.get(idAt.slot)!, idAt.lane, 1)).toVar()) : undefined
    const { registers } = this.newborn(index, id)
    registers.unpack(plan.layout, loaded)
    if (!plan.storesAge) registers.float('age').assign(globals.time)
    return registers
  }

  /** Another particle. Each attribute is loaded where it is used, so that one which is never reached costs nothing. */
  loadOther(
    index: Node<'uint'>,
    { registers, time }: { registers: ParticleRegisters; time: Node<'float'> },
    layout = this.plan.layout,
    load = (slot: number): Node<'vec4'> => this.storage.load(slot, index),
  ): ParticleView {
    const {
      instance,
      read: { rows },
    } = registers
    const read = (name: string): Node => {
      const [type, location] = [this.plan.types.get(name)!, layout.get(name)]
      if (location) return convert(type, valueAt(location, load))
      if (name === KEY) return exactBits(birthBits(instance?.stream ?? this.globals.stream, typed(read('id'))))
      return name === 'id'
        ? instance
          ? index.sub(instance.first)
          : index
        : name === 'age'
          ? time
          : convert(type, defaultOf(name))
    }
    return Object.assign(read, { rows })
  }

  /** One of a dispatch's steps, by the clock of the particle's instance. */
  momentOf({ instance }: ParticleRegisters, step: Node<'uint'>): StepNodes {
    const moment = this.globals.step.at(step, this.globals.timeStep)
    if (!instance) return moment
    return {
      ...moment,
      time: moment.time.sub(instance.startTime).toVar(),
      number: moment.number.sub(instance.startNumber),
    }
  }

  /** During a step, or without one as it is in this frame. */
  transformOf({ instance }: ParticleRegisters, module: ModuleSnapshot, step?: StepNodes): Transform {
    const transform = this.globals.tree.poseOf(module.instance).transform(step, module.row?.input)
    return instance?.place(transform, step) ?? transform
  }

  /** A scope outside the step, where time and transforms are this frame's. */
  scopeBetweenSteps(registers: ParticleRegisters, bits = uint(registers.float(KEY)) as Node<'uint'>): StageScope {
    const { timeStep } = this.globals
    const time = registers.instance ? this.globals.time.sub(registers.instance.startTime) : this.globals.time
    return {
      registers,
      bits,
      dt: timeStep,
      timeStep,
      time,
      transform: (module) => this.transformOf(registers, module),
    }
  }
}
