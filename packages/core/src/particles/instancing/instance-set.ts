import { substepsOf } from '../../module/counts.js'
import type { ModuleInstance, ModuleValues } from '../../module/instance.js'
import { makeInvertible } from '../../module/invertible.js'
import type { Pace } from '../../module/stage-types.js'
import { wrappedSizeOf } from '../../module/wraps.js'
import type { Binding } from '../../params/param.js'
import type { Clock } from '../../runtime/clock.js'
import { isShown } from '../../runtime/module-tree.js'
import type { InstanceHost } from '../../runtime/simulation-instance.js'
import { withContext } from '../../validation/errors.js'
import type { EmitterGroup } from '../emission/emitter-group.js'
import type { InstanceObject, InstanceOwner } from '../instance-object.js'
import type { ListedDrawings } from '../listed-drawings.js'
import type { ParticleSettings } from '../settings.js'
import { InstanceMonitor } from './instance-monitor.js'
import { InstanceState } from './instance-state.js'
import { IDENTITY, MATRIX, ROW, STATUS, TRAVEL } from './instance-table.js'
import { InstanceOverrides, modulesNamed, parseOverrides } from './instance-values.js'
import type { InstancedProgram } from './instanced-program.js'

type Host = InstanceHost<ParticleSettings>

/** The clock and the settings of a frame. */
export interface InstanceFrame {
  readonly clock: Clock
  readonly seed: number
  readonly pace: Pace
}

/** The instances of one start of a simulation: their slots, and their rows. It outlasts the programs. */
export class InstanceSet {
  /** By slot. */
  readonly states: (InstanceState | undefined)[] = []

  readonly monitor: InstanceMonitor
  readonly #host: Host
  readonly #owner: InstanceOwner
  readonly #byObject = new Map<InstanceObject, InstanceState>()
  /** Instances that found no room, and have said so. */
  readonly #refused = new WeakSet<InstanceObject>()
  /** Each slot's start mark, and the latest. */
  readonly #marks: number[] = []
  #mark = 0
  /** What the slots and the rows' first texels were last made for. */
  #revision = -1
  #identity = ''
  #groups: EmitterGroup[] | null = null
  #program: InstancedProgram | undefined
  #valueLists = new Map<ModuleInstance, readonly ModuleValues[]>()
  #areValuesStale = false
  #sets: InstanceOverrides[] = []
  #clocked: Binding[] = []

  constructor(host: Host, owner: InstanceOwner) {
    this.#host = host
    this.#owner = owner
    this.monitor = new InstanceMonitor(this.states, host.report)
  }

  get born(): number {
    return this.states.reduce((sum, state) => sum + (state?.emitters?.born ?? 0), 0)
  }

  stateOf(object: InstanceObject): InstanceState | undefined {
    return this.#byObject.get(object)
  }

