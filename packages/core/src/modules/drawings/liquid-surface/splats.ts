// The two passes that draw every particle: the nearest depth, and the thickness along the view.
import {
  cameraProjectionMatrix,
  Discard,
  float,
  Fn,
  modelViewMatrix,
  uint,
  varyingProperty,
  vec3,
  vec4,
  vertexIndex,
} from 'three/tsl'
import { CustomBlending, type Node, OneFactor } from 'three/webgpu'
import {
  fragmentDepthAt,
  type ParticleMesh,
  type SceneDepth,
  ScreenProjection,
  screenPointOf,
} from '../../../authoring.js'
import { discCorner } from '../corners.js'
import { passMesh } from './screen-triangle.js'

export interface Drop {
  readonly position: Node<'vec3'>
  /** It fills a cube of twice this. Zero draws nothing. */
  readonly radius: Node<'float'>
  readonly color: Node<'vec3'>
  readonly foam: Node<'float'>
  /** In [0, 1), and fixed for the particle. */
  readonly random: Node<'float'>
}

export interface SplatSource {
  readonly count: number
  readonly dropAt: (index: Node<'uint'>) => Drop
  /** The widest that a splat may be, in pixels. */
  readonly maxSide: Node<'float'>
}

/** In radii. Discs of √2 just close a square lattice. */
export const DEPTH_REACH = 1.5
/** In radii. At this reach the kernel's spectrum has a zero at the lattice's frequency, so a slab shows no ripple. */
export const THICKNESS_REACH = 3.1

/** A triangle around each particle. `send` gets its radius and the splat's, in view space. */
function splatting(
  { count, dropAt, maxSide }: SplatSource,
  [reach, minPixels]: readonly [number, number],
  send: (drop: Drop, radius: Node<'float'>, outer: Node<'float'>) => void,
) {
  const [offset, view] = [varyingProperty('vec2', 'vSplatOffset'), varyingProperty('vec3', 'vSplatView')]
  const vertexNode = Fn(() => {
    const drop = dropAt(vertexIndex.div(uint(3)).toVar())
    const screen = new ScreenProjection(drop.position)
    const radius = drop.radius.mul(modelViewMatrix.mul(vec4(1, 0, 0, 0)).xyz.length()).toVar()
    const pixels = radius.mul(screen.pixelsPerUnit).mul(reach).min(maxSide.mul(0.5)).max(minPixels).toVar()
    const corner = discCorner(vertexIndex.mod(uint(3))).toVar()
    send(drop, radius, pixels.div(screen.pixelsPerUnit).toVar())
    offset.assign(corner)
    view.assign(screen.offsetBy(corner.mul(pixels).mul(float(radius.greaterThan(0)))))
    return cameraProjectionMatrix.mul(vec4(view, 1))
  })()
  return { vertices: 3 * count, vertexNode, offset, view }
}

/** Writes the distance to the nearest particle, and its foam. */
export function depthSplats(source: SplatSource): ParticleMesh {
  const bump = varyingProperty('vec3', 'vSplatBump')
  const { vertices, vertexNode, offset, view } = splatting(source, [DEPTH_REACH, 0.75], (drop, radius) =>
    bump.assign(vec3(radius, drop.foam, drop.random)),
  )
  const inside = offset.dot(offset).oneMinus().toVar()
  const surface = view.add(vec3(0, 0, inside.max(0).sqrt().mul(bump.x))).toVar()
  const fragmentNode = Fn(() => {
    Discard(inside.lessThan(0))
    // Bubbles, as crossed waves that go with the particle.
    const wave = offset.mul(5).add(bump.z.mul(97)).toVar()
    const bubbles = wave.x
      .add(wave.y.sin())
      .sin()
      .mul(wave.y.add(wave.x.mul(0.7).cos()).sin())
    return vec4(surface.z.negate(), bump.y.mul(bubbles.mul(0.4).add(inside.mul(0.5)).add(0.6)), 0, 1)
  })()
  return passMesh(vertices, {
    vertexNode,
    fragmentNode,
    depthNode: fragmentDepthAt(surface),
    depthTest: true,
    depthWrite: true,
  })
}

/** Adds up the volume in front of the scene, in `unit`s of depth: as alpha, and times the particles' color. */
export function thicknessSplats(source: SplatSource, scene: SceneDepth, unit: Node<'float'>): ParticleMesh {
  const [share, depth] = [varyingProperty('vec4', 'vSplatShare'), varyingProperty('float', 'vSplatDepth')]
  const { vertices, vertexNode, offset, view } = splatting(source, [THICKNESS_REACH, 1.5], (drop, radius, outer) => {
    // The kernel (1 − q²)² covers a third of its disc.
    const peak = radius
      .mul(2)
      .pow3()
      .mul(3 / Math.PI)
      .div(outer.pow2().mul(unit))
    share.assign(vec4(drop.color, 1).mul(peak))
    depth.assign(radius.mul(2))
  })
  const fragmentNode = Fn(() => {
    const weight = offset.dot(offset).oneMinus().toVar()
    Discard(weight.lessThan(0))
    const seen = scene.at(screenPointOf(view)).add(view.z).div(depth).add(0.5).clamp()
    return share.mul(weight.mul(weight).mul(seen))
  })()
  return passMesh(vertices, {
    vertexNode,
    fragmentNode,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
  })
}
