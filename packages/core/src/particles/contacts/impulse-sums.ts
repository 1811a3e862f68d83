// A particle notes what it gives each listener in attributes, and a segmented reduction adds that up after each step.
import { float, If, select, uint, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { PassList } from '../../compiler/pass-list.js'
import type { DeviceArray, Kernel } from '../../gpu/backend.js'
import type { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { typed, type Uint } from '../../tsl/dynamic.js'
import { While } from '../../tsl/while-loop.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'

/** For two listeners in a step: `(linear, listener + 1)` and `(angular, 0)`. What a third gets goes to the second. */
export const IMPULSE_NOTES = [
  ['#linear 0', '#angular 0'],
  ['#linear 1', '#angular 1'],
] as const

/** The elements that one thread adds. */
const FOLD = 32

type Term = (segment: Uint, index: Uint) => Node<'vec4'>

/** Adds `length` terms to each element of `totals`. */
function addSegments(sequence: KernelList, totals: DeviceArray<'vec4'>, length: Capacity, term: Term): void {
  const parts = length.map((each) => Math.max(1, Math.ceil(each / FOLD)))
  const sumOf = (part: Uint): Node<'vec4'> => {
    const [segment, index, sum] = [part.div(parts.node).toVar(), part.mod(parts.node).toVar(), vec4(0).toVar()]
    While(index.lessThan(length.node), () => {
      sum.addAssign(term(segment, index))
      index.addAssign(parts.node)
    })
    return sum
  }
  if (parts.max === 1) return void sequence.fill('add impulses', totals, (i) => sumOf(i).add(totals.load<'vec4'>(i)))
  const all = parts.map((each) => each * totals.length)
  const sums = sequence.derive('sum impulses', 'vec4', all, sumOf)
  addSegments(sequence, totals, parts, (segment, index) => sums.load(segment.mul(parts.node).add(index)))
}

export class ImpulseSums {
  /** The linear and the angular impulse of each listener. */
  readonly totals: DeviceArray<'vec4'>
  readonly #clearing: Kernel

  /** Appends the reduction to `sequence`. `own` gets the kernel that `clear` runs. */
  constructor(sequence: KernelList, own: KernelList, { storage, plan }: ParticlePool, listeners: number) {
    this.totals = sequence.array('vec4', 2 * listeners)
    own.add((this.#clearing = own.backend.createFill('clear impulses', this.totals, () => vec4(0))))
    addSegments(sequence, this.totals, storage.capacity, (segment, particle) => {
      const [sum, load] = [vec3(0).toVar(), (name: string) => storage.load(plan.layout.get(name)!.slot, particle)]
      for (const [linearName, angularName] of IMPULSE_NOTES) {
        const linear = load(linearName).toVar()
        If(linear.w.equal(float(segment.div(uint(2))).add(1)), () => {
          sum.addAssign(select(segment.mod(uint(2)).equal(uint(0)), linear.xyz, load(angularName).xyz))
        })
      }
      return vec4(sum, 0)
    })
  }

  /** In a stage. */
  add(registers: ParticleRegisters, listener: Uint, linear: Node<'vec3'>, angular: Node<'vec3'>): void {
    const [first, second] = IMPULSE_NOTES.map((names) => names.map((name) => typed<'vec4'>(registers.get(name))))
    const mark = float(listener).add(1).toVar()
    const addTo = (note: Node<'vec4'>[]) => (): void => {
      note[0]!.addAssign(vec4(linear, mark.mul(float(note[0]!.w.equal(0)))))
      note[1]!.addAssign(vec4(angular, 0))
    }
    If(first![0]!.w.equal(0).or(first![0]!.w.equal(mark)), addTo(first!)).Else(addTo(second!))
  }

  clear(list: PassList): void {
    list.enqueue([this.#clearing])
  }
}
