import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec, Storage } from '../../gpu/backend.js'
import type { FloatTable } from '../../gpu/float-table.js'
import { sizeOf } from '../../state/attributes.js'
import { slotsAt } from '../../state/layout.js'
import type { Registers } from '../../state/registers.js'
import { convert, lanesOf } from '../../tsl/dynamic.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { storedAs } from '../attributes.js'
import type { ParticlePlan } from '../plan.js'
import type { GlobalUniforms } from '../shared.js'
import { loadParticle } from './load.js'

function setAlive(registers: Registers, alive: Node<'bool'>): void {
  If(alive.not(), () => registers.kill()).ElseIf(registers.alive.not(), () => {
    registers.float('age').assign(0)
    registers.float('lifetime').assign(GPU_INFINITY)
  })
}

/** Sets one attribute of the first `count` particles from `upload`, and leaves the rest of its slot alone. */
export function writeKernel(
  plan: ParticlePlan,
  globals: GlobalUniforms,
  target: Storage,
  name: string,
  upload: FloatTable,
  count: Node<'uint'>,
): KernelSpec {
  const { layout, types } = plan
  const writes = [...new Set(storedAs(name).flatMap((each) => slotsAt(layout.get(each)!)))]
  return {
    name: 'write',
    target,
    writes,
    body(index, store) {
      const registers = loadParticle(plan, globals, index, (slot) => target.load(slot, index), writes)
      If(registers.id.lessThan(count), () => {
        const value = upload.load(registers.id)
        const type = types.get(name)
        if (type) registers.get(name).assign(convert(type, lanesOf(value, 0, sizeOf(type))))
        else setAlive(registers, value.x.notEqual(0))
        for (const slot of writes) store(slot, registers.pack(layout, slot))
      })
    },
  }
}
