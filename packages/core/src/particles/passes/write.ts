import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec } from '../../gpu/backend.js'
import { slotsOf } from '../../state/registers.js'
import type { Uploader } from '../../state/uploader.js'
import { typed } from '../../tsl/dynamic.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { storedAs } from '../attributes.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'

function setAlive(registers: ParticleRegisters, alive: Node<'bool'>): void {
  If(alive.not(), () => registers.kill()).ElseIf(registers.alive.not(), () => {
    registers.float('age').assign(0)
    registers.float('lifetime').assign(GPU_INFINITY)
  })
}

/** Sets one attribute of the particles that an upload covers, and leaves the rest of its slot alone. `isStart` repeats it for each starting instance. */
export function writeKernel(pool: ParticlePool, name: string, upload: Uploader, isStart: boolean): KernelSpec {
  const { layout, types } = pool.plan
  const writes = slotsOf(layout, storedAs(name))
  return {
    name: 'write',
    target: pool.storage,
    writes,
    body(index, store) {
      const registers = pool.load(index, { slots: writes })
      const { instance } = registers
      const id = instance && !isStart ? registers.id.add(instance.first).toVar() : registers.id
      If(instance && isStart ? upload.covers(id).and(instance.isStarting) : upload.covers(id), () => {
        const value = upload.valueAt(id, types.get(name) ?? 'float')
        if (types.has(name)) registers.get(name).assign(value)
        else setAlive(registers, typed<'float'>(value).notEqual(0))
        pool.plan.plane?.flatten(registers)
        for (const slot of writes) store(slot, registers.pack(layout, slot))
      })
    },
  }
}
