import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec, Storage } from '../../gpu/backend.js'
import type { Layout } from '../../state/layout.js'
import { slotsOf } from '../../state/registers.js'
import { randomStream, salt } from '../../tsl/hash.js'
import { inBall } from '../../tsl/sampling.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import { runStage } from '../stage-scope.js'

/** Particles that exist already: the app's `initial`, or those of the layout before a rebuild. */
export interface Inheritance {
  readonly storage: Storage
  /** Where a particle is in `storage`. */
  readonly indexOf: (registers: ParticleRegisters) => Node<'uint'>
  /** Whether it only fills the instances that are starting. */
  readonly isStart: boolean
  /** The attributes to take over, and where they are in `storage`. */
  readonly layout: Layout
  /** Attributes that these particles had at their defaults, without memory. */
  readonly implied: readonly string[]
  /** Ids below this inherit. */
  readonly count: Node<'uint'>
  /** Ids from this on are dead: they are the emitters'. */
  readonly firstDead: Node<'uint'>
}

/** Gives every particle a value for every attribute: the inherited one if there is one, and otherwise a newborn's. It leaves them in id order. */
export function populateKernel(pool: ParticlePool, from: Inheritance): KernelSpec {
  const { plan, globals, storage: target } = pool
  const { layout, modules, emitters } = plan
  const spawning = modules.filter((module) => !emitters.includes(module))
  const startOf = (index: Node<'uint'>) => {
    const { registers, bits } = pool.newborn(index)
    const inherit = (): void => {
      if (from.layout.size === 0) return
      If(registers.id.lessThan(from.count), () => {
        registers.reborn(bits, from.implied)
        if (from.implied.includes('age')) registers.float('age').assign(globals.time)
        registers.load(from.layout, slotsOf(from.layout), (slot) => from.storage.load(slot, from.indexOf(registers)))
      })
    }
    const start = inBall(randomStream(bits, salt('ball')))
    registers.vec3('position').assign(plan.plane?.ballToDisc(start) ?? start)
    inherit()
    return { registers, bits, inherit }
  }
  return {
    name: 'populate',
    target,
    writes: slotsOf(layout),
    overwrites: !(from.isStart && pool.instances),
    body(index, store) {
      const { registers, bits, inherit } = startOf(index)
      const { id, instance } = registers
      runStage({ ...pool.scopeBetweenSteps(registers, bits), startOf }, spawning, 'spawn')
      // Spawn can build on what is inherited, but not overrule it.
      inherit()
      plan.plane?.flatten(registers)

      If(id.greaterThanEqual(from.firstDead).or(instance?.isFree ?? false), () => registers.kill())
      pool.guards?.sanitize(registers, plan)
      const storeAll = (): void => slotsOf(layout).forEach((slot) => store(slot, registers.pack(layout, slot)))
      if (from.isStart && instance) If(instance.isStarting, storeAll)
      else storeAll()
    },
  }
}
