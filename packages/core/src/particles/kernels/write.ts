import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec, Storage } from '../../backends/backend.js'
import { slotsAt } from '../../engine/planner.js'
import { convert, lanesOf } from '../../shading/dynamic.js'
import type { FloatTable } from '../../shading/float-table.js'
import { ENDLESS } from '../../shading/vectors.js'
import { sizeOf, storedAs } from '../attributes.js'
import type { Blueprint } from '../blueprint.js'
import type { Registers } from '../registers.js'
import type { Shared } from '../shared.js'
import { loadParticle } from './load.js'

function setAlive(registers: Registers, alive: Node<'bool'>): void {
  If(alive.not(), () => registers.kill()).ElseIf(registers.alive.not(), () => {
    registers.float('age').assign(0)
    registers.float('lifetime').assign(ENDLESS)
  })
}

/** Sets one attribute of the first `count` particles from `upload`, and leaves the rest of its slot alone. */
export function writeKernel(
  blueprint: Blueprint,
  shared: Shared,
  target: Storage,
  name: string,
  upload: FloatTable,
  count: Node<'uint'>,
): KernelSpec {
  const { layout, types } = blueprint
  const writes = [...new Set(storedAs(name).flatMap((each) => slotsAt(layout.get(each)!)))]
  return {
    name: 'write',
    target,
    writes,
    body(index, store) {
      const registers = loadParticle(blueprint, shared, index, (slot) => target.load(slot, index), writes)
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
