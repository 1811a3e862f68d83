import { computeOf, defineModule, param } from '../../authoring.js'
import { ComputeRasterizer } from './compute-rasterizer.js'
import { type LightPoint, rasterizedLight } from './light-points.js'
import { colorParams, ParticleColor } from './particle-color.js'

const SIZE = 0.01
const FULL_BRIGHTNESS = 24_000

export const glow = /* @__PURE__ */ defineModule({
  name: 'Glow',
  description: 'Draws each particle as a point of light. It is the way to draw millions.',
  params: {
    size: param.curve(SIZE, {
      atLeast: 0,
      min: 0,
      max: 0.05,
      unit: 'units',
      description: 'A point gives off the light of a sprite with this diameter.',
    }),
    ...colorParams,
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
    const mesh = hasWorkgroups
      ? new ComputeRasterizer(context, compute.run, (index) => pointOf(compute.appearance(index)))
      : rasterizedLight(count, (index) => pointOf(appearance(index)))
    return {
      object: mesh,
      repeats: hasWorkgroups ? undefined : { geometry: mesh.geometry, vertices: 3 },
      reach: () => 0,
      dispose: () => mesh.dispose(),
    }
  },
})
