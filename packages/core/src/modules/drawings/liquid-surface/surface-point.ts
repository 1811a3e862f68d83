import { float, mix, select, smoothstep, vec2, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { GPU_INFINITY, type ScreenImage, viewPositionAt } from '../../../authoring.js'
import { SHEET_GAP } from './narrow-range-filter.js'

/** The surface at one pixel, in view space. */
export interface SurfacePoint {
  readonly position: Node<'vec3'>
  readonly normal: Node<'vec3'>
  readonly foam: Node<'float'>
  /** How much of the pixel it covers. */
  readonly coverage: Node<'float'>
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const

/** Bilateral upsampling: of the four texels around a point, those of one sheet are interpolated. */
export function surfacePointAt(image: ScreenImage, point: Node<'vec2'>, radius: Node<'float'>): SurfacePoint {
  const place = point.add(1).mul(0.5).mul(image.size).sub(0.5).toVar()
  const between = place.fract().toVar()
  const texels = CORNERS.map(([x, y]) => {
    const value = image.load(place.floor().add(vec2(x + 0.5, y + 0.5))).toVar()
    const weight = mix(between.oneMinus(), between, vec2(x, y)).toVar()
    return {
      value,
      weight: weight.x
        .mul(weight.y)
        .max(1e-6)
        .mul(float(value.x.greaterThan(0)))
        .toVar(),
    }
  })
  const sumOf = (parts: readonly Node<'float'>[]): Node<'float'> => parts.reduce((a, b) => a.add(b)).toVar()
  const covered = sumOf(texels.map(({ weight }) => weight))
  const nearest = texels
    .map(({ value }) => select(value.x.greaterThan(0), value.x, GPU_INFINITY))
    .reduce<Node<'float'>>((a, b) => a.min(b), float(GPU_INFINITY))
    .toVar()
  const inFront = texels.map(({ value }) => {
    const gap = radius.mul(SHEET_GAP).add(value.zw.abs().dot(vec2(2)))
    return float(value.x.lessThan(nearest.add(gap))).toVar()
  })
  const isFront = float(
    sumOf(texels.map(({ weight }, i) => weight.mul(inFront[i]!))).greaterThan(covered.mul(0.4)),
  ).toVar()
  const weights = texels.map(({ weight }, i) => weight.mul(float(inFront[i]!.equal(isFront))).toVar())
  const mean = texels
    .reduce<Node<'vec4'>>((sum, { value }, i) => sum.add(value.mul(weights[i]!)), vec4(0))
    .div(sumOf(weights).max(1e-9))
    .toVar()

  const position = viewPositionAt(point, mean.x).toVar()
  const tangentAlong = (axis: Node<'vec2'>, slope: Node<'float'>): Node<'vec3'> =>
    viewPositionAt(point.add(axis.mul(2).div(image.size)), mean.x.add(slope))
      .sub(position)
      .normalize()
  return {
    position,
    normal: tangentAlong(vec2(1, 0), mean.z)
      .cross(tangentAlong(vec2(0, 1), mean.w))
      .normalize()
      .toVar(),
    foam: mean.y,
    coverage: smoothstep(0.15, 0.85, covered).toVar(),
  }
}
