// Lists that say which particle each index of a drawing shows. The builder imports this file only when it may be needed.
import { If, select, uint, uniform } from 'three/tsl'
import { Matrix4, Vector3 } from 'three/webgpu'
import type { Camera, Node, Object3D } from 'three/webgpu'
import type { DeviceArray, Kernel } from '../gpu/backend.js'
import { KernelList } from '../gpu/kernel-list.js'
import { scan } from '../gpu/primitives/scan.js'
import { bitsOf, sortableBits } from '../gpu/primitives/sort-keys.js'
import { sort } from '../gpu/primitives/sort.js'
import type { Drawing } from '../module/definition.js'
import type { Easel } from '../render/easel.js'
import { withRendererState } from '../render/renderer-state.js'
import { maxUint, minUint } from '../tsl/dynamic.js'
import type { Uint } from '../tsl/dynamic.js'
import { interpolate } from './appearance.js'
import { loadParticle } from './kernels/load.js'
import type { Program } from './program.js'
import type { GlobalUniforms } from './shared.js'

type Switch = Node<'float'> & { value: number }

export interface IndexList {
  /** Whether it lists ids, and not places in memory. */
  readonly byId: Switch
  at(nth: Uint): Uint
}

type Repeats = NonNullable<Drawing['repeats']>

function beforeEachDraw(object: Object3D, work: (camera: Camera) => void): void {
  const own = object.onBeforeRender.bind(object)
  object.onBeforeRender = (...args) => {
    work(args[2])
    own(...args)
  }
}

export function verticesOf({ geometry, vertices }: Repeats): number {
  return vertices ?? (geometry.index ?? geometry.getAttribute('position')).count
}

function indexOf({ neighbors }: Program, byId: Switch, nth: Uint): Uint {
  const index = nth.toVar()
  const idMap = neighbors?.idMap
  if (idMap) If(byId.greaterThan(0), () => void index.assign(idMap.indexOf(nth)))
  return index
}

/** The living particles in their order, and draws that end with the last of them. */
export class LiveList implements IndexList {
  readonly byId = uniform(0)
  readonly #program: Program
  readonly #sequence: KernelList
  #ranks!: DeviceArray<'uint'>
  #list!: DeviceArray<'uint'>
  #state = ''
  #isWatched = false

  constructor(program: Program, globals: GlobalUniforms) {
    const { backend, plan, storage } = program
    const { count } = plan
    this.#program = program
    this.#sequence = new KernelList(backend, (sequence) => {
      const ranks = (this.#ranks = sequence.fill('list: find the living', sequence.array('uint', count), (nth) => {
        const index = indexOf(program, this.byId, nth)
        return uint(loadParticle(plan, globals, index, (slot) => storage.load(slot, index)).alive)
      }))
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
      sequence.add(backend.createInverse('list: the living first', this.#list, placeOf))
    })
  }

  at(nth: Uint): Uint {
    return this.#list.loadForDrawing(nth)
  }

  limit(object: Object3D, repeats: Repeats): void {
    const vertices = uint(verticesOf(repeats))
    const counts = () => {
      const living = this.#ranks.load(uint(this.#ranks.length - 1))
      return repeats.vertices === undefined
        ? { vertices, instances: living }
        : { vertices: living.mul(vertices), instances: uint(1) }
    }
    this.#sequence.add(this.#program.backend.workgroups!.createDrawCount(repeats.geometry, counts))
    beforeEachDraw(object, () => {
      this.#program.backend.run(this.#due())
      this.#isWatched = true
    })
  }

  /** Kernels to go with a step's, which saves a submit. There are none unless the last list was drawn. */
  ahead(): readonly Kernel[] {
    const kernels = this.#isWatched ? this.#due() : []
    this.#isWatched = false
    return kernels
  }

  dispose(): void {
    this.#sequence.dispose()
  }

  #due(): readonly Kernel[] {
    const state = [this.#program.stepper().version, this.byId.value].join()
    const isStale = state !== this.#state
    this.#state = state
    return isStale ? this.#sequence.kernels : []
  }
}

/** The particles from far to near, and then the dead. It sorts just before each draw, for the camera of that draw. */
export class DepthOrder implements IndexList {
  readonly byId: Switch
  readonly #sequence: KernelList
  #list!: DeviceArray<'uint'>

  constructor({ program, globals, renderer }: Easel, object: Object3D, byId: Switch) {
    const { count } = program.plan
    const toDepth = uniform(new Vector3())
    this.byId = byId
    this.#sequence = new KernelList(program.backend, (sequence) => {
      const keys = sequence.fill('depth: find keys', sequence.array('uint', count), (nth) => {
        const index = indexOf(program, byId, nth)
        const { registers, alive } = interpolate(program.plan, globals, index, (slot) =>
          program.storage.load(slot, index),
        )
        const key = sortableBits('float', bitsOf('float', registers.vec3('position').dot(toDepth)).toVar())
        return select(alive, minUint(key, 2 ** 32 - 2), uint(2 ** 32 - 1))
      })
      const values = (this.#list = sequence.array('uint', count, true))
      sort(sequence, { keys, values, bits: 32, numbered: true })
      // The sort writes past the copy that some devices draw from.
      if (program.backend.workgroups) sequence.fill('depth: publish', values, (nth) => values.load(nth))
    })

    const toView = new Matrix4()
    let state = ''
    beforeEachDraw(object, (camera) => {
      const { elements } = toView.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld)
      toDepth.value.set(elements[2], elements[6], elements[10])
      const now = [program.stepper().version, globals.lag.value, byId.value, ...toDepth.value].join()
      if (now !== state) withRendererState(renderer, () => this.#sequence.run())
      state = now
    })
  }

  at(nth: Uint): Uint {
    return this.#list.loadForDrawing(nth)
  }

  dispose(): void {
    this.#sequence.dispose()
  }
}
