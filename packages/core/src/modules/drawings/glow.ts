import { defineModule, param } from '../../authoring.js'
import { ComputeRasterizer } from './compute-rasterizer.js'
import { rasterizedLight } from './light-points.js'
import type { LightPoint } from './light-points.js'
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
  draw(context) {
    const { count, appearance } = context
    const { workgroups } = context.compute
    const paint = new ParticleColor(count, FULL_BRIGHTNESS)
    const pointOf = ({ particle, params, alive }: ReturnType<typeof appearance>): LightPoint => ({
      position: particle.position,
      diameter: params.size.mul(particle.size).toVar(),
      color: paint.fadedColorOf(particle, params),
      alive,
    })
    const mesh = workgroups
      ? new ComputeRasterizer(context, workgroups, (index) => pointOf(context.compute.appearance(index)))
      : rasterizedLight(count, (index) => pointOf(appearance(index)))
    return {
      object: mesh,
      update: (values) => paint.update(values, { isPlain: values.size === SIZE }),
      dispose: () => mesh.dispose(),
    }
  },
})
