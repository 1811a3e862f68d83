// The texels of a row.
import { bool, mat3, uint, vec3, vec4 } from 'three/tsl'
import { Matrix4, type Node } from 'three/webgpu'
import { withArrays } from '../../gpu/arrays.js'
import type { ArrayBackend, Backend, Storage } from '../../gpu/backend.js'
import { Capacity } from '../../gpu/capacity.js'
import { gpuContextOf } from '../../gpu/context.js'
import { joinBits } from '../../gpu/texels.js'
import { type StepNodes, type Transform, transformFrom } from '../../module/transform.js'
import { type AttributeReader, Registers } from '../../state/registers.js'
import type { Uint } from '../../tsl/dynamic.js'
import { inputUniform } from '../../tsl/inputs.js'
import { bucketsOf } from '../neighbors/buckets.js'
import type { ParticlePlan } from '../plan.js'
import type { InstanceRow } from '../rows.js'
import { MAX_PARTICLES } from '../settings.js'
import { RowWriter } from '../tables/row-layout.js'

/** `(stream, value set, start time, start mark)` */
export const IDENTITY = 0
/** `(low and high 16 bits of the step number at its start, 1 if an instance has the slot, 1 if that is enabled)` */
export const STATUS = 1
/** Three rows of its matrix. */
export const MATRIX = 2
/** How far it has moved in this frame. */
export const TRAVEL = 5
export const ROW = 6

/** A new pool has room for this many particles or instances, whichever is less, so that most never grow. */
const ROOM = { particles: 2 ** 17, instances: 128, sorted: 4 }

/** `inner`, inside the space of `outer`. */
function nested(outer: Transform, inner: Transform): Transform {
  return {
    position: outer.pointFromLocal(inner.position),
    isUpright: bool(false),
    pointToLocal: (point) => inner.pointToLocal(outer.pointToLocal(point)),
    pointFromLocal: (point) => outer.pointFromLocal(inner.pointFromLocal(point)),
    vectorToLocal: (vector) => inner.vectorToLocal(outer.vectorToLocal(vector)),
    vectorFromLocal: (vector) => outer.vectorFromLocal(inner.vectorFromLocal(vector)),
    normalFromLocal: (normal) => outer.normalFromLocal(inner.normalFromLocal(normal)),
    motionAt: (point) =>
      outer.vectorFromLocal(inner.motionAt(outer.pointToLocal(point).toVar())).add(outer.motionAt(point)),
    carry: (point) => outer.pointFromLocal(inner.carry(outer.pointToLocal(outer.carry(point)).toVar())),
  }
}

/** A particle's attributes in another space. */
function transformed(registers: Registers, transform: Transform): AttributeReader {
  const scale = transform.vectorFromLocal(vec3(1, 0, 0)).length()
  const moved: Readonly<Record<string, Node>> = {
    position: transform.pointFromLocal(registers.vec3('position')).toVar(),
    velocity: transform.vectorFromLocal(registers.vec3('velocity')).toVar(),
    size: registers.float('size').mul(scale).toVar(),
  }
  return (name) => (Object.hasOwn(moved, name) ? moved[name] : registers.read(name))
}

/** What drawings need to know of an instance. */
export interface Placed {
  /** In the simulation's space, or the world's if that is where it leaves its particles. */
  readonly matrix: Matrix4
  readonly isShown: boolean
  /** `null` while it is not known where its particles are. */
  readonly bounds: {
    readonly radius: number
    readonly speed: number
    readonly size: number
    readonly time: number
  } | null
}

/** What the shaders of one program know of its instances. Instance `i` has the particles from `i · count` on. */
export class InstanceTable {
  /** How many instances the pool has room for, and how many particles that makes. */
  readonly slots: Capacity
  readonly particles: Capacity
  readonly writer = new RowWriter()
  /** The rows that have this start mark are being given their first state. */
  readonly startMark = inputUniform(-1)
  /** The simulation's own world matrix. */
  readonly rootMatrix = inputUniform(new Matrix4())
  /** By slot. */
  members: readonly (Placed | undefined)[] = []
  isEmpty = true
  /** Counts the uploads. */
  version = 0
  readonly #plan: ParticlePlan
  readonly #backend: ArrayBackend

