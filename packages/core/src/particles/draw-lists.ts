// Lists that say which particle each index of a drawing shows.
import { If, select, uint } from 'three/tsl'
import { type ArrayCamera, Matrix4, type Node, type Object3D, Vector3 } from 'three/webgpu'
import type { DerivedResource, PassList } from '../compiler/pass-list.js'
import type { DeviceArray } from '../gpu/backend.js'
import type { Capacity } from '../gpu/capacity.js'
import { KernelList } from '../gpu/kernel-list.js'
import { scan } from '../gpu/primitives/scan.js'
import { sortableFloat } from '../gpu/primitives/sort-keys.js'
import { sort } from '../gpu/primitives/sort.js'
import type { Drawing } from '../module/drawing.js'
import { keepCamerasApart } from '../render/per-camera.js'
import type { RenderContext } from '../render/render-context.js'
import { withRendererState } from '../render/renderer-state.js'
import { maxUint, minUint, typed, type Uint } from '../tsl/dynamic.js'
import { inputUniform } from '../tsl/inputs.js'
import { inSimulation, interpolate } from './appearance.js'
import { ORDER, PARTICLES } from './attributes.js'
import type { ParticleRegisters } from './particle-registers.js'
import type { ParticlePool } from './pool.js'

type Switch = Node<'float'> & { value: number }

export interface IndexList {
  /** Whether it lists ids, and not places in memory. */
  readonly byId: Switch
  at(nth: Uint): Uint
}

/** What chooses the instances that a drawing shows. */
export interface Culler {
  readonly version: number
  shows(registers: ParticleRegisters): Node<'bool'>
}

type Repeats = NonNullable<Drawing['repeats']>

export function verticesOf({ geometry, vertices }: Repeats): number {
  return vertices ?? (geometry.index ?? geometry.getAttribute('position')).count
}

function indexOf({ idMap }: ParticlePool, byId: Switch, nth: Uint): Uint {
  const index = nth.toVar()
  if (idMap) If(byId.greaterThan(0), () => void index.assign(idMap.indexOf(nth)))
  return index
}

/** The living particles in their order, and draws that end with the last of them. */
export class LiveList implements IndexList, DerivedResource {
  readonly domain = PARTICLES
  readonly sources = ['age', 'lifetime', ORDER]
  readonly byId = inputUniform(0)
  readonly #passList: PassList
  readonly #sequence: KernelList
  #ranks!: DeviceArray<'uint'>
  #list!: DeviceArray<'uint'>
  #wasDrawn = false

  constructor(pool: ParticlePool, passList: PassList) {
    const { count } = pool.plan
    this.#passList = passList
    this.#sequence = new KernelList(pool.backend, (sequence) => {
      const ranks = (this.#ranks = sequence.derive('list: find the living', 'uint', count, (nth) =>
        uint(pool.load(indexOf(pool, this.byId, nth)).alive),
      ))
      scan(sequence, ranks, ranks, { inclusive: true })
      this.#list = sequence.array('uint', count, true)
      const placeOf = (nth: Uint): Uint => {
        const rank = ranks.load(nth).toVar()
        const before = ranks.load(maxUint(nth, 1).sub(uint(1))).mul(minUint(nth, 1))
        return select(
          rank.greaterThan(before),
          rank.sub(uint(1)),
          uint(count - 1)
            .sub(nth)
            .add(rank),
        )
      }
      sequence.add(sequence.backend.createInverse('list: the living first', this.#list, placeOf))
    })
  }

  at(nth: Uint): Uint {
    return this.#list.loadForDrawing(nth)
  }

  /** Ends a drawing's draws with the last live particle. */
  limit(render: RenderContext, repeats: Repeats): this {
    const vertices = uint(verticesOf(repeats))
    const counts = () => {
      const living = this.#ranks.load(uint(this.#ranks.length - 1))
      return repeats.vertices === undefined
        ? { vertices, instances: living }
        : { vertices: living.mul(vertices), instances: uint(1) }
    }
    this.#sequence.add(this.#sequence.backend.workgroups!.createDrawCount(repeats.geometry, counts))
    render.beforeDraw(() => {
      this.#passList.require(this).submit()
      this.#wasDrawn = true
    })
    return this
  }

  /** Sends its kernels with a step's, which saves a submit, if the last list was drawn. */
  requireIfDrawn(): void {
    if (this.#wasDrawn) this.#passList.require(this)
    this.#wasDrawn = false
  }

  inputs(): readonly unknown[] {
    return [this.byId.value]
  }

  refresh(list: PassList): void {
    list.enqueue(this.#sequence.kernels)
  }

  dispose(): void {
    this.#sequence.dispose()
  }
}

/** The particles from far to near, and then the dead. It sorts just before each draw, for the camera of that draw. */
export class DepthOrder implements IndexList {
  readonly byId: Switch
  #list!: DeviceArray<'uint'>

  constructor(
    pool: ParticlePool,
    passList: PassList,
    render: RenderContext,
    object: Object3D,
    { byId, count, culler }: { byId: Switch; count: Capacity; culler: Culler | null },
  ) {
    const toDepth = inputUniform(new Vector3())
    this.byId = byId
    const sorting = new KernelList(pool.backend, (sequence) => {
      const keys = sequence.derive('depth: find keys', 'uint', count, (nth) => {
        const { registers, alive } = interpolate(pool, indexOf(pool, byId, nth))
        const key = sortableFloat(typed<'vec3'>(inSimulation(registers)('position')!).dot(toDepth))
        return select(culler ? alive.and(culler.shows(registers)) : alive, minUint(key, 2 ** 32 - 2), uint(2 ** 32 - 1))
      })
      const values = (this.#list = sequence.array('uint', count, true))
      sort(sequence, { keys, values, bits: 32, numbered: true })
      // The sort writes past the copy that some devices draw from.
      if (sequence.backend.workgroups) sequence.fill('depth: publish', values, (nth) => values.load(nth))
    })

    const toView = new Matrix4()
    const order: DerivedResource = {
      domain: PARTICLES,
      sources: ['position', 'velocity', 'age', 'lifetime', ORDER],
      inputs: () => [pool.globals.lag.value, byId.value, culler?.version, pool.instances?.version, ...toDepth.value],
      refresh: (list) => list.enqueue(sorting.kernels),
    }
    render.onDispose(() => sorting.dispose())
    keepCamerasApart(render)
    render.beforeDraw((_scene, camera) => {
      const eye = (camera as Partial<ArrayCamera>).cameras?.[0] ?? camera
      const { elements } = toView.multiplyMatrices(eye.matrixWorldInverse, object.matrixWorld)
      toDepth.value.set(elements[2], elements[6], elements[10])
      withRendererState(render.renderer, () => passList.require(order).submit())
    })
  }

  at(nth: Uint): Uint {
    return this.#list.loadForDrawing(nth)
  }
}
