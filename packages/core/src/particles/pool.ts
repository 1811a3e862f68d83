import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Storage } from '../gpu/backend.js'
import { KEY } from '../module/particle.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { StepNodes, Transform } from '../module/transform.js'
import type { GlobalUniforms } from '../runtime/global-uniforms.js'
import type { Program } from '../runtime/program.js'
import { loadSlots, slotsOf } from '../state/registers.js'
import { convert, lanesOf, typed } from '../tsl/dynamic.js'
import type { ContactReporter } from './contacts/reporter.js'
import type { BirthTable } from './emission/birth-table.js'
import type { FieldLink } from './enclosing-field.js'
import type { InstanceTable } from './instancing/instance-table.js'
import type { IdToIndexMap } from './neighbors/id-to-index-map.js'
import { birthBits, ParticleRegisters } from './particle-registers.js'
import type { ParticlePlan } from './plan.js'
import type { StageScope } from './stage-scope.js'
import type { ModuleTable } from './tables/module-table.js'

import type * as FiniteGuards from './neighbors/finite-guards.js'

/** A particle program, as the code that it is built from sees it. */
export interface PoolProgram extends Program {
  readonly pool: ParticlePool
}

/** The particles of one program in memory, as its shaders reach them. */
export class ParticlePool {
  readonly backend: Backend
  readonly plan: ParticlePlan
  readonly globals: GlobalUniforms
  readonly storage: Storage
  /** `null` if each particle stays at the index of its id. */
  idMap: IdToIndexMap | null = null
  /** Whether a `look` stage finds others by id. */
  isLookedUp?: boolean
  /** `null` if no particle sees another. */
  guards: typeof FiniteGuards | null = null
  /** `null` unless there are many modules of one kind, or instances. */
  table: ModuleTable | null = null
  instances: InstanceTable | null = null
  field: FieldLink | undefined
  reports?: ContactReporter
  /** `null` without emitters. */
  births: BirthTable | null = null

  constructor(backend: Backend, plan: ParticlePlan, globals: GlobalUniforms, storage: Storage) {
    this.backend = backend
    this.plan = plan
    this.globals = globals
    this.storage = storage
  }

  /** A newborn at a place in memory, whose id follows from that place unless it is given. */
  newborn(index: Node<'uint'>, stored?: Node<'uint'>): { registers: ParticleRegisters; bits: Node<'uint'> } {
    // An instance's particles always lie together, so the place gives the row.
    const rows = this.table ? { table: this.table, instance: this.instances?.rowAt(index) ?? null } : undefined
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
      pool: this,
      queriesAt: this.plan.queriesAt,
      registers,
      bits,
      dt: timeStep,
      timeStep,
      time,
      transform: (module) => this.transformOf(registers, module),
    }
  }
}
