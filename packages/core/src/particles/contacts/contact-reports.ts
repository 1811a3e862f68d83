import { If, uint, vec4 } from 'three/tsl'
import { Matrix3, Vector3 } from 'three/webgpu'
import { accessOf } from '../../compiler/access.js'
import type { CompiledPass, PassList } from '../../compiler/pass-list.js'
import { Capacity } from '../../gpu/capacity.js'
import { gpuContextOf } from '../../gpu/context.js'
import { KernelList } from '../../gpu/kernel-list.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { slotsOf } from '../../state/registers.js'
import type { Uint } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { PARTICLES } from '../attributes.js'
import type { InstanceObject } from '../instance-object.js'
import type { ParticlePool } from '../pool.js'
import type { StageScope } from '../stage-scope.js'
import { ordinalOf } from '../tables/row-values.js'
import { AtomicHits } from './atomic-hits.js'
import { GatheredHits } from './gathered-hits.js'
import { type HitQueue, type QueuedHits, RECORD } from './hit-queue.js'
import { ImpulseSums } from './impulse-sums.js'
import { type Hit, type HitListener, type ImpulseListener, MAX_HITS } from './params.js'
import type { ContactReport, ContactReporter, Recipient } from './reporter.js'

export interface Listeners {
  readonly hits: readonly ModuleSnapshot[]
  readonly impulses: readonly ModuleSnapshot[]
}

/** A hit carries its normal times its speed, so that is never less than this. */
const MIN_SPEED = 1e-12

/** A module's place among some listeners. In a loop over modules, only the shader knows which it is. */
function placeAmong(listeners: readonly ModuleSnapshot[], module: ModuleSnapshot): Uint {
  if (!module.row) return uint(listeners.findIndex(({ ordinal }) => ordinal === module.ordinal))
  const own = ordinalOf(module).toVar()
  return listeners.reduce<Uint>((sum, { ordinal }) => sum.add(uint(own.greaterThan(uint(ordinal)))), uint(0)).toVar()
}

const maxHitsOf = ({ instance }: ModuleSnapshot): number => instance.values.maxHits as number

/** Takes one program's contacts from its stages to the app's listeners. No frame waits for them. */
export class ContactReports implements ContactReporter {
  readonly passes: readonly CompiledPass[]
  readonly #pool: ParticlePool
  readonly #listeners: Listeners
  /** The records that each listener has room for. */
  readonly #room = new Capacity(1, MAX_HITS)
  readonly #memory: KernelList
  readonly #clearing: KernelList
  #hits: HitQueue | undefined
  #impulses: ImpulseSums | undefined
  #holds: 'nothing' | 'news' | 'silent contacts' = 'nothing'
  /** Settles when all reads so far have been delivered, in their order. */
  #delivered: Promise<unknown> = Promise.resolve()

