import { Matrix4, Vector3 } from 'three/webgpu'
import type { EmissionSchedule } from '../../module/emission.js'
import type { Burst, ModuleInstance, ModuleValues } from '../../module/instance.js'
import type { Clock } from '../../runtime/clock.js'
import { salt } from '../../tsl/hash.js'
import type { EmitterSource } from '../emission/emitter-clock.js'
import type { EmitterGroup, GroupInstance } from '../emission/emitter-group.js'
import { scheduleOf } from '../emission/schedule.js'
import type { InstanceObject, InstanceValues } from '../instance-object.js'
import type { ParticlePlan } from '../plan.js'
import type { Placed } from './instance-table.js'
import type { InstanceOverrides } from './instance-values.js'

/** One emitter as an instance has it. */
class InstanceEmitter implements EmitterSource {
  readonly bursts: Burst[] = []
  readonly #module: ModuleInstance
  readonly #state: InstanceState
  #scheduled: { values: ModuleValues; schedule: EmissionSchedule } | undefined

  constructor(module: ModuleInstance, state: InstanceState) {
    this.#module = module
    this.#state = state
  }

  get values(): ModuleValues {
    return this.#state.overrides?.valuesOf(this.#module) ?? this.#module.values
  }

  get isActive(): boolean {
    const { values } = this
    return (
      this.#state.isEnabled &&
      (values.enabled === this.#module.values.enabled ? this.#module.isActive : values.enabled === true)
    )
  }

  get schedule(): EmissionSchedule {
    const { values } = this
    if (this.#scheduled?.values !== values) this.#scheduled = { values, schedule: scheduleOf(this.#module, values) }
    return this.#scheduled.schedule
  }
}

/** One start of an instance, in its slot of the pool. */
export class InstanceState implements GroupInstance, Placed {
  readonly object: InstanceObject
  readonly slot: number
  /** The simulation's clock when it began, and `resets` of the object then. */
  readonly start: { readonly time: number; readonly steps: number; readonly resets: number }
  readonly ownMatrix = new Matrix4()
  /** That, or the object's own where no group lies between. */
  matrix = this.ownMatrix
  readonly travel = new Vector3()
  isShown = true
  isEnabled = true
  bounds: Placed['bounds'] = null
  /** `null` until the simulation has an emitter. */
  emitters: EmitterGroup | null = null
  overrides: InstanceOverrides | null = null
  /** What `overrides` were made from. */
  values: InstanceValues | undefined
  /** How many it had emitted when it last finished. */
  finishedAt = -1
  seed = NaN
  stream = 0
  readonly #isWorld: boolean
  #given: [own: number | undefined, simulation: number] | undefined
  #isPlaced = false

  constructor(object: InstanceObject, slot: number, { time, steps }: Clock, isWorld: boolean) {
    this.object = object
    this.slot = slot
    this.start = { time, steps, resets: object.resets }
    this.#isWorld = isWorld
  }

  followSeed(simulationSeed: number): void {
    const { seed, serial } = this.object
    if (this.#given && this.#given[0] === seed && this.#given[1] === simulationSeed) return
    this.#given = [seed, simulationSeed]
    this.seed = seed ?? salt(simulationSeed, 'instance', serial)
    this.stream = salt(this.seed)
    if (this.emitters) this.emitters.seed = this.seed
  }

  /** In the world's space. A matrix that is not finite leaves it where it was. */
  moveTo(matrix: Matrix4): void {
    const [to, from] = [matrix.elements, this.matrix.elements]
    if (!Number.isFinite(to[0] + to[5] + to[10] + to[12] + to[13] + to[14])) return void this.travel.setScalar(0)
    if (this.#isPlaced) this.travel.set(to[12] - from[12], to[13] - from[13], to[14] - from[14])
    this.#isPlaced = true
    this.matrix.copy(matrix)
  }

  sourceOf(emitter: ModuleInstance): EmitterSource {
    return new InstanceEmitter(emitter, this)
  }

  place(pose: Matrix4, behind: number): Matrix4 {
    if (!this.#isWorld) return pose
    const placed = this.matrix.clone().multiply(pose)
    return placed.setPosition(new Vector3().setFromMatrixPosition(placed).addScaledVector(this.travel, -behind))
  }

  /** Takes its copy of a burst that was asked of an emitter. */
  queue(emitter: ModuleInstance, burst: Burst): void {
    const { source } = this.emitters!.clocks.get(emitter)!
    if (!source.isActive) return
    const asked = Object.entries(burst.values).filter(([key, value]) => value !== emitter.values[key])
    const values = source.values === emitter.values ? burst.values : { ...source.values, ...Object.fromEntries(asked) }
    const space = this.#isWorld ? this.matrix : new Matrix4()
    source.bursts.push({
      remaining: burst.remaining,
      values,
      pose: burst.pose && this.place(burst.pose, 0),
      position: burst.position && new Vector3().fromArray(burst.position).applyMatrix4(space).toArray(),
      direction: burst.direction && new Vector3().fromArray(burst.direction).transformDirection(space).toArray(),
    })
    this.bounds = null
  }

  /** Whether it has taken a step, and no birth is due or planned. */
  isIdle({ emitters }: ParticlePlan, clock: Clock): boolean {
    return (
      clock.steps > this.start.steps &&
      emitters.every(({ trigger, instance }) => trigger || this.emitters?.clocks.get(instance)?.isIdle)
    )
  }
}