  /** Throws if a new instance would find no room, or has a bad value. */
  checkNew(program: InstancedProgram, object: InstanceObject, pace: Pace): void {
    try {
      program.pool.instances!.check(this.#owner.members.size + 1)
    } catch (cause) {
      throw this.#noRoom(cause)
    }
    for (const [name, inputs] of Object.entries(object.values ?? {}))
      for (const module of modulesNamed(object.label, name, this.#host.tree.ordered))
        parseOverrides(object.label, module, inputs, program.plan, pace)
  }

  /** Follows the members, and writes their rows. Returns whether some slots now wait for their first state. */
  sync(program: InstancedProgram, frame: InstanceFrame): boolean {
    const table = program.pool.instances!
    const isNewProgram = program !== this.#program
    if (isNewProgram) this.#adopt(program)
    const { revision } = this.#owner
    const hasChanged = isNewProgram || revision !== this.#revision
    this.#revision = revision
    const isStarting = hasChanged && this.#admit(program, frame.clock, isNewProgram)
    if (hasChanged) this.#followValues(program, frame, isNewProgram)
    const modules = program.pool.table!
    for (const binding of this.#clocked) binding.retime?.(frame.clock, program.pool.globals.lag.value)
    if (this.#clocked.length > 0) modules.useSets(this.#sets)
    modules.update()
    const substeps = substepsOf(program.instances, frame.pace)
    const identity = `${modules.version} ${frame.seed} ${substeps}`
    if (hasChanged || identity !== this.#identity) this.#writeIdentities(program, frame.seed, substeps)
    this.#identity = identity
    this.#writeMatrices(program)
    if (table.writer.commit()) table.version++
    return isStarting
  }

  /** Gives slots to new members, and frees those of the ones that have left. Returns whether any slot starts over. */
  #admit(program: InstancedProgram, clock: Clock, isNewProgram: boolean): boolean {
    const table = program.pool.instances!
    const mark = (this.#mark + 1) % 2 ** 24
    const restart = (slot: number): void => void (table.startMark.value = this.#mark = this.#marks[slot] = mark)
    this.#followMembers(program, clock, restart)
    this.#groups = null
    const capacity = table.slots.value
    if (table.reserve(this.states.length)) {
      for (let slot = capacity; !isNewProgram && slot < table.slots.value; slot++) restart(slot)
      program.passList.invalidate()
      ;(program.display as ListedDrawings).regrow()
    }
    for (let slot = this.#marks.length; slot < table.slots.value; slot++) restart(slot)
    return this.#mark === mark
  }

  /** The emitters of every instance, with the bursts that were asked of the modules. */
  groups({ chunks, pool }: InstancedProgram, takesBursts: boolean): EmitterGroup[] {
    this.#groups ??= this.states.flatMap((state) => {
      if (!state) return []
      state.emitters ??= new chunks.emission!.EmitterGroup(state.slot, state)
      state.emitters.seed = state.seed
      return state.emitters
    })
    for (const { module } of takesBursts ? pool.births!.emitters : []) {
      for (const burst of module.instance.bursts.splice(0)) {
        for (const state of this.#byObject.values()) {
          state.emitters!.admit(pool.births!, pool.globals)
          state.queue(module.instance, burst)
        }
      }
    }
    return this.#groups
  }

  /** Gives the instances other starts, in the order of their slots, and emitters that have not begun. */
  rewind({ chunks }: InstancedProgram, starts: readonly { readonly time: number; readonly steps: number }[]): void {
    const present = this.states.filter((state) => state !== undefined)
    present.forEach((state, i) => {
      Object.assign(state.start, starts[i])
      state.emitters = chunks.emission && new chunks.emission.EmitterGroup(state.slot, state)
      state.bounds = null
      state.finishedAt = -1
    })
    this.#groups = null
    this.#identity = ''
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
    if (plan.instancing === 'world' && plan.sorting && plan.modules.some(({ instance }) => wrappedSizeOf(instance)))
      console.warn(
        `${this.#host.label()}: in space="world", the neighbors of an instance do not meet through a box that wraps.`,
      )
  }

  #noRoom(cause: unknown): Error {
    return withContext(this.#host.label(), cause, 'there is no room for another instance: ')
  }

  #followMembers({ pool }: InstancedProgram, clock: Clock, restart: (slot: number) => void): void {
    const [{ states }, { members }, table] = [this, this.#owner, pool.instances!]
    const begin = (object: InstanceObject, slot: number): void => {
      states[slot] = new InstanceState(object, slot, clock, pool.plan.instancing === 'world')
      this.#byObject.set(object, states[slot])
      restart(slot)
    }
    for (const state of states) {
      if (!state) continue
      const stays = members.has(state.object) && state.slot < table.slots.max
      if (stays && state.start.resets === state.object.resets) continue

      this.#areValuesStale ||= state.overrides !== null
      this.#byObject.delete(state.object)
      states[state.slot] = undefined
      if (stays) begin(state.object, state.slot)
      else restart(state.slot)
    }
    let slot = 0
    for (const object of members.size > this.#byObject.size ? members : []) {
      if (this.#byObject.has(object)) continue
      while (states[slot]) slot++
      try {
        table.check(slot + 1)
        begin(object, slot)
      } catch (cause) {
        if (!this.#refused.has(object)) this.#host.report(this.#noRoom(cause))
        this.#refused.add(object)
      }
    }
    while (states.length > 0 && !states.at(-1)) states.pop()
    table.isEmpty = states.length === 0
  }

  #followValues({ plan, pool }: InstancedProgram, { pace }: InstanceFrame, isNewProgram: boolean): void {
    const { tree, report } = this.#host
    for (const state of this.states) {
      const values = state?.object.values
      if (state) state.isEnabled = state.object.enabled
      if (!state || (values === state.values && !(isNewProgram && values))) continue
      state.values = values
      state.bounds = null
      state.overrides ??= new InstanceOverrides()
      state.overrides.assign(state.object.label, values ?? {}, tree.ordered, plan, pace, report)
      if (state.overrides.isEmpty) state.overrides = null
      this.#areValuesStale = true
    }
    if (this.#areValuesStale) {
      this.#sets = this.states.flatMap((state) => state?.overrides ?? [])
      this.#clocked = this.#sets.flatMap(({ clocked }) => clocked)
      this.#valueLists = new Map()
    }
    if (this.#areValuesStale || isNewProgram) pool.table!.useSets(this.#sets)
    this.#areValuesStale = false
  }

  #locate(state: InstanceState, isWorld: boolean): void {
    const { tree, object: root } = this.#host
    const { object } = state
    if (isWorld) {
      object.updateWorldMatrix(true, false)
      state.moveTo(object.matrixWorld)
    } else if (object.parent === root) {
      if (object.matrixAutoUpdate) object.updateMatrix()
      state.matrix = object.matrix
    } else state.matrix = tree.locate(object, state.ownMatrix)
    state.isShown = object.parent === root ? object.visible : isShown(object, root)
  }

  #writeIdentities({ pool }: InstancedProgram, seed: number, substeps: number): void {
    const [{ writer, slots }, { ownSet }] = [pool.instances!, pool.table!]
    writer.table.reserve(slots.value * ROW)
    for (let slot = 0; slot < slots.value; slot++) {
      const state = this.states[slot]
      state?.followSeed(seed)
      const number = ((state?.start.steps ?? 0) * substeps) % 2 ** 32
      const valueSet = state?.overrides?.offset ?? ownSet
      const isEnabled = Number(state?.isEnabled ?? 0)
      writer.put(slot * ROW + IDENTITY, state?.stream ?? 0, valueSet, state?.start.time, this.#marks[slot])
      writer.put(slot * ROW + STATUS, number & 0xffff, number >>> 16, Number(state !== undefined), isEnabled)
    }
  }

  #writeMatrices({ pool }: InstancedProgram): void {
    const [{ writer, rootMatrix }, isWorld] = [pool.instances!, pool.plan.instancing === 'world']
    const { data } = writer.table
    let hasMoved = false
    if (isWorld) rootMatrix.value.copy(this.#host.object.matrixWorld)
    for (const state of this.states) {
      if (!state) continue
      this.#locate(state, isWorld)
      const { elements } = makeInvertible(state.matrix)
      const first = 4 * (state.slot * ROW + MATRIX)
      for (let i = 0; i < 12; i++) {
        const value = Math.fround(elements[4 * (i & 3) + (i >> 2)]!)
        hasMoved ||= data[first + i] !== value
        data[first + i] = value
      }
      if (isWorld) writer.put(state.slot * ROW + TRAVEL, state.travel.x, state.travel.y, state.travel.z)
    }
    writer.hasChanged ||= hasMoved
  }
}