  /** `notes` are the attributes that contacts wait in until their step has ended. */
  constructor(pool: ParticlePool, listeners: Listeners, isAtomic: boolean, notes: readonly string[]) {
    const [{ backend, storage, plan }, hits, impulses] = [pool, listeners.hits.length, listeners.impulses.length]
    this.#pool = pool
    this.#listeners = listeners
    const own = (this.#clearing = new KernelList(backend, () => {}))
    this.#memory = new KernelList(backend, (sequence) => {
      if (hits > 0 && isAtomic) this.#hits = new AtomicHits(sequence, hits, this.#room)
      else if (hits > 0) this.#hits = new GatheredHits(sequence, own, pool, hits, this.#room)
      if (impulses > 0) this.#impulses = new ImpulseSums(sequence, own, pool, impulses)
      const writes = slotsOf(plan.layout, notes)
      if (writes.length === 0) return
      sequence.add(
        backend.createKernel({
          name: 'forget contacts',
          target: storage,
          writes,
          body: (_index, store) => writes.forEach((slot) => store(slot, vec4(0))),
        }),
      )
    })
    this.passes = this.#memory.kernels.splice(0).map((kernel) => ({ ...accessOf(PARTICLES), kernel }))
  }

  note(scope: StageScope, module: ModuleSnapshot, { point, velocityChange, hit }: ContactReport): void {
    const { registers } = scope
    const space = registers.instance?.toSimulation()
    if (hit && module.variants.onHit) {
      If(hit.when, () => {
        const impact = hit.normal.mul(hit.speed.max(MIN_SPEED)).toVar()
        const placed = space && space.normalFromLocal(hit.normal).mul(space.vectorFromLocal(impact).length()).toVar()
        const listener = placeAmong(this.#listeners.hits, module)
        this.#hits!.add(registers, listener, (space?.pointFromLocal(point) ?? point).toVar(), placed ?? impact)
      })
    }
    if (!module.variants.onImpulse) return
    const given = velocityChange.mul(registers.float('mass').negate()).toVar()
    If(given.dot(given).greaterThan(0).and(isFiniteNode(given)), () => {
      const own = [given, point.sub(scope.transform(module).position)]
      const [linear, arm] = own.map((vector) => (space?.vectorFromLocal(vector) ?? vector).toVar())
      this.#impulses!.add(registers, placeAmong(this.#listeners.impulses, module), linear!, arm!.cross(linear!).toVar())
    })
  }

  begin(list: PassList, isSilent: boolean): void {
    if (this.#holds === 'news' && !isSilent) return
    // A write through the queue would overtake the dispatches that have not been sent.
    if (this.#holds !== 'nothing') gpuContextOf(this.#pool.backend.renderer).flush()
    this.#holds = isSilent ? 'silent contacts' : 'news'
    this.#room.growTo(Math.max(0, ...this.#listeners.hits.map(maxHitsOf)))
    for (const each of [this.#hits, this.#impulses]) each?.clear(list)
  }

  deliver({ object, builder, instances }: Recipient): Promise<void> | undefined {
    if (this.#holds !== 'news') return undefined
    this.#holds = 'nothing'
    const { backend, plan, globals } = this.#pool
    gpuContextOf(backend.renderer).flush()
    const toWorld = new Matrix3()
    object.updateWorldMatrix(true, false)
    if ((plan.instancing ?? globals.tree.space) === 'local') toWorld.setFromMatrix4(object.matrixWorld)
    const bySlot = instances?.states.map((state) => state?.object as InstanceObject | undefined)
    const reads = Promise.all([this.#hits?.read(), this.#impulses?.totals.read(), this.#delivered])
    const delivered = reads.then(([hits, totals]) => {
      if (builder.isDisposed) return
      if (hits) this.#listeners.hits.forEach((module, i) => this.#tellHits(module, i, hits, bySlot))
      if (totals) this.#listeners.impulses.forEach((module, i) => tellImpulse(module, totals.subarray(8 * i), toWorld))
    })
    this.#delivered = Promise.allSettled([delivered])
    return delivered
  }

  dispose(): void {
    for (const each of [this.#clearing, this.#memory]) each.dispose()
  }

  #tellHits(module: ModuleSnapshot, place: number, queued: QueuedHits, bySlot?: (InstanceObject | undefined)[]): void {
    const [{ counts, records }, { instance }, { count: perInstance }] = [queued, module, this.#pool.plan]
    const [count, room, hits] = [counts[place]!, Math.floor(records.length / RECORD / counts.length), [] as Hit[]]
    if (count === 0 || !instance.host) return
    for (let nth = 0, most = maxHitsOf(module); nth < Math.min(count, room) && hits.length < most; nth++) {
      const at = RECORD * (place * room + nth)
      const [normal, poolId] = [new Vector3().fromArray(records, at + 4), records[at + 3]!]
      const speed = normal.length()
      if (speed === 0) continue
      const position = new Vector3().fromArray(records, at)
      const hit: Hit = { id: poolId % perInstance, position, normal: normal.divideScalar(speed), speed }
      hits.push(bySlot ? { ...hit, instance: bySlot[Math.floor(poolId / perInstance)] } : hit)
    }
    instance.guard.call('onHit', () => (instance.values.onHit as HitListener | null)?.(hits, count - hits.length))
  }
}

function tellImpulse({ instance }: ModuleSnapshot, totals: ArrayLike<number>, toWorld: Matrix3): void {
  const [linear, angular] = [new Vector3().fromArray(totals), new Vector3().fromArray(totals, 4)]
  if (linear.lengthSq() + angular.lengthSq() === 0 || !instance.host) return
  // A cross product goes by the cofactors.
  angular.applyMatrix3(toWorld.clone().invert().transpose()).multiplyScalar(toWorld.determinant())
  const impulse = { linear: linear.applyMatrix3(toWorld), angular }
  instance.guard.call('onImpulse', () => (instance.values.onImpulse as ImpulseListener | null)?.(impulse))
}
