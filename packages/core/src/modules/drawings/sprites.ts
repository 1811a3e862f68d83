import { select, TWO_PI } from 'three/tsl'
import { type Node, Vector2 } from 'three/webgpu'
import { ageRate, defineModule, param } from '../../authoring.js'
import { FRACTION, nonNegative, signed } from '../limits.js'
import { packedDisc, plainDisc } from './disc.js'
import { OverdrawLimit, peakOf } from './overdraw-limit.js'
import { blendingParam, colorParams, emissiveParam, ParticleColor } from './particle-color.js'
import { discShape, type Sprite, SpriteMesh } from './sprite-mesh.js'
import { pictureParam, softDepthParam, spriteChunks } from './sprite-params.js'

const size = /* @__PURE__ */ param.curve([0.008, 0.02], {
  ...nonNegative(0.5, 'units'),
  description: 'The diameter of a sprite.',
})
const FULL_BRIGHTNESS = 12_000

export const sprites = /* @__PURE__ */ defineModule({
  name: 'Sprites',
  description: 'Draws each particle as a disc or a picture that faces the camera.',
  params: {
    size,
    ...colorParams,
    softness: param.number(0, { ...FRACTION, description: "How much of a disc's radius is blurred." }),
    blending: blendingParam,
    sort: param.structural(param.boolean(false, { description: 'Draws from back to front.' })),
    softDepth: /* @__PURE__ */ softDepthParam({
      ...nonNegative(2, 'units'),
      description: 'Over this distance in front of opaque objects, sprites fade out.',
    }),
    stretch: param.number(0, {
      ...nonNegative(0.3, 's'),
      description: 'A sprite is longer by the way that it goes in this time.',
    }),
    angle: param.number([0, 0], { ...signed(Math.PI, 'rad'), description: 'Counterclockwise, at birth.' }),
    spin: /* @__PURE__ */ ageRate(param.number([0, 0], { ...signed(10, 'rad/s'), description: 'How fast it turns.' })),
    map: /* @__PURE__ */ pictureParam({ description: 'A picture in place of the disc.' }),
    frames: param.vec2([1, 1], {
      integer: true,
      atLeast: 1,
      min: 1,
      max: 16,
      step: 1,
      perInstance: false,
      description: 'The columns and rows of a flipbook in map.',
    }),
    frameRate: /* @__PURE__ */ ageRate(
      param.number(null, {
        ...nonNegative(60, '1/s'),
        perInstance: false,
        description: 'By default the flipbook plays once over life. At 0 each particle keeps a random frame.',
      }),
      (rate) => !rate,
    ),
    frameBlend: param.boolean(false, { description: 'Fades each frame into the next.' }),
    emissive: emissiveParam,
  },
  sharesDrawing: true,
  sortsByDepth: ({ sort }) => sort,
  draw(context) {
    const { count, appearance, render, params: fixed } = context
    const fade = fixed.softDepth ? spriteChunks.softDepth!.softFade(render) : null
    const picture =
      context.values.map && spriteChunks.picture ? new spriteChunks.picture.SpritePicture(fixed.map, render) : null
    const paint = new ParticleColor(context.countPerInstance, FULL_BRIGHTNESS, picture !== null)
    const overdraw = new OverdrawLimit(context, 1, '<Sprites>: at this size and stretch, the sprites')
    // The largest size and stretch.
    const largest = new Vector2()

    const shape = picture ?? discShape(context.hasWorkgroups ? packedDisc() : plainDisc())
    type Seen = ReturnType<typeof appearance>
    const spriteAt = (index: Node<'uint'>): Sprite<Seen> => {
      const seen = appearance(index)
      const { particle, params, alive } = seen
      const { size: diameter } = params
      return {
        center: particle.position,
        diameter: select(alive, diameter.mul(particle.size).toVar(), 0),
        color: paint.fadedColorOf(particle, params, diameter.isDefault),
        seen,
        hasSpun: params.spin.hasHistory,
        angle: () => params.spin.phaseAt(seen.exactAge(), TWO_PI).add(params.angle),
        streak: () => particle.velocity.mul(params.stretch),
      }
    }
    const mesh = new SpriteMesh<Seen>(count, shape, fade?.opacity, overdraw.maxSide, spriteAt)
    return {
      object: mesh,
      repeats: { geometry: mesh.geometry, vertices: shape.vertices },
      update(values, all = [values]) {
        this.ordered = paint.blend(mesh.particleMaterial, values)
        largest.set(Math.max(...all.map((each) => peakOf(each.size))), Math.max(...all.flatMap((each) => each.stretch)))
        // A streak is estimated at a speed of 1.
        overdraw.size.set(largest.x, largest.x + largest.y)
        mesh.turns.value = Number(all.some(({ stretch, angle, spin }) => [stretch, angle, spin].flat().some(Boolean)))
        picture?.update(values)
        if (fade) fade.distance.value = values.softDepth
      },
      reach: (scale, speed) => largest.x * scale + largest.y * speed,
      dispose: () => mesh.dispose(),
    }
  },
})
