import { mat3, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Registers } from '../../state/registers.js'
import { typed } from '../../tsl/dynamic.js'
import { columnsOf, type Mat3 } from '../../tsl/matrices.js'

/**
 * What a particle brings to the grid. A module that calls `transfer` declares these among its attributes. The mass is
 * zero for a particle that is not on the grid, and negative between the transfer and the move.
 */
export const GRID_ATTRIBUTES = {
  gridMass: 'float',
  gridVolume: 'float',
  gridImpulse: 'vec3',
  gridAffineX: 'vec4',
  gridAffineY: 'vec4',
  gridAffineZ: 'float',
} as const

/** How a particle's velocity changes across its cell. */
export function loadAffine(registers: Registers): Mat3 {
  const [x, y] = ['gridAffineX', 'gridAffineY'].map((name) => typed<'vec4'>(registers.get(name)))
  return mat3(x!.xyz, y!.xyz, vec3(x!.w, y!.w, registers.float('gridAffineZ')))
}

export function storeAffine(registers: Registers, affine: Mat3, most: Node<'float'>): void {
  const [x, y, z] = columnsOf(affine).map((column) => column.clamp(most.negate(), most).toVar())
  registers.get('gridAffineX').assign(vec4(x!, z!.x))
  registers.get('gridAffineY').assign(vec4(y!, z!.y))
  registers.get('gridAffineZ').assign(z!.z)
}
