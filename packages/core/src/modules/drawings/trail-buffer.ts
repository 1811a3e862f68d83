import { float, If, select, uint, uniform, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Kernel, Storage } from '../../gpu/backend.js'
import { KEY, keyOf } from '../../module/particle.js'
import type { Particle } from '../../module/particle.js'
import { loadParticle } from '../../particles/kernels/load.js'
import { MAX_PARTICLES } from '../../particles/settings.js'
import type { Easel, Recorder } from '../../render/easel.js'
import { asError } from '../../validation/errors.js'

export interface TrailPoint {
  readonly position: Node<'vec3'>
  /** How long before the drawn moment. */
  readonly ago: Node<'float'>
  /** False if the particle was not alive then. */
  readonly isKnown: Node<'bool'>
}

/** Where each particle has been: a ring of `length` records, made at even times, and kept by id. */
export class TrailBuffer implements Recorder {
  readonly #easel: Easel
  readonly #length: number
  readonly #duration: () => number
  readonly #storage: Storage
  readonly #kernel: Kernel
  readonly #head = uniform(0, 'uint')
  readonly #filled = uniform(0)
  readonly #interval = uniform(0)
  readonly #latest = uniform(0)
  #lastStep = 0

  /** `duration` gives the time that the ring must reach back. */
  constructor(easel: Easel, length: number, duration: () => number) {
    this.#duration = duration
    const { program, globals } = easel
    const { backend, plan, storage, neighbors } = program
    const { count } = plan
    this.#easel = easel
    this.#length = length
    try {
      if (count * length > MAX_PARTICLES) throw new Error(`At most ${MAX_PARTICLES} fit.`)
      this.#storage = backend.createStorage({ count: count * length, groups: [[0]], lanes: [4], drawn: true })
    } catch (cause) {
      throw new Error(`count × length is ${count * length} records. Lower one of them. ${asError(cause).message}`, {
        cause,
      })
    }
    this.#kernel = backend.createKernel({
      name: 'record trails',
      target: this.#storage,
      writes: [0],
      body: (record, store) => {
        const id = record.sub(this.#head.mul(uint(count))).toVar()
        If(id.lessThan(uint(count)), () => {
          const index = (neighbors?.idMap?.indexOf(id) ?? id).toVar()
          const particle = loadParticle(plan, globals, index, (slot) => storage.load(slot, index))
          // The key tells a particle's records from those of the one that had its id before.
          store(0, vec4(particle.vec3('position'), select(particle.alive, particle.float(KEY), -1)))
        })
      },
    })
    easel.recorders.push(this)
  }

  record(time: number): readonly Kernel[] {
    const since = time - this.#latest.value
    const { isActive } = this.#easel.module.instance
    // The picture may be up to a step behind the latest record.
    const reach = this.#duration() + time - this.#lastStep
    this.#lastStep = time
    const isFirst = this.#filled.value === 0
    if (!isActive) this.forget()
    if (!isActive || (!isFirst && since < (reach / (this.#length - 1)) * 0.999)) return []
    if (!isFirst) this.#interval.value = since
    this.#latest.value = time
    this.#head.value = (this.#head.value + 1) % this.#length
    this.#filled.value = Math.min(this.#length, this.#filled.value + 1)
    return [this.#kernel]
  }

  forget(): void {
    this.#filled.value = 0
  }

  /** 0 is the particle as it is drawn, 1 its latest record, and so on. */
  pointAt(particle: Particle, nth: Node<'float'>): TrailPoint {
    const { globals, program } = this.#easel
    const back = nth
      .sub(1)
      .clamp(0, this.#length - 1)
      .toVar()
    const ring = this.#head.add(uint(this.#length)).sub(uint(back)).mod(uint(this.#length))
    const record = this.#storage.loadForDrawing(0, ring.mul(uint(program.plan.count)).add(particle.id).toVar()).toVar()
    const ago = globals.time.sub(this.#latest).sub(globals.lag).add(back.mul(this.#interval)).toVar()
    // The latest record may be of a step that the picture has not reached.
    const isNow = nth.lessThan(1).or(ago.lessThanEqual(0)).toVar()
    return {
      position: select(isNow, particle.position, record.xyz).toVar(),
      ago: select(isNow, float(0), ago).toVar(),
      isKnown: nth
        .lessThan(1)
        .or(nth.lessThanEqual(this.#filled).and(record.w.equal(keyOf(particle))))
        .toVar(),
    }
  }

  dispose(): void {
    this.#kernel.dispose()
    this.#storage.dispose()
  }
}
