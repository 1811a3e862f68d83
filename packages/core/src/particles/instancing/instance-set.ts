import { Matrix4 } from 'three/webgpu'
import type { Object3D } from 'three/webgpu'
import { substepsOf } from '../../module/counts.js'
import type { ModuleInstance, ModuleValues } from '../../module/instance.js'
import type { Pace } from '../../module/stage-types.js'
import type { Clock } from '../../runtime/clock.js'
import { isShown } from '../../runtime/module-tree.js'
import type { ModuleTree } from '../../runtime/module-tree.js'
import { withContext } from '../../validation/errors.js'
import type { EmitterGroup } from '../emission/emitter-group.js'
import type { InstanceObject } from '../instance-object.js'
import { InstanceMonitor } from './instance-monitor.js'
import { InstanceState } from './instance-state.js'
import { IDENTITY, MATRIX, ROW, STATUS, TRAVEL } from './instance-table.js'
import { InstanceOverrides, modulesNamed, parseOverrides } from './instance-values.js'
import type { InstancedProgram } from './instanced-program.js'

/** What instances need of the simulation that they are in. */
export interface InstanceContext {
  readonly tree: ModuleTree
  readonly root: Object3D
  readonly members: ReadonlySet<InstanceObject>
  label(): string
  report(this: void, error: Error): void
}

/** The clock and the settings of a frame. */
export interface InstanceFrame {
  readonly clock: Clock
  readonly seed: number
  readonly pace: Pace
}

const located = /* @__PURE__ */ new Matrix4()

/** The instances of one start of a simulation: their slots, and their rows. It outlasts the programs. */
export class InstanceSet {
  /** By slot. */
  readonly states: (InstanceState | undefined)[] = []

  readonly monitor: InstanceMonitor
  readonly #context: InstanceContext
  readonly #byObject = new Map<InstanceObject, InstanceState>()
  /** Instances that found no room, and have said so. */
  readonly #refused = new WeakSet<InstanceObject>()
  /** Each slot's start mark, and the latest. */
  readonly #marks: number[] = []
  #mark = 0
  #program: InstancedProgram | undefined
  #valueLists = new Map<ModuleInstance, readonly ModuleValues[]>()
  #areValuesStale = false
  #sets: InstanceOverrides[] = []
  #clocked: InstanceOverrides[] = []

  constructor(context: InstanceContext) {
    this.#context = context
    this.monitor = new InstanceMonitor(this.states, context.report)
  }

  get born(): number {
    return this.states.reduce((sum, state) => sum + (state?.emitters?.born ?? 0), 0)
  }

  stateOf(object: InstanceObject): InstanceState | undefined {
    return this.#byObject.get(object)
  }

  /** Throws if a new instance would find no room, or has a bad value. */
  checkNew(program: InstancedProgram, object: InstanceObject, pace: Pace): void {
    const { tree, members } = this.#context
    try {
      program.pool.instances!.check(members.size + 1)
    } catch (cause) {
      throw this.#noRoom(cause)
    }
    for (const [name, inputs] of Object.entries(object.values ?? {}))
      for (const module of modulesNamed(object.label, name, tree.ordered))
        parseOverrides(object.label, module, inputs, program.plan, pace)
  }

