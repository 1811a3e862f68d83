import { uint } from 'three/tsl'
import { Matrix3, Vector4 } from 'three/webgpu'
import type { Matrix4, Node, UniformNode, Vector3 } from 'three/webgpu'
import { FloatTable } from '../../gpu/float-table.js'
import type { ModuleValues } from '../../module/instance.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { unroll } from '../../tsl/dynamic.js'
import type { Uint } from '../../tsl/dynamic.js'
import { inputUniform, Revision } from '../../tsl/inputs.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePlan } from '../plan.js'
import type { TracedModule } from '../trace.js'

/** Births of one step that share their parameters. */
export interface Batch {
  count: number
  /** The birth number of the first, and the random stream that it counts in. */
  number: number
  readonly stream: number
  /** Which of the dispatch's steps. */
  readonly step: number
  /** When in that step the first is born, and the interval to the next, as fractions of it. */
  first: number
  readonly interval: number
  /** The emitter's transform at the start and at the end of the step. They are never changed. */
  readonly from: Matrix4
  readonly to: Matrix4
  readonly velocity: Vector3
  readonly values: ModuleValues
}

// A batch is two vec4: `(rank of the first birth, low and high 16 bits of its birth number, stream)` and
// `(step, first, interval, where its setup is)`. A birth's rank is its place among its emitter's in one dispatch.
const BATCH = 2
// The columns of a setup. A transform takes four for its matrix and three for its inverse.
export const FROM = 0
export const TO = 7
export const INVERSE = 4
export const VELOCITY = 14
export const PARAMS = 15

const inverted = /* @__PURE__ */ new Matrix3()

function writeTransform(matrix: Matrix4, data: Float32Array, first: number): void {
  const { elements } = inverted.setFromMatrix4(matrix).invert()
  data.set(matrix.elements, first * 4)
  for (let i = 0; i < 9; i++) data[(first + INVERSE + Math.floor(i / 3)) * 4 + (i % 3)] = elements[i]!
}

const hasSameSetup = (a: Batch, b?: Batch): boolean =>
  a.values === b?.values &&
  a.from === b.from &&
  a.to === b.to &&
  (a.velocity === b.velocity || a.velocity.equals(b.velocity))

export const packedKeysOf = ({ instance }: ModuleSnapshot): string[] =>
  Object.entries(instance.definition.params).flatMap(([key, { packing }]) => (packing ? key : []))

/** An emitter that the clock drives. */
export class ClockedEmitter {
  readonly module: TracedModule
  /** Its place among all emitters. */
  readonly nth: number
  /**
   * Its header, first batch and setup, unless all of them are in the table. A header is
   * `(the place of rank 0 in its ring of ids, births, where its batches are, batches)`.
   */
  readonly uniforms: readonly UniformNode<'vec4', Vector4>[] | null
  readonly width: number
  /** Of the uniforms that hold the setup. */
  readonly revision: Revision
  readonly #keys: readonly string[]
  readonly #packed = new WeakMap<ModuleValues, Float32Array>()
  /** The last setup that it wrote in this dispatch. Instances with the same values share one. */
  latest: { batch: Batch; at: number } | null = null
  /** The batch whose setup its uniforms hold. */
  inUniforms: Batch | undefined

  constructor(module: TracedModule, nth: number, hasUniforms: boolean) {
    this.module = module
    this.nth = nth
    this.#keys = packedKeysOf(module)
    this.width = PARAMS + this.#keys.length
    this.uniforms = hasUniforms ? unroll(1 + BATCH + this.width, () => inputUniform(new Vector4())) : null
    this.revision = new Revision(this.uniforms?.slice(1 + BATCH) ?? [])
  }

  writeSetup({ from, to, velocity, values }: Batch, data: Float32Array, at: number): void {
    if (!this.#packed.has(values)) {
      const [packed, column] = [new Float32Array(4 * this.#keys.length), new Vector4()]
      this.#keys.forEach((key, i) => {
        this.module.instance.schema[key]!.packing!.pack(values[key], column)
        column.toArray(packed, 4 * i)
      })
      this.#packed.set(values, packed)
    }
    writeTransform(from, data, at + FROM)
    writeTransform(to, data, at + TO)
    velocity.toArray(data, (at + VELOCITY) * 4)
    data.set(this.#packed.get(values)!, (at + PARAMS) * 4)
  }
}

/**
 * The births of one dispatch. A few emitters send their first batch in uniforms, and that is the only one in an ordinary
 * frame. Many emitters, and instances, send all in the table. It then begins with each emitter's
 * `(first id, ids, ordinal, nth)`, and a header for each emitter of each instance.
 */
export class BirthTable {
  readonly batches = new FloatTable()
  readonly emitters: readonly ClockedEmitter[]
  readonly subEmitters: readonly TracedModule[]
  readonly isTabled: boolean
  /** Whether the next dispatch has any births from the clock. */
  hasBirths = false
  /** Whether the latest dispatch reads the table. */
  isInUse = false
  readonly #all: number
  #filled = 0
  #isStale = true

