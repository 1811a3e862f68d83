import type { Matrix4 } from 'three/webgpu'
import type { ModuleInstance } from '../../module/instance.js'
import type { GlobalUniforms } from '../../runtime/global-uniforms.js'
import { salt } from '../../tsl/hash.js'
import type { BirthTable, ClockedEmitter } from './birth-table.js'
import { EmitterClock } from './emitter-clock.js'
import type { EmitterSource } from './emitter-clock.js'

/** What all groups have in common for one emitter in one dispatch. */
export interface EmitterSteps {
  readonly emitter: ClockedEmitter
  readonly isParent: boolean
  /** For each step: how far its end is from the frame's, and the emitter's transform there. */
  readonly steps: readonly { readonly behind: number; readonly pose: Matrix4 }[]
}

/** The emitters of a simulation, or of one instance of it, since it began. It outlasts the programs. */
export class EmitterGroup {
  /** Particles that the clock has given birth to. */
  born = 0
  seed = 0
  /** Its instance's place in the pool. */
  readonly slot: number
  readonly clocks = new WeakMap<ModuleInstance, EmitterClock>()
  /** For the table and the seed that it was last planned with: each emitter's clock and stream. */
  #planned:
    | { table: BirthTable; seed: number; clocks: EmitterClock[]; streams: number[]; offspring: number[] }
    | undefined
  readonly #instance: GroupInstance | undefined

  constructor(slot = 0, instance?: GroupInstance) {
    this.slot = slot
    this.#instance = instance
  }

  /** Starts new emitters from where they are now. */
  admit({ emitters, subEmitters }: BirthTable, globals: GlobalUniforms): void {
    for (const { instance } of [...emitters.map(({ module }) => module), ...subEmitters]) {
      if (this.clocks.has(instance)) continue
      const source = this.#instance?.sourceOf(instance)
      this.clocks.set(instance, new EmitterClock(instance, this.#poseNow(instance, globals), source))
    }
  }

  forgetMotion(instances: readonly ModuleInstance[], globals: GlobalUniforms): void {
    for (const instance of instances) this.clocks.get(instance)?.teleport(this.#poseNow(instance, globals))
  }

  plan(table: BirthTable, all: readonly EmitterSteps[], dt: number, bursts: boolean, globals: GlobalUniforms): void {
    const { seed, slot } = this
    if (this.#planned?.table !== table || this.#planned.seed !== seed) {
      this.admit(table, globals)
      const clocks = table.emitters.map(({ module }) => this.clocks.get(module.instance)!)
      const offspring = this.#instance ? table.subEmitters.map((_module, i) => salt(seed, 'offspring', i)) : []
      this.#planned = { table, seed, clocks, offspring, streams: clocks.map((_clock, i) => salt(seed, 'emitter', i)) }
    }
    const { clocks, streams, offspring } = this.#planned
    for (let i = 0; i < all.length; i++) {
      const { emitter, isParent, steps } = all[i]!
      const capacity = emitter.module.instance.ids.value.y
      for (let index = 0; index < steps.length; index++) {
        const pose = this.#place(steps[index]!.pose, steps[index]!.behind)
        this.born += clocks[i]!.step({ index, dt, stream: streams[i]!, capacity, isParent, bursts, pose })
      }
      clocks[i]!.flush(table, emitter, slot)
    }
    for (let i = 0; i < offspring.length; i++)
      table.setStream(table.subEmitters[i]!.instance.offspring.value.w, slot, offspring[i]!)
  }

  #poseNow(emitter: ModuleInstance, { tree }: GlobalUniforms): Matrix4 {
    return this.#place(tree.poseOf(emitter).before(0), 0)
  }

  #place(pose: Matrix4, behind: number): Matrix4 {
    return this.#instance?.place(pose, behind) ?? pose
  }
}

/** How one instance differs from the simulation's own modules. */
export interface GroupInstance {
  sourceOf(emitter: ModuleInstance): EmitterSource
  /** A module's transform in the space that the particles are stored in. */
  place(pose: Matrix4, behind: number): Matrix4
}
