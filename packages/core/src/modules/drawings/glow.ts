import { computeOf, defineModule, param, ParticleMesh } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { ComputeRasterizer } from './compute-rasterizer.js'
import { type LightPoint, rasterizeLight } from './light-points.js'
import { colorParams, emissiveParam, ParticleColor } from './particle-color.js'

const SIZE = 0.01
const FULL_BRIGHTNESS = 24_000

export const glow = /* @__PURE__ */ defineModule({
  name: 'Glow',
  description: 'Draws each particle as a point of light. It is the way to draw millions.',
  params: {
    size: param.curve(SIZE, {
      ...nonNegative(0.05, 'units'),
      description: 'A point gives off the light of a sprite with this diameter.',
    }),
    ...colorParams,
    emissive: emissiveParam,
  },
  sharesDrawing: true,
  draw(context) {
    const { count, appearance, hasWorkgroups } = context
    const compute = computeOf(context)
    const paint = new ParticleColor(context.countPerInstance, FULL_BRIGHTNESS)
    const pointOf = ({ particle, params, alive }: ReturnType<typeof appearance>): LightPoint => {
      const { size } = params
      const diameter = size.mul(particle.size).toVar()
      return {
        position: particle.position,
        diameter,
        color: paint.fadedColorOf(particle, params, size.isDefault),
        alive,
      }
    }
    const mesh = new ParticleMesh(count * 3)
    rasterizeLight(mesh, (index) => pointOf(appearance(index)))
    if (hasWorkgroups)
      new ComputeRasterizer(mesh, context, (index) => pointOf(compute.appearance(index))).attach(compute.run)
    return {
      object: mesh,
      repeats: hasWorkgroups ? undefined : { geometry: mesh.geometry, vertices: 3 },
      update: ({ emissive }) => void (mesh.particleMaterial.emissiveStrength = emissive),
      reach: () => 0,
      dispose: () => mesh.dispose(),
    }
  },
})