  constructor(plan: ParticlePlan) {
    const { emitters } = plan
    this.isTabled =
      plan.instancing !== null || emitters.some(({ ordinal, trigger }) => !trigger && plan.looped.has(ordinal))
    this.emitters = emitters.flatMap((module, nth) =>
      module.trigger ? [] : new ClockedEmitter(module, nth, !this.isTabled),
    )
    this.subEmitters = emitters.filter(({ trigger }) => trigger)
    this.#all = emitters.length
  }

  /** In a kernel, when all is in the table. A sub-emitter's has its random stream in `x`. */
  headerOf(nth: Uint, { instance }: ParticleRegisters): Node<'vec4'> {
    const own = nth.add(uint(this.emitters.length))
    return this.batches.load(instance ? own.add(instance.slot.mul(uint(this.#all))) : own)
  }

  begin(slots: number): void {
    this.hasBirths = false
    this.#filled = 0
    for (const emitter of this.emitters) emitter.latest = null
    if (!this.isTabled) return
    this.#take(this.emitters.length + slots * this.#all)
    this.batches.data.fill(0, 0, 4 * this.#filled)
    this.emitters.forEach(({ module: { instance, ordinal }, nth }, i) =>
      this.#put(i, instance.ids.value.x, instance.ids.value.y, ordinal, nth),
    )
  }

  write(emitter: ClockedEmitter, slot: number, batches: readonly Batch[], head: number): void {
    const { uniforms } = emitter
    if (uniforms && batches.length < 2) return this.#writeUniforms(emitter, batches[0], head)
    const start = this.#take(BATCH * batches.length)
    let rank = 0
    for (let i = 0; i < batches.length; i++) {
      const { number, stream, step, first, interval, count } = batches[i]!
      const setup = this.#setupOf(emitter, batches[i]!)
      this.#put(start + BATCH * i, rank, number & 0xffff, number >>> 16, stream)
      this.#put(start + BATCH * i + 1, step, first, interval, setup)
      rank += count
    }
    this.hasBirths ||= rank > 0
    if (!uniforms)
      return this.#put(this.emitters.length + slot * this.#all + emitter.nth, head, rank, start, batches.length)
    this.#writeUniforms(emitter, batches[0], head)
    uniforms[0]!.value.set(head, rank, start, batches.length)
    this.#isStale = true
  }

  setStream(nth: number, slot: number, stream: number): void {
    this.#put(this.emitters.length + slot * this.#all + nth, stream, 0, 0, 0)
    this.#isStale = true
  }

  /** Uploads the table if a kernel will look at what has changed. */
  end(): void {
    this.isInUse = this.isTabled || this.#isStale
    if (this.#isStale || (this.isTabled && this.hasBirths)) this.batches.commit()
    this.#isStale = this.isTabled && this.hasBirths
  }

  #writeUniforms(emitter: ClockedEmitter, batch: Batch | undefined, head: number): void {
    const uniforms = emitter.uniforms!
    uniforms[0]!.value.set(head, batch?.count ?? 0, 0, 1)
    if (!batch) return
    this.hasBirths = true
    uniforms[1]!.value.set(0, batch.number & 0xffff, batch.number >>> 16, batch.stream)
    uniforms[2]!.value.set(batch.step, batch.first, batch.interval, 0)
    if (hasSameSetup(batch, emitter.inUniforms)) return
    emitter.revision.number++
    const data = new Float32Array(4 * emitter.width)
    emitter.writeSetup((emitter.inUniforms = { ...batch }), data, 0)
    for (let i = 0; i < emitter.width; i++) uniforms[1 + BATCH + i]!.value.fromArray(data, 4 * i)
  }

  #setupOf(emitter: ClockedEmitter, batch: Batch): number {
    if (hasSameSetup(batch, emitter.latest?.batch)) return emitter.latest!.at
    const at = this.#take(emitter.width)
    emitter.writeSetup(batch, this.batches.data, at)
    emitter.latest = { batch, at }
    return at
  }

  #take(length: number): number {
    this.#filled += length
    if (4 * this.#filled > this.batches.data.length) this.batches.reserve(this.#filled)
    return this.#filled - length
  }

  #put(at: number, x: number, y: number, z: number, w: number): void {
    const { data } = this.batches
    data[4 * at] = x
    data[4 * at + 1] = y
    data[4 * at + 2] = z
    data[4 * at + 3] = w
  }
}
