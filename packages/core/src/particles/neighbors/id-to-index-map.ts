import { uint, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DerivedResource, PassList } from '../../compiler/pass-list.js'
import type { Backend, DeviceArray, Kernel, Storage } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { lanesOf, typed } from '../../tsl/dynamic.js'
import { ORDER, PARTICLES } from '../attributes.js'
import type { InstanceTable } from '../instancing/instance-table.js'
import type { ParticlePlan } from '../plan.js'

/** The memory for a read of up to this many particles is kept for the next. */
const MAX_KEPT = 2 ** 18

/** The parts of a pool that the map is made from. */
interface Mapped {
  readonly backend: Backend
  readonly storage: Storage
  readonly plan: ParticlePlan
  readonly instances: InstanceTable | null
}

/** Says where the sort has put each id. */
export class IdToIndexMap implements DerivedResource {
  readonly domain = PARTICLES
  readonly sources = [ORDER]
  readonly sequence: KernelList
  #places!: DeviceArray<'uint'>
  readonly #storage: Storage

  readonly #start = uniform(0, 'uint')

  /** The latest read's particles in id order, and the kernel that puts each slot there. */
  #excerpt: { array: DeviceArray; kernels: Map<number, Kernel> } | null = null

  constructor({ backend, storage, plan, instances }: Mapped) {
    const id = plan.layout.get('id')!
    this.#storage = storage

    this.sequence = new KernelList(backend, (sequence) => {
      const idAt = (index: Node<'uint'>): Node<'uint'> => {
        const own = uint(typed<'float'>(lanesOf(storage.load(id.slot, index), id.lane, 1)))
        return instances ? own.add(instances.rowAt(index).first) : own
      }
      this.#places = sequence.array('uint', storage.capacity, true)
      sequence.add(sequence.backend.createInverse('find ids', this.#places, idAt))
    })
  }

  refresh(list: PassList): void {
    list.enqueue(this.sequence.kernels)
  }

  indexOf(id: Node<'uint'>): Node<'uint'> {
    return this.#places.load(id)
  }

  indexForDrawing(id: Node<'uint'>): Node<'uint'> {
    return this.#places.loadForDrawing(id)
  }

  /** As `readSlot`, but by id. The map must be up to date. */
  async read(slot: number, start: number, count: number): Promise<Float32Array> {
    const { backend } = this.sequence
    if (this.#excerpt?.array.length !== count) this.#dropExcerpt()
    const { array, kernels } = (this.#excerpt ??= { array: backend.createArray('vec4', count), kernels: new Map() })
    const byId = (index: Node<'uint'>): Node => this.#storage.load(slot, this.indexOf(index.add(this.#start)).toVar())
    const kernel = kernels.get(slot) ?? backend.createFill('read', array, byId)
    kernels.set(slot, kernel)

    this.#start.value = start
    backend.run([kernel])
    const reading = array.read()
    if (count > MAX_KEPT) this.#dropExcerpt()
    return (await reading) as Float32Array
  }

  dispose(): void {
    this.#dropExcerpt()
    this.sequence.dispose()
  }

  #dropExcerpt(): void {
    for (const kernel of this.#excerpt?.kernels.values() ?? []) kernel.dispose()
    this.#excerpt?.array.dispose()
    this.#excerpt = null
  }
}
