import { uint } from 'three/tsl'
import { Frustum, Matrix4, Sphere } from 'three/webgpu'
import type { Camera, Node, Object3D } from 'three/webgpu'
import type { Drawing } from '../../module/drawing.js'
import { ParticleMesh } from '../../render/particle-mesh.js'
import type { RenderContext } from '../../render/render-context.js'
import type { Uint } from '../../tsl/dynamic.js'
import type { Culler, IndexList } from '../draw-lists.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import { RowWriter } from '../tables/row-layout.js'

/** Bounds are a few frames old, and a later burst may reach farther than any particle that they saw. */
const MARGIN = 1.5

const [frustum, toClip, sphere] = [new Frustum(), new Matrix4(), new Sphere()]

/**
 * Frustum culling of instances, for one drawing. Texel `i` is `(the slot of the i-th that is drawn, 1 if slot i is drawn)`.
 * Within a frame the list only grows: a draw that is recorded and not yet sent sees what later cameras have added.
 */
export class InstanceCuller implements IndexList, Culler {
  readonly byId: IndexList['byId']
  /** Counts the uploads. */
  version = 0
  readonly #pool: ParticlePool
  readonly #writer = new RowWriter()
  readonly #isPlaceable: boolean
  #drawing: Drawing | undefined
  #isListed = new Uint8Array(0)
  #listed: number[] = []

  constructor(pool: ParticlePool, render: RenderContext, byId: IndexList['byId']) {
    this.byId = byId
    this.#pool = pool
    // Bounds know nothing of what a look stage does.
    this.#isPlaceable = !pool.plan.modules.some(({ usage }) =>
      usage.look?.some(({ writes }) => writes.has('position') || writes.has('size')),
    )
    render.beforeDraw((_scene, camera, object) => this.needsBounds && this.#list(camera, object))
    render.onDispose(() => this.#writer.table.dispose())
  }

  /** What casts shadows may be seen from off screen. */
  get needsBounds(): boolean {
    const { object } = this.#drawing!
    return this.#isPlaceable && this.#drawing!.reach !== undefined && object.visible && !object.castShadow
  }

  follow(drawing: Drawing): this {
    this.#drawing = drawing
    const { object } = drawing
    if (this.#pool.backend.maxWorkgroupSize || !(object instanceof ParticleMesh) || !drawing.repeats) return this
    this.#pool.instances!.slots.follow({
      resize: (slots) => {
        this.#drawRange(slots)
        object.splitDraws()
      },
    })
    return this
  }

  beginFrame(): void {
    const { length } = this.#pool.instances!.members
    this.#isListed = length === this.#isListed.length ? this.#isListed.fill(0) : new Uint8Array(length)
    this.#listed = []
    if (!this.needsBounds) this.#list()
  }

  at(nth: Uint): Uint {
    const count = uint(Math.max(1, this.#pool.plan.count))
    const rank = nth.div(count).toVar()
    return uint(this.#writer.table.load(rank).x).sub(rank).mul(count).add(nth)
  }

  shows({ instance }: ParticleRegisters): Node<'bool'> {
    return this.#writer.table.load(instance!.slot).y.greaterThan(0)
  }

  /** Adds the instances that a camera sees; without one, all that are shown. */
  #list(camera?: Camera, object?: Object3D): void {
    const { instances, plan, globals } = this.#pool
    const { members, slots } = instances!
    const [listed, isListed, writer] = [this.#listed, this.#isListed, this.#writer]
    const culls = camera && !('isArrayCamera' in camera)
    if (culls) {
      toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(object!.matrixWorld)
      frustum.setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth)
    }
    for (let slot = 0; slot < isListed.length; slot++) {
      const member = members[slot]
      if (!member?.isShown || isListed[slot]) continue
      const { bounds, matrix } = member
      if (culls && bounds) {
        const travelled = bounds.speed * Math.max(0, globals.time.value - bounds.time)
        const radius = MARGIN * (bounds.radius + travelled + this.#drawing!.reach!(bounds.size, bounds.speed))
        sphere.center.setFromMatrixPosition(matrix)
        sphere.radius = plan.instancing === 'local' ? radius * matrix.getMaxScaleOnAxis() : radius
        // A particle that is not finite hides nothing.
        if (radius < Infinity && !frustum.intersectsSphere(sphere)) continue
      }
      isListed[slot] = 1
      listed.push(slot)
    }
    writer.table.reserve(slots.value)
    for (let i = 0; i < slots.value; i++) writer.put(i, listed[i] ?? 0, isListed[i])
    if (writer.commit()) this.version++
    this.#drawRange(listed.length)
  }

  #drawRange(instances: number): void {
    const { repeats } = this.#drawing!
    const count = instances * this.#pool.plan.count
    if (repeats?.vertices) repeats.geometry.setDrawRange(0, count * repeats.vertices)
    else if (repeats) Object.assign(repeats.geometry, { instanceCount: count })
  }
}
