import { float, If, uint, vec4 } from 'three/tsl'
import type { KernelSpec, Storage } from '../../backends/backend.js'
import { While } from '../../shading/dynamic.js'
import type { Blueprint } from '../blueprint.js'
import type { Shared } from '../shared.js'
import { loadParticle } from './load.js'
import { storedAs } from './write.js'

/** Partial counts of live particles, one for each element of `target`. Neighboring threads read neighboring particles. */
export function tallyKernel(blueprint: Blueprint, shared: Shared, particles: Storage, target: Storage): KernelSpec {
  const slots = storedAs('alive').flatMap((name) => blueprint.layout.get(name)?.slot ?? [])
  return {
    name: 'tally',
    target,
    writes: [0],
    body(index, store) {
      const alive = float(0).toVar()
      const id = index.toVar()
      While(id.lessThan(uint(particles.count)), () => {
        const registers = loadParticle(blueprint, shared, id, (slot) => particles.load(slot, id), slots)
        If(registers.alive, () => void alive.addAssign(1))
        id.addAssign(uint(target.count))
      })
      store(0, vec4(alive, 0, 0, 0))
    },
  }
}
