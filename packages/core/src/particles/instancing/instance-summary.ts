import { If, mat3, uint, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { transformFrom } from '../../module/transform.js'
import { For } from '../../tsl/for-loop.js'
import { While } from '../../tsl/while-loop.js'
import type { ParticlePool } from '../pool.js'

/** For each slot: `(live particles, greatest distance from the instance, greatest speed, greatest size)`. */
export class InstanceSummary {
  readonly sequence: KernelList
  result!: DeviceArray<'vec4'>

  constructor(pool: ParticlePool) {
    const { count, instancing } = pool.plan
    const { slots } = pool.instances!
    // Two rounds of about √count loads each, so that no thread waits long.
    const parts = Math.max(1, Math.ceil(Math.sqrt(count)))
    const merge = (sum: Node<'vec4'>, part: Node<'vec4'>): void =>
      void sum.assign(vec4(sum.x.add(part.x), sum.yzw.max(part.yzw)))
    this.sequence = new KernelList(pool.backend, (sequence) => {
      const threads = slots.map((each) => each * parts)
      const partials = sequence.derive('instances: measure', 'vec4', threads, (index) => {
        const [sum, nth] = [vec4(0).toVar(), index.mod(uint(parts)).toVar()]
        const first = index.div(uint(parts)).mul(uint(count)).toVar()
        While(nth.lessThan(uint(count)), () => {
          const particle = pool.load(first.add(nth).toVar())
          const origin =
            instancing === 'world' ? particle.instance!.place(transformFrom(vec3(0), mat3(), mat3())).position : vec3(0)
          const part = vec4(
            1,
            particle.vec3('position').distance(origin),
            particle.vec3('velocity').length(),
            particle.float('size'),
          )
          If(particle.alive, () => merge(sum, part.toVar()))
          nth.addAssign(uint(parts))
        })
        return sum
      })
      this.result = sequence.derive('instances: summarize', 'vec4', slots, (slot) => {
        const sum = vec4(0).toVar()
        For(0, parts, (part) => merge(sum, partials.load<'vec4'>(slot.mul(uint(parts)).add(part)).toVar()))
        return sum
      })
    })
  }
}
