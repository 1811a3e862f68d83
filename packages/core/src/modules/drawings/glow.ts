import { ComputedLight } from '../../drawing/computed-light.js'
import { easelOf } from '../../drawing/easel.js'
import { rasterizedLight } from '../../drawing/light-points.js'
import type { LightPoint } from '../../drawing/light-points.js'
import { defineModule } from '../../module/define.js'
import { param } from '../../params/index.js'
import { Paint, paintParams } from './paint.js'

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
    ...paintParams,
  },
  draw(context) {
    const { count, appearance } = context
    const easel = easelOf(context)
    const { workgroups } = easel.program.backend
    const paint = new Paint(count, FULL_BRIGHTNESS)
    const pointOf = ({ particle, params, alive }: ReturnType<typeof appearance>): LightPoint => ({
      position: particle.position,
      diameter: params.size.mul(particle.size).toVar(),
      color: paint.fadedColorOf(particle, params),
      alive,
    })
    const mesh = workgroups
      ? new ComputedLight(easel, workgroups, (seen) => pointOf(seen as ReturnType<typeof appearance>))
      : rasterizedLight(count, (index) => pointOf(appearance(index)))
    return {
      object: mesh,
      update: (values) => paint.update(values, { isPlain: values.size === SIZE }),
      dispose: () => mesh.dispose(),
    }
  },
})
