// Points of light. Each shares its light among the four pixels around it, by how near it is to each.
import { float, Fn, uint, varyingProperty, vec4, vertexIndex } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { ParticleMesh, ScreenProjection } from '../../authoring.js'
import type { ParticleMaterial } from '../../authoring.js'
import { discCorner } from './corners.js'

export interface LightPoint {
  readonly position: Node<'vec3'>
  /** It gives off the light of a disc of this diameter and color. */
  readonly diameter: Node<'float'>
  readonly color: Node<'vec4'>
  readonly alive: Node<'bool'>
}

/** What one point may bring. Near the camera its light would grow without end. */
const BRIGHTEST_POINT = 16

export function lightOf(
  { diameter, color }: LightPoint,
  screen: ScreenProjection,
  material: ParticleMaterial,
): Node<'vec3'> {
  const amount = screen
    .radiusOf(diameter)
    .pow2()
    .mul(Math.PI)
    .mul(color.a.clamp())
    .mul(material.transmittance(screen.view.z.negate()))
  const light = color.rgb.mul(amount).toVar()
  return light.div(brightestChannel(light).div(BRIGHTEST_POINT).max(1)).toVar()
}

const brightestChannel = ({ x, y, z }: Node<'vec3'>): Node<'float'> => x.max(y).max(z)

/** Light as a color and an opacity, so that it shows on a transparent canvas. */
export function asColor(light: Node<'vec3'>): Node<'vec4'> {
  const opacity = brightestChannel(light).min(1).toVar()
  return vec4(light.div(opacity.max(1e-12)), opacity)
}

/** Draws each point with three vertices of the mesh. */
export function rasterizeLight(mesh: ParticleMesh, pointAt: (index: Node<'uint'>) => LightPoint): void {
  const [light, offset] = [varyingProperty('vec3', 'vLight'), varyingProperty('vec2', 'vLightOffset')]
  mesh.particleMaterial.viewPositionNode = Fn(() => {
    const index = vertexIndex.div(uint(3)).toVar()
    const point = pointAt(index)
    const screen = new ScreenProjection(point.position)
    const corner = discCorner(vertexIndex.mod(uint(3)))
      .mul(float(point.alive).mul(1.5))
      .toVar()
    light.assign(lightOf(point, screen, mesh.particleMaterial))
    offset.assign(corner)
    return screen.offsetBy(corner)
  })()
  const nearness = offset.abs().oneMinus().max(0)
  mesh.particleMaterial.colorNode = Fn(() => asColor(light.mul(nearness.x.mul(nearness.y)).toVar()))()
}
