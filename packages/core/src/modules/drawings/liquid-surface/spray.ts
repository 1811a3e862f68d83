import { float, Fn, smoothstep, uint, varyingProperty, vec3, vec4, vertexIndex } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { inBall, ParticleMesh, pcgHash, ScreenProjection, unitFloat } from '../../../authoring.js'
import { discCorner, MIN_RADIUS } from '../corners.js'
import type { SplatSource } from './splats.js'

/** The particles of a larger pool are as fine as spray themselves. */
const MAX_DROPLETS = 150_000
const MAX_EACH = 4
/** In particle radii: a droplet's size, and how far it strays. */
const DROPLET = { radius: 0.22, reach: 5 }

/** Droplets around each foaming particle. The surface's depth hides those that are under it. */
export function sprayMesh({ count, dropAt, maxSide }: SplatSource): ParticleMesh | null {
  const each = Math.min(MAX_EACH, Math.floor(MAX_DROPLETS / count))
  if (each === 0) return null
  const mesh = new ParticleMesh(count * each * 3)
  const material = Object.assign(mesh.particleMaterial, { isAdditive: false })
  const [color, offset] = [varyingProperty('vec4', 'vSprayColor'), varyingProperty('vec2', 'vSprayOffset')]
  material.viewPositionNode = Fn(() => {
    const droplet = vertexIndex.div(uint(3)).toVar()
    const drop = dropAt(droplet.div(uint(each)).toVar())
    const state = uint(drop.random.mul(2 ** 24))
      .mul(uint(MAX_EACH))
      .add(droplet.mod(uint(each)))
      .toVar()
    const random = (): Node<'float'> => (state.assign(pcgHash(state)), unitFloat(state).toVar())
    const opacity = smoothstep(0, 0.3, drop.foam.sub(random().mul(0.7).add(0.35)))
      .mul(0.7)
      .toVar()
    const screen = new ScreenProjection(drop.position.add(inBall(random).mul(drop.radius).mul(DROPLET.reach)))
    const radius = screen
      .radiusOf(drop.radius.mul(random().add(0.5)).mul(2 * DROPLET.radius))
      .min(maxSide.mul(0.1))
      .toVar()
    const drawn = radius.max(MIN_RADIUS).toVar()
    const white = vec4(vec3(0.85), opacity.mul(radius.div(drawn).pow2()))
    color.assign(material.applyFog(white, material.transmittance(screen.view.z.negate())))
    offset.assign(discCorner(vertexIndex.mod(uint(3))))
    return screen.offsetBy(offset.mul(drawn).mul(float(color.a.greaterThan(0))))
  })()
  material.colorNode = vec4(color.rgb, color.a.mul(offset.dot(offset).oneMinus().mul(2).clamp()))
  return mesh
}
