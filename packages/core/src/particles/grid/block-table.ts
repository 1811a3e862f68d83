import { atomicAdd, atomicLoad, atomicStore, Break, If, uint } from 'three/tsl'
import type { DeviceArray, Workgroups } from '../../gpu/backend.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { claim } from '../../gpu/primitives/wide-atomics.js'
import { typed, type Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { pcgHash } from '../../tsl/hash.js'

const MAX_PROBES = 48
/** A block links to itself and to the seven after it along the axes. */
const LINKS = 8

/** A hash table of keys, with linear probing. A key's slot is its block's place in memory, and `slots` stands for none. */
export class BlockTable {
  readonly slots: number
  readonly #workgroups: Workgroups
  /** The keys, then whether one has ever found no room, then the links, then the list of `usedAt`. */
  readonly #words: DeviceArray<'uint'>

  /** Appends the kernel that empties it. */
  constructor(sequence: KernelList, workgroups: Workgroups, slots: number) {
    this.slots = slots
    this.#workgroups = workgroups
    this.#words = sequence.array('uint', (2 + LINKS) * slots + 2)
    const body = (group: Uint, thread: Uint): void => {
      const slot = group.mul(uint(128)).add(thread).toVar()
      If(slot.equal(uint(0)), () => void this.usedAt(slot).assign(uint(0)))
      If(slot.lessThan(uint(slots)), () => void this.keyAt(slot).assign(uint(0)))
    }
    sequence.add(workgroups.createKernel({ name: 'grid: clear', groups: Math.ceil(slots / 128), size: 128, body }))
  }

  async hasOverflowed(): Promise<boolean> {
    return (await this.#words.read(this.slots, 1))[0] !== 0
  }

  keyAt(slot: Uint): Uint {
    return this.#words.load(slot)
  }

  /** Entry 0 says how many slots have a key. The next ones are those slots. */
  usedAt(entry: Uint): Uint {
    return this.#words.load(this.#placeOf(entry))
  }

  linkOf(slot: Uint, octant: Uint): Uint {
    return this.#words.load(
      slot
        .mul(uint(LINKS))
        .add(octant)
        .add(uint(this.slots + 1)),
    )
  }

  find(key: Uint): Uint {
    return this.#probe(key, (slot) => this.keyAt(slot).toVar())
  }

  /** `keyAt`, for a kernel that inserts. */
  #loadKey(slot: Uint): Uint {
    return typed<'uint'>(atomicLoad(this.#workgroups.atomic(this.#words, slot))).toVar()
  }

  insert(given: Uint): Uint {
    const key = given.toVar()
    const found = this.#probe(key, (slot) => {
      const present = this.#loadKey(slot)
      For(0, MAX_PROBES, () => {
        If(present.notEqual(uint(0)), () => void Break())
        If(claim(this.#workgroups.atomic(this.#words, slot), key), () => {
          const before = typed<'uint'>(
            atomicAdd(this.#workgroups.atomic(this.#words, this.#placeOf(uint(0))), uint(1)),
          ).toVar()
          atomicStore(this.#workgroups.atomic(this.#words, this.#placeOf(before.add(uint(1)))), slot)
        })
        present.assign(this.#loadKey(slot))
      })
      return present
    })
    If(found.equal(uint(this.slots)), () => void atomicStore(this.#workgroups.atomic(this.#words, found), uint(1)))
    return found
  }

  #placeOf(entry: Uint): Uint {
    return entry.add(uint((1 + LINKS) * this.slots + 1))
  }

  #probe(given: Uint, keyIn: (slot: Uint) => Uint): Uint {
    const key = given.toVar()
    const [found, start] = [uint(this.slots).toVar(), pcgHash(key).shiftRight(uint(1)).toVar()]
    For(0, MAX_PROBES, (probe) => {
      const slot = start.add(probe).mod(uint(this.slots)).toVar()
      const present = keyIn(slot)
      If(present.equal(key), () => void found.assign(slot))
      If(present.equal(key).or(present.equal(uint(0))), () => void Break())
    })
    return found
  }
}
