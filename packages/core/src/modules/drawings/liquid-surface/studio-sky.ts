// The light that a surface gets in a scene with no environment. Directions are in world space.
import { mix, smoothstep, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** A direction, a color, and a radius in radians. */
const LAMPS = [
  [[0.45, 0.7, 0.55], [60, 56, 50], 0.1],
  [[-0.62, 0.56, -0.55], [50, 54, 60], 0.07],
  [[0.3, 0.66, -0.69], [40, 40, 40], 0.06],
  [[-0.8, 0.4, 0.45], [20, 22, 26], 0.1],
] as const

/** A dark floor, a bright horizon, soft clouds and a few round lamps. */
export function skyRadiance(direction: Node<'vec3'>, roughness: Node<'float'>): Node<'vec3'> {
  const blur = roughness.pow2().mul(1.5).add(0.015).toVar()
  const { x, y, z } = direction
  const clouds = x
    .mul(7)
    .add(z.mul(5).sin())
    .sin()
    .mul(z.mul(6).add(y.mul(9)).sin())
    .max(0)
    .mul(roughness.oneMinus())
  const above = mix(vec3(1.1, 1.15, 1.2), vec3(0.3, 0.45, 0.75), y.clamp().sqrt()).add(clouds.mul(y).mul(3))
  const backdrop = mix(vec3(0.06, 0.065, 0.08), above, smoothstep(blur.negate(), blur, direction.y))
  return LAMPS.reduce<Node<'vec3'>>((sum, [from, color, size]) => {
    const radius = blur.add(size)
    const inside = smoothstep(blur.mul(-2), 0, direction.distance(vec3(...from)).sub(radius)).oneMinus()
    return sum.add(
      vec3(...color)
        .mul(inside)
        .mul(radius.div(size).pow2().reciprocal()),
    )
  }, backdrop)
}

/** What a white, matte surface shows under that sky. */
export function skyIrradiance(normal: Node<'vec3'>): Node<'vec3'> {
  const ambient = mix(vec3(0.2, 0.21, 0.25), vec3(0.5, 0.56, 0.68), normal.y.mul(0.5).add(0.5))
  return LAMPS.reduce<Node<'vec3'>>(
    (sum, [from, color, size]) =>
      sum.add(
        vec3(...color).mul(
          normal
            .dot(vec3(...from))
            .max(0)
            .mul(size ** 2 * 0.6),
        ),
      ),
    ambient,
  )
}
