// This file is only imported for a simulation with a stage that calls `barnesHut`.
import { If, select, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DerivedResource, PassList } from '../../compiler/pass-list.js'
import type { DeviceArray } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { slotsOf } from '../../state/registers.js'
import type { Uint } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { matchesFilter } from '../attribute-reader.js'
import { ORDER, PARTICLES } from '../attributes.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import type { TracedCall } from '../schedule.js'
import { callStage, type StageScope } from '../stage-scope.js'
import { Octree } from './octree.js'

/** A tree takes four texels for each, and the smallest device has 2²⁴ in a texture. */
const MAX_BODIES = 2 ** 22
/** A walk costs about 1 / theta³. Above this many bodies theta has a floor, so that no step takes a GPU seconds. */
const FLOOR = { from: 2 ** 18, atMost: 0.25 }

/** What one call of `barnesHut` gives, for all particles. The walk is a kernel of its own, so that it runs in the tree's order. */
export class TreeSums implements DerivedResource {
  readonly domain = PARTICLES
  readonly sources = ['position', ORDER]
  readonly sequence: KernelList
  readonly #call: TracedCall
  #sums!: DeviceArray<'vec4'>

  constructor(pool: ParticlePool, call: TracedCall) {
    const { backend, plan, storage } = pool
    const [{ module, usage }, count, total] = [call, Math.max(1, plan.count), storage.capacity]
    const check = (bodies: number): void => {
      if (bodies > MAX_BODIES)
        throw new Error(
          `${module.instance.label}: a tree takes at most ${MAX_BODIES} particles, and there are ${bodies}.`,
        )
    }
    check(total.value)
    total.follow({ check, resize() {} })
    this.#call = call
    const slots = slotsOf(plan.layout, [...usage.reads, 'mass', 'age', 'lifetime'])
    const load = (index: Uint): ParticleRegisters => pool.load(index, { slots })
    const leastTheta = count > FLOOR.from ? FLOOR.atMost * Math.cbrt(count / MAX_BODIES) : 0

    const takesPart = (registers: ParticleRegisters): Node<'bool'> => {
      const position = registers.vec3('position')
      const { x, y, z } = position.abs()
      const isSound = isFiniteNode(position).and(x.max(y).max(z).lessThan(GPU_INFINITY)).and(registers.alive)
      return matchesFilter(registers.read, module)?.and(isSound) ?? isSound
    }
    this.sequence = new KernelList(backend, (sequence) => {
      const bodies = sequence.derive('tree: bodies', 'vec4', total, (index) => {
        const registers = load(index)
        // A particle without mass is in the tree too, since it feels the others.
        const mass = select(registers.float('mass').abs().lessThan(1e-30), 1e-30, registers.float('mass'))
        return select(takesPart(registers), vec4(registers.vec3('position'), mass), vec4(0))
      })
      const tree = new Octree(sequence, { count, total, bodies })
      const inOrder = sequence.derive('tree: walk', 'vec4', total, (place) => {
        const [registers, sum] = [load(tree.origins.load(place).toVar()), vec3(0).toVar()]
        // The whole stage is written again, so that the law finds the nodes that it uses. Only the sum is kept.
        const others: StageScope['others'] = {
          near() {},
          all() {},
          tree(_module, theta, law) {
            sum.assign(tree.walk(place, theta.max(leastTheta), law))
            return sum.toVar()
          },
        }
        If(takesPart(registers), () =>
          callStage({ ...pool.scopeBetweenSteps(registers), others, field: pool.field }, call),
        )
        return vec4(sum, 0)
      })
      const places = sequence.array('uint', total)
      sequence.add(sequence.backend.createInverse('tree: find places', places, (place) => tree.origins.load(place)))
      this.#sums = sequence.fill('tree: sums', bodies, (index) => inOrder.load<'vec4'>(places.load(index).toVar()))
    })
  }

  sumAt(index: Uint): Node<'vec3'> {
    return this.#sums.load<'vec4'>(index).xyz.toVar()
  }

  inputs(): readonly unknown[] {
    return [this.#call.module.instance.values]
  }

  refresh(list: PassList): void {
    if (this.#call.module.instance.isActive) list.enqueue(this.sequence.kernels)
  }
}