  constructor(plan: ParticlePlan, backend: Backend, needed: number) {
    const count = Math.max(1, plan.count)
    // Ids and buckets travel in floats.
    const most = Math.max(1, Math.floor(MAX_PARTICLES / Math.max(count, ROW, plan.sorting ? bucketsOf(plan).all : 0)))
    const spare = Math.min(Math.floor(ROOM.particles / count), plan.sorting ? ROOM.sorted : ROOM.instances)
    this.slots = new Capacity(Math.min(most, Math.max(1, spare, Math.min(needed, Math.floor(2 ** 21 / count)))), most)
    this.particles = this.slots.map((slots) => slots * plan.count)
    this.#plan = plan
    this.#backend = withArrays(backend)
  }

  /** Makes a storage grow with the pool. */
  hold(storage: Storage): void {
    this.#backend.makeGrowable(storage)
  }

  /** Throws, naming the limit, if the pool cannot grow to so many instances. */
  check(slots: number): void {
    if (slots > this.slots.max)
      throw new Error(
        `a pool holds at most ${this.slots.max} instances of ${this.#plan.count} particles${this.#plan.sorting ? ' that are sorted' : ''}.`,
      )
    if (slots > this.slots.value) this.slots.check(slots)
  }

  /** Grows by half where the device allows, so that a stream of new instances seldom allocates. */
  reserve(slots: number): boolean {
    if (slots <= this.slots.value) return false
    let room = Math.max(slots, Math.ceil(1.5 * this.slots.value))
    try {
      this.check(room)
    } catch {
      room = slots
    }
    gpuContextOf(this.#backend.renderer).flush()
    this.slots.growTo(room)
    return true
  }

  /** In a shader: the instance of the particle at a place in the pool. */
  rowAt(index: Uint): InstanceRow {
    const { count, instancing } = this.#plan
    const slot = index.div(uint(Math.max(1, count))).toVar()
    const load = (column: number): Node<'vec4'> => this.writer.table.load(slot.mul(uint(ROW)).add(uint(column)))
    const [identity, status] = [load(IDENTITY).toVar(), load(STATUS).toVar()]
    const transformAt = (step?: StepNodes): Transform => {
      const [x, y, z] = [load(MATRIX).toVar(), load(MATRIX + 1).toVar(), load(MATRIX + 2).toVar()]
      const linear = mat3(x.xyz, y.xyz, z.xyz).transpose().toVar()
      const position = vec3(x.w, y.w, z.w)
      if (!step) return transformFrom(position, linear, linear.inverse())
      const travel = load(TRAVEL).xyz.toVar()
      return {
        ...transformFrom(position.sub(travel.mul(step.behind)), linear, linear.inverse()),
        motionAt: () => travel.mul(step.share),
        carry: (point) => point.add(travel.mul(step.share)),
      }
    }
    const isLocal = instancing === 'local'
    const identity3 = () => mat3(1, 0, 0, 0, 1, 0, 0, 0, 1)
    const toSimulation = (): Transform => (isLocal ? transformAt() : transformFrom(vec3(0), identity3(), identity3()))
    return {
      slot,
      first: slot.mul(uint(count)).toVar(),
      stream: uint(identity.x),
      valueSet: uint(identity.y),
      startTime: identity.z,
      startNumber: joinBits(status.yx),
      isStarting: identity.w.equal(this.startMark),
      isFree: status.z.equal(0),
      isEnabled: status.w.greaterThan(0),
      toSimulation,
      inSimulation: (registers) => transformed(registers, toSimulation()),
      place: (transform, step) => (isLocal ? transform : nested(transformAt(step), transform)),
      pointOf: (module, point) => {
        const inSimulation = module.pointFromLocal(point)
        return module.pointToLocal(
          transformAt().pointToLocal(isLocal ? inSimulation : this.rootMatrix.mul(vec4(inSimulation, 1)).xyz),
        )
      },
    }
  }

  dispose(): void {
    this.writer.table.dispose()
  }
}