  /** Follows the members, and writes their rows. Returns whether some slots now wait for their first state. */
  sync(program: InstancedProgram, frame: InstanceFrame): boolean {
    const table = program.pool.instances!
    const isNewProgram = program !== this.#program
    if (isNewProgram) this.#adopt(program)
    const mark = (this.#mark + 1) % 2 ** 24
    let isStarting = false
    const restart = (slot: number): void => {
      this.#marks[slot] = mark
      isStarting = true
    }
    this.#followMembers(program, frame.clock, restart)
    const capacity = table.slots.value
    if (table.reserve(this.states.length)) {
      for (let slot = capacity; slot < table.slots.value; slot++)
        if (!isNewProgram || slot >= this.#marks.length) restart(slot)
      program.passList.invalidate()
      program.display.regrow()
    }
    for (let slot = this.#marks.length; slot < table.slots.value; slot++) restart(slot)
    if (isStarting) table.startMark.value = this.#mark = mark
    this.#followValues(program, frame, isNewProgram)
    program.pool.table!.update()
    this.#writeRows(program, frame)
    return isStarting
  }

  /** The emitters of every instance, with the bursts that were asked of the modules. */
  groups({ births, chunks, pool }: InstancedProgram, takesBursts: boolean): EmitterGroup[] {
    const groups: EmitterGroup[] = []
    for (const state of this.states) {
      if (!state) continue
      state.emitters ??= new chunks.emission!.EmitterGroup(state.slot, state)
      state.emitters.seed = state.seed
      groups.push(state.emitters)
    }
    for (const {
      module: { instance },
    } of takesBursts ? births!.emitters : []) {
      for (const burst of instance.bursts.splice(0)) {
        for (const state of this.#byObject.values()) {
          state.emitters!.admit(births!, pool.globals)
          state.queue(instance, burst)
        }
      }
    }
    return groups
  }

  forgetMotion({ instances, pool }: InstancedProgram): void {
    for (const state of this.#byObject.values()) {
      this.#locate(state, pool.plan.instancing === 'world')
      state.travel.setScalar(0)
      state.emitters?.forgetMotion(instances, pool.globals)
    }
  }

  #adopt(program: InstancedProgram): void {
    const { plan, pool, drawings } = program
    this.#program = program
    pool.instances!.members = this.states
    drawings.valuesOf = (module) => {
      let all = this.#valueLists.get(module)
      if (all?.[0] !== module.values) {
        all = [...new Set([module.values, ...this.#sets.map((overrides) => overrides.valuesOf(module))])]
        this.#valueLists.set(module, all)
      }
      return all
    }
    if (plan.instancing === 'world' && plan.sorting && plan.modules.some(({ instance }) => instance.wrappedSize))
      console.warn(
        `${this.#context.label()}: in space="world", the neighbors of an instance do not meet through a box that wraps.`,
      )
  }

  #noRoom(cause: unknown): Error {
    return withContext(this.#context.label(), cause, 'there is no room for another instance: ')
  }

  #followMembers({ pool }: InstancedProgram, clock: Clock, restart: (slot: number) => void): void {
    const { states } = this
    const { members, report } = this.#context
    const begin = (object: InstanceObject, slot: number): void => {
      this.#byObject.set(
        object,
        (states[slot] = new InstanceState(object, slot, clock, pool.plan.instancing === 'world')),
      )
      restart(slot)
    }
    for (const state of states) {
      if (
        !state ||
        (members.has(state.object) &&
          state.start.resets === state.object.resets &&
          state.slot < pool.instances!.slots.max)
      )
        continue

      this.#areValuesStale ||= state.overrides !== null
      this.#byObject.delete(state.object)
      states[state.slot] = undefined
      if (members.has(state.object) && state.slot < pool.instances!.slots.max) begin(state.object, state.slot)
      else restart(state.slot)
    }
    let slot = 0
    for (const object of members.size > this.#byObject.size ? members : []) {
      if (this.#byObject.has(object)) continue
      while (states[slot]) slot++
      try {
        pool.instances!.check(slot + 1)
        begin(object, slot)
      } catch (cause) {
        if (!this.#refused.has(object)) report(this.#noRoom(cause))
        this.#refused.add(object)
      }
    }
    while (states.length > 0 && !states.at(-1)) states.pop()
    pool.instances!.isEmpty = states.length === 0
  }

  #followValues({ plan, pool }: InstancedProgram, { clock, pace }: InstanceFrame, isNewProgram: boolean): void {
    const { tree, report } = this.#context
    for (const state of this.states) {
      const values = state?.object.values
      if (!state || (values === state.values && !(isNewProgram && values))) continue
      state.values = values
      state.bounds = null
      ;(state.overrides ??= new InstanceOverrides()).assign(
        state.object.label,
        values ?? {},
        tree.ordered,
        plan,
        pace,
        report,
      )
      if (state.overrides.isEmpty) state.overrides = null
      this.#areValuesStale = true
    }
    if (this.#areValuesStale) {
      this.#sets = this.states.flatMap((state) => state?.overrides ?? [])
      this.#clocked = this.#sets.filter(({ isClocked }) => isClocked)
      this.#valueLists = new Map()
    }
    for (const overrides of this.#clocked) overrides.retime(clock, pool.globals.lag.value)
    if (this.#areValuesStale || isNewProgram || this.#clocked.length > 0) pool.table!.useSets(this.#sets)
    this.#areValuesStale = false
  }

  #locate(state: InstanceState, isWorld: boolean): void {
    const { tree, root } = this.#context
    const { object } = state
    if (isWorld) {
      object.updateWorldMatrix(true, false)
      state.moveTo(object.matrixWorld)
    } else if (object.parent === root) {
      if (object.matrixAutoUpdate) object.updateMatrix()
      state.moveTo(object.matrix)
    } else state.moveTo(tree.locate(object, located))
    state.isShown = isShown(object, root)
  }

  #writeRows({ pool, instances }: InstancedProgram, { seed, pace }: InstanceFrame): void {
    const [table, isWorld] = [pool.instances!, pool.plan.instancing === 'world']
    const { writer } = table
    const substeps = substepsOf(instances, pace)
    writer.table.reserve(table.slots.value * ROW)
    if (isWorld) table.rootMatrix.value.copy(this.#context.root.matrixWorld)
    for (let slot = 0; slot < table.slots.value; slot++) {
      const [state, row] = [this.states[slot], slot * ROW]
      if (!state) {
        writer.put(row + IDENTITY, 0, pool.table!.ownSet, 0, this.#marks[slot])
        writer.put(row + STATUS, 0)
        continue
      }
      state.followSeed(seed)
      this.#locate(state, isWorld)
      const {
        start,
        travel,
        matrix: { elements: m },
      } = state
      const number = (start.steps * substeps) % 2 ** 32
      writer.put(
        row + IDENTITY,
        state.stream,
        state.overrides?.offset ?? pool.table!.ownSet,
        start.time,
        this.#marks[slot],
      )
      writer.put(row + STATUS, number & 0xffff, number >>> 16, 1, Number(state.object.enabled))
      for (let i = 0; i < 3; i++) writer.put(row + MATRIX + i, m[i]!, m[i + 4], m[i + 8], m[i + 12])
      writer.put(row + TRAVEL, travel.x, travel.y, travel.z)
    }
    if (writer.commit()) table.version++
  }
}
