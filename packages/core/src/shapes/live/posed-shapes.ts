import { float, uniform } from 'three/tsl'
import { Matrix4, type Node, type Object3D, Vector2 } from 'three/webgpu'
import type { Backend } from '../../gpu/backend.js'
import { Capacity } from '../../gpu/capacity.js'
import { type ComputedTable, computedTable } from '../../gpu/computed-table.js'
import { gpuContextOf } from '../../gpu/context.js'
import { FloatTable } from '../../gpu/float-table.js'
import type { Sweep, Viewer } from '../../params/param.js'
import type { BakedCloud, LiveShapes } from '../point-cloud.js'
import { fillCorners, PosedPoints } from './posed-points.js'
import type { Piece, Rig } from './rig.js'
import { fillRest, JOINT, MAX_TEXELS, skinnedTexel, texelsOfPose } from './skinning.js'

/** Less of a motion than this is left by the rounding of a time. */
const MIN_LAG = 1e-3

const [toModule, matrix] = [new Matrix4(), new Matrix4()]

/** Before each run of steps, one pass skins the vertices of some live shapes. */
export class PosedShapes implements LiveShapes {
  readonly #corners = new FloatTable()
  readonly #rest = new FloatTable()
  readonly #pose = new FloatTable()
  /** When the shapes reach their pose, and how long they have taken from the one before. */
  readonly #motion = uniform(new Vector2())
  #pieces: readonly Piece[] = []
  readonly #isReadByAll: boolean
  #shapes = 0
  #texels = 2
  #gpu: { backend: Backend; length: Capacity; vertices: ComputedTable; points: PosedPoints } | undefined
  #place: { viewer: Viewer; module: Object3D } | undefined
  /** The pose of the last run, and the time of its frame. */
  #last: { pose: Float64Array; time: number } | undefined

  constructor(isReadByAll: boolean) {
    this.#isReadByAll = isReadByAll
  }

  set(clouds: readonly (BakedCloud | null)[]): void {
    const rigs = clouds.map((cloud) => cloud?.live?.rig as Rig | undefined)
    fillCorners(this.#corners, rigs)
    this.#shapes = rigs.findLastIndex(Boolean) + 1
    const present = rigs.filter((rig) => rig !== undefined)
    fillRest(this.#rest, present)
    this.#pieces = present.flatMap(({ pieces }) => pieces)
    this.#pose.reserve(this.#pieces.reduce((sum, piece) => sum + texelsOfPose(piece), 1))
    this.#texels = Math.max(
      2,
      present.reduce((sum, { vertices }) => sum + vertices.length, 0),
    )
    this.#last = undefined
  }

  follow(viewer: Viewer, module: Object3D): void {
    this.#place ??= { viewer, module }
  }

  attach(backend: Backend): void {
    if (this.#gpu) return
    const length = new Capacity(this.#texels, MAX_TEXELS)
    const pace = (): Node<'float'> => this.#motion.y.sign().div(this.#motion.y.max(1e-9))
    const vertices = computedTable(backend, length, (index) => skinnedTexel(this.#rest, this.#pose, pace(), index))
    this.#gpu = {
      backend,
      length,
      vertices,
      points: new PosedPoints(backend, this.#corners, vertices, this.#isReadByAll),
    }
  }

  /** The pose in the simulation's space. One that is not finite leaves the shapes where they were. */
  followed(): Float64Array {
    const pose = new Float64Array(this.#pieces.reduce((sum, { joints, morphs }) => sum + 16 * joints + morphs, 0))
    if (!this.#place) return pose
    const { viewer } = this.#place
    this.#pieces.reduce((first, piece) => piece.writePose((...args) => viewer.locate(...args), pose, first), 0)
    return pose.every(Number.isFinite) ? pose : (this.#last?.pose ?? pose.fill(0))
  }

  sweep(run?: Sweep): void {
    if (!this.#gpu || !this.#place || this.#pieces.length === 0) return
    const [{ backend, length, vertices, points }, pose, last] = [this.#gpu, this.followed(), this.#last]
    const { time: start = NaN, epoch: { timeStep = 0 } = {} } = run?.clock ?? {}
    // A frame may end after its last step. Of manual steps, the first takes all of the motion.
    const time = start + timeStep * (run?.stride ? run.steps + run.tail / run.stride : 1)
    const since = run?.stride && last && last.time >= start && last.time < time ? last.time : start
    this.#motion.value.set(time || 0, time - since || 0)
    this.#last = { pose, time: run?.stride ? time : NaN }

    // Dispatches that have not been sent would see what the tables are about to hold.
    gpuContextOf(backend.renderer).flush()
    this.#writePose(pose, (run && last?.pose) ?? pose)
    length.growTo(this.#texels)
    backend.run([vertices.kernel, ...points.kernelsFor(this.#shapes, run?.program.pool?.storage.capacity.value ?? 0)])
  }

  pointOf(shape: Node<'uint'>, nth: Node<'uint'>): ReturnType<LiveShapes['pointOf']> {
    return this.#gpu!.points.pointOf(shape, nth)
  }

  lagAt(time: Node<'float'>): Node<'float'> {
    const { x: end, y: duration } = this.#motion
    const lag = end.sub(time).toVar()
    return lag.mul(float(lag.greaterThan(duration.mul(MIN_LAG))))
  }

  dispose(): void {
    for (const each of [this.#gpu?.vertices, this.#gpu?.points, this.#corners, this.#rest, this.#pose]) each?.dispose()
    this.#gpu = this.#place = this.#last = undefined
  }

  #writePose(now: Float64Array, before: Float64Array): void {
    const [{ viewer, module }, { data }] = [this.#place!, this.#pose]
    viewer.locate(module, toModule).invert()
    let [from, at] = [0, 0]
    for (const piece of this.#pieces) {
      for (let joint = 0; joint < piece.joints; joint++, from += 16) {
        ;[now, before].forEach((pose, nth) => {
          const { elements } = matrix.fromArray(pose, from).premultiply(toModule).transpose()
          data.set(elements.slice(0, 12), 4 * (at + JOINT * joint + 3 * nth))
        })
      }
      const list = at + JOINT * piece.joints
      let count = 0
      for (let nth = 0; nth < piece.morphs; nth++, from++)
        if (now[from] !== 0 || before[from] !== 0) data.set([nth, now[from]!, before[from]!], 4 * (list + ++count))
      data[4 * list] = count
      at += texelsOfPose(piece)
    }
    this.#pose.commit()
  }
}
