// The narrow-range filter of Truong and Yuksel (2018), along one axis at a time, and the slopes of its result.
// An image holds a distance, which is 0 where there is no liquid, and foam.
import { Discard, float, Fn, select, uint, vec2, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For, GPU_INFINITY, type ParticleMesh, type ScreenImage, viewPositionAt } from '../../../authoring.js'
import { passMesh, screenTriangle } from './screen-triangle.js'

/** On each side. A wider filter spreads them out, and a narrower one after it fills in between. */
const MAX_TAPS = 8
/** In radii: a step in depth that is larger than this parts two sheets. */
export const SHEET_GAP = 6
/** In radii: how far behind a sheet its edge is taken to fall, which rounds it. */
const EDGE_DROP = 1.5

const orFar = (distance: Node<'float'>): Node<'float'> => select(distance.greaterThan(0), distance, GPU_INFINITY)

/** A pass over the texels that hold liquid. `shade` gets a texel's value, a lookup of others, and its side in view space. */
function filterPass(
  source: ScreenImage,
  shade: (own: Node<'vec4'>, distanceAt: (offset: Node<'vec2'>) => Node<'float'>, side: Node<'float'>) => Node<'vec4'>,
): ParticleMesh {
  const { vertexNode, point } = screenTriangle()
  const fragmentNode = Fn(() => {
    const texel = point.add(1).mul(0.5).mul(source.size).floor().add(0.5).toVar()
    const own = source.load(texel).toVar()
    Discard(own.x.equal(0))
    const height = viewPositionAt(vec2(1), own.x).y.sub(viewPositionAt(vec2(-1), own.x).y)
    return shade(
      own,
      (offset) => orFar(source.load(texel.add(offset)).x.toVar()).toVar(),
      height.abs().div(source.size.y).toVar(),
    )
  })()
  return passMesh(3, { vertexNode, fragmentNode })
}

/** Smooths the distances over `reach` particle radii to each side. */
export function narrowRangePass(source: ScreenImage, axis: 0 | 1, radius: Node<'float'>, reach: number): ParticleMesh {
  return filterPass(source, (own, distanceAt, side) => {
    const texels = radius.mul(reach).div(side).max(2).toVar()
    const stride = texels.div(MAX_TAPS).max(1).toVar()
    const gap = radius.mul(SHEET_GAP).max(side.mul(SHEET_GAP)).toVar()
    const [sum, weights] = [float(0).toVar(), float(1).toVar()]
    // The range follows the surface outward on each side, so that a slope is smoothed too.
    const last = vec2(own.x).toVar()
    For(1, uint(texels.min(MAX_TAPS)).add(uint(1)), (tap) => {
      const away = float(tap).mul(stride).toVar()
      const offset = vec2(1 - axis, axis)
        .mul(away.round())
        .toVar()
      const pair = vec2(distanceAt(offset), distanceAt(offset.negate())).toVar()
      const steps = pair.sub(last).toVar()
      const follows = steps.abs().step(gap).oneMinus().toVar()
      last.addAssign(steps.mul(follows))
      // A nearer sheet hides a sample. Its opposite is left out too, or a slope would be pulled to one side.
      const isSeen = steps.x.min(steps.y).greaterThan(gap.negate())
      const weight = away.div(texels).pow2().mul(-3).exp().mul(float(isSeen)).toVar()
      sum.addAssign(last.sub(own.x).add(follows.oneMinus().mul(radius).mul(EDGE_DROP)).dot(vec2(weight)))
      weights.addAssign(weight.mul(2))
    })
    return vec4(own.x.add(sum.div(weights)), own.y, 0, 1)
  })
}

/** Adds how the distance changes from texel to texel. At the edge of a sheet that is the smaller one-sided difference. */
export function slopePass(source: ScreenImage, radius: Node<'float'>): ParticleMesh {
  return filterPass(source, (own, distanceAt, side) => {
    const gap = radius.max(side).mul(SHEET_GAP).toVar()
    const slopeAlong = (offset: Node<'vec2'>): Node<'float'> => {
      const [ahead, behind] = [distanceAt(offset).sub(own.x).toVar(), own.x.sub(distanceAt(offset.negate())).toVar()]
      const smaller = select(ahead.abs().lessThan(behind.abs()), ahead, behind).toVar()
      const isSmooth = ahead.abs().max(behind.abs()).lessThan(gap)
      return select(isSmooth, ahead.add(behind).mul(0.5), smaller.mul(float(smaller.abs().lessThan(gap.mul(4)))))
    }
    return vec4(own.xy, slopeAlong(vec2(1, 0)), slopeAlong(vec2(0, 1)))
  })
}
