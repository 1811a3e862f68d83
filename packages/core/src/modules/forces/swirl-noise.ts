import { float, Fn, ivec3, step, uint, uvec3, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { pcgHash } from '../../authoring.js'

const SKEW = 1 / 3
const UNSKEW = 1 / 6

/** Brings the root mean square length of the field to about 1. */
const GAIN = 9.2

/** The curl of the potential `axis · (½ − r²)⁴` around one lattice point, whose random axis comes from its cell. */
function eddy(cell: Node<'vec3'>, offset: Node<'vec3'>, isPlanar: boolean): Node<'vec3'> {
  const mixed = uvec3(ivec3(cell))
    .mul(uvec3(73856093, 19349663, 83492791))
    .toVar()
  const bits = pcgHash(mixed.x.add(mixed.y).add(mixed.z)).toVar()
  const tenBits = (from: number): Node<'float'> => float(bits.shiftRight(uint(from)).bitAnd(uint(1023)))
  const axis = vec3(tenBits(0), tenBits(10), tenBits(20))
    .mul(2 / 1023)
    .sub(1)
  const r = offset.toVar()
  const fade = float(0.5).sub(r.dot(r)).max(0).toVar()
  // An eddy around Z alone stays in the XY plane, and has no divergence there. It has a third of the energy.
  return (isPlanar ? vec3(0, 0, axis.z.mul(Math.sqrt(3))) : axis).cross(r).mul(fade.mul(fade).mul(fade).mul(8))
}

function sumOfEddies(point: Node<'vec3'>, isPlanar: boolean): Node<'vec3'> {
  const cell = point
    .add(point.dot(vec3(SKEW)))
    .floor()
    .toVar()
  const offset = point
    .sub(cell)
    .add(cell.dot(vec3(UNSKEW)))
    .toVar()

  // One comparison is strict, so that three equal coordinates still have an order.
  const ahead = vec3(step(offset.yz, offset.xy), step(offset.z, offset.x).oneMinus()).toVar()
  const behind = ahead.oneMinus().zxy.toVar()
  const second = ahead.min(behind).toVar()
  const third = ahead.max(behind).toVar()

  return eddy(cell, offset, isPlanar)
    .add(eddy(cell.add(second), offset.sub(second).add(UNSKEW), isPlanar))
    .add(eddy(cell.add(third), offset.sub(third).add(2 * UNSKEW), isPlanar))
    .add(eddy(cell.add(1), offset.sub(1 - 3 * UNSKEW), isPlanar))
    .mul(GAIN)
}

type Noise = (point: Node<'vec3'>) => Node<'vec3'>

const noiseOf = (isPlanar: boolean): Noise =>
  Fn(([point]: [Node<'vec3'>]) => sumOfEddies(point, isPlanar), { point: 'vec3', return: 'vec3' })

/**
 * A smooth random vector field with no divergence: a sum of eddies on the simplex lattice. The curl is taken
 * analytically, so a sample costs four hashes. three's `curlNoise` addon takes differences of 18 noise samples.
 */
export const swirlNoise = /* @__PURE__ */ noiseOf(false)
export const planarSwirlNoise = /* @__PURE__ */ noiseOf(true)
