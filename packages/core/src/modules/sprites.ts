import { dequal } from 'dequal'
import { float, select, uniform, vec3, vec4 } from 'three/tsl'
import { DiscMesh } from '../drawing/disc-mesh.js'
import { defineModule } from '../module/definition.js'
import { UNPAINTED } from '../params/color.js'
import { param } from '../params/index.js'
import { ENDLESS } from '../shading/vectors.js'

const PALETTE = { stops: ['#2a5cff', '#8a3dff', '#ff3d8b', '#ffa53d', '#fff0c2'], by: 'speed', range: [0, 3] } as const
const SIZE = [0.008, 0.02] as const

/** With the default look, more particles than this are dimmed to give off the same light in all. */
const FULL_BRIGHTNESS = 12_000

export const sprites = /* @__PURE__ */ defineModule({
  name: 'Sprites',
  description: 'Draws each particle as a disc that faces the camera.',
  params: {
    size: param.curve(SIZE, { atLeast: 0, min: 0, max: 0.5, unit: 'units', description: 'The diameter.' }),
    color: param.gradient(PALETTE, {
      description: "Multiplies a particle's own color. The default palette is only for particles without one.",
    }),
    opacity: param.curve(1, { atLeast: 0, min: 0, max: 1, description: 'With additive blending, this is brightness.' }),
    fade: param.number(0.3, {
      atLeast: 0,
      atMost: 1,
      min: 0,
      max: 1,
      description: 'The last part of its life, over which a particle fades out.',
    }),
    softness: param.number(0, {
      atLeast: 0,
      atMost: 1,
      min: 0,
      max: 1,
      description: 'How much of the radius is blurred.',
    }),
    blending: param.choice('additive', ['additive', 'normal'], {
      description: 'Additive adds light; normal covers what is behind.',
    }),
  },
  draw({ count, appearance }) {
    const hasOwnPalette = uniform(0)
    const exposure = uniform(1)

    const mesh = new DiscMesh(count, (index) => {
      const { particle, params, alive } = appearance(index)
      const isPainted = particle.color.sub(UNPAINTED).abs().dot(vec3(1)).greaterThan(0)
      const tint = select(isPainted.and(hasOwnPalette.equal(0)), vec3(1), params.color.toVar())
      const left = select(particle.lifetime.lessThan(ENDLESS), particle.age.div(particle.lifetime).oneMinus(), float(1))
      const fade = left.div(params.fade.max(1e-6)).clamp()
      return {
        center: particle.position,
        diameter: select(alive, params.size.mul(particle.size).toVar(), 0),
        color: vec4(particle.color.mul(tint), params.opacity.mul(particle.opacity).mul(fade).mul(exposure)),
        softness: params.softness,
      }
    })

    return {
      object: mesh,
      get ordered() {
        return !mesh.material.mixing.isAdditive
      },
      update({ color, size, opacity, blending }) {
        const isAdditive = blending === 'additive'
        const isDefault = dequal(color, PALETTE) && dequal(size, SIZE) && opacity === 1 && isAdditive
        hasOwnPalette.value = Number(!dequal(color, PALETTE))
        exposure.value = isDefault ? Math.min(1, FULL_BRIGHTNESS / count) : 1
        mesh.material.mixing.isAdditive = isAdditive
      },
      dispose: () => mesh.dispose(),
    }
  },
})
