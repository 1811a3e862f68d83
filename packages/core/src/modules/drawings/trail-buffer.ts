import { float, If, select, uint, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { inputUniform } from '../../authoring.js'
import type { Appearance, DrawContext, DrawingCompute, Kernel, Storage } from '../../authoring.js'

export interface TrailPoint {
  readonly position: Node<'vec3'>
  /** How long before the drawn moment. */
  readonly ago: Node<'float'>
  /** False if the particle was not alive then. */
  readonly isKnown: Node<'bool'>
}

type Context = Pick<DrawContext, 'capacity' | 'countPerInstance' | 'time' | 'lag'>

/** Indices travel in floats, which hold whole numbers exactly up to here. */
const MAX_RECORDS = 2 ** 24

/** Where each particle has been: a ring of `length` records, made at even times, and kept by id. */
export class TrailBuffer {
  /** How far back the ring must reach, in seconds. */
  duration = 0
  readonly #context: Context
  readonly #length: number

  readonly #storage: Storage
  readonly #kernel: Kernel
  readonly #head = inputUniform(0, 'uint')
  readonly #filled = inputUniform(0)
  readonly #interval = inputUniform(0)
  readonly #latest = inputUniform(0)
  #lastStep = 0

  constructor(context: Context, compute: Omit<DrawingCompute, 'appearance'>, length: number) {
    const { capacity, countPerInstance: each } = context
    const count = capacity.value
    this.#context = context
    this.#length = length
    try {
      if (count * length > MAX_RECORDS) throw new Error(`At most ${MAX_RECORDS} fit.`)
      this.#storage = compute.createStorage({
        count: capacity.map((particles) => particles * length),
        groups: [[0]],
        lanes: [4],
        drawn: true,
      })
    } catch (cause) {
      throw new Error(`count × length is ${count * length} records. Lower one of them. ${(cause as Error).message}`, {
        cause,
      })
    }
    this.#kernel = compute.createKernel({
      name: 'record trails',
      target: this.#storage,
      writes: [0],
      body: (record, store) => {
        // Each instance has a ring of its own, so that a pool which grows keeps its records.
        const first = capacity.canGrow
          ? record
              .div(uint(each * length))
              .mul(uint(each))
              .toVar()
          : uint(0)
        const id = record
          .sub(first.mul(uint(length)))
          .sub(this.#head.mul(uint(each)))
          .toVar()
        If(id.lessThan(uint(each)), () => {
          const { particle, alive } = compute.particleAt(id.add(first))
          // The key tells a particle's records from those of the one that had its id before.
          store(0, vec4(particle.position, select(alive, particle.randomKey, -1)))
        })
      },
    })
  }

  record(time: number): readonly Kernel[] {
    const since = time - this.#latest.value

    // The picture may be up to a step behind the latest record.
    const reach = this.duration + time - this.#lastStep
    this.#lastStep = time
    const isFirst = this.#filled.value === 0
    if (!isFirst && since < (reach / (this.#length - 1)) * 0.999) return []
    if (!isFirst) this.#interval.value = since
    this.#latest.value = time
    this.#head.value = (this.#head.value + 1) % this.#length
    this.#filled.value = Math.min(this.#length, this.#filled.value + 1)
    return [this.#kernel]
  }

  clear(): void {
    this.#filled.value = 0
  }

  /** 0 is the particle as it is drawn, 1 its latest record, and so on. */
  pointAt(
    { particle, poolId, instance }: Pick<Appearance, 'particle' | 'poolId' | 'instance'>,
    nth: Node<'float'>,
  ): TrailPoint {
    const { countPerInstance, time, lag } = this.#context
    const back = nth
      .sub(1)
      .clamp(0, this.#length - 1)
      .toVar()
    const ring = this.#head.add(uint(this.#length)).sub(uint(back)).mod(uint(this.#length))
    const inRing = ring.mul(uint(countPerInstance)).add(particle.id)
    const index = instance ? poolId.sub(particle.id).mul(uint(this.#length)).add(inRing) : inRing
    const record = this.#storage.loadForDrawing(0, index.toVar()).toVar()
    const ago = time.sub(this.#latest).sub(lag).add(back.mul(this.#interval)).toVar()
    // The latest record may be of a step that the picture has not reached.
    const isNow = nth.lessThan(1).or(ago.lessThanEqual(0)).toVar()
    // An instance that starts over has the keys that it had before.
    const isOwn = record.w.equal(particle.randomKey).and(instance?.age.greaterThan(ago) ?? true)
    return {
      position: select(isNow, particle.position, instance?.pointToSimulation(record.xyz) ?? record.xyz).toVar(),
      ago: select(isNow, float(0), ago).toVar(),
      isKnown: nth.lessThan(1).or(nth.lessThanEqual(this.#filled).and(isOwn)).toVar(),
    }
  }

  dispose(): void {
    this.#kernel.dispose()
    this.#storage.dispose()
  }
}
