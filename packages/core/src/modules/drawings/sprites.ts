import { float, mix, select, TWO_PI, uint } from 'three/tsl'
import { Vector2 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import {
  ageRate,
  defineModule,
  GPU_INFINITY,
  inputUniform,
  optionalTextureParam,
  param,
  pcgHash,
  unitFloat,
} from '../../authoring.js'
import type { SceneDepth } from '../../authoring.js'
import { packedDisc, plainDisc } from './disc.js'
import { OverdrawLimit, peakOf } from './overdraw-limit.js'
import { blendingParam, colorParams, ParticleColor } from './particle-color.js'
import { softDepthParam } from './soft-depth-param.js'
import { SpriteMesh } from './sprite-mesh.js'

const size = /* @__PURE__ */ param.curve([0.008, 0.02], {
  atLeast: 0,
  min: 0,
  max: 0.5,
  unit: 'units',
  description: 'The diameter of a sprite.',
})
const FULL_BRIGHTNESS = 12_000

export const sprites = /* @__PURE__ */ defineModule({
  name: 'Sprites',
  description: 'Draws each particle as a disc or a picture that faces the camera.',
  params: {
    size,
    ...colorParams,
    softness: param.number(0, {
      atLeast: 0,
      atMost: 1,
      min: 0,
      max: 1,
      description: "How much of a disc's radius is blurred.",
    }),
    blending: blendingParam,
    sort: param.structural(param.boolean(false, { description: 'Draws from back to front.' })),
    softDepth: /* @__PURE__ */ softDepthParam({
      atLeast: 0,
      min: 0,
      max: 2,
      unit: 'units',
      description: 'Over this distance in front of opaque objects, sprites fade out.',
    }),
    stretch: param.number(0, {
      atLeast: 0,
      min: 0,
      max: 0.3,
      unit: 's',
      description: 'A sprite is longer by the way that it goes in this time.',
    }),
    angle: param.number([0, 0], {
      min: -Math.PI,
      max: Math.PI,
      unit: 'rad',
      description: 'Counterclockwise, at birth.',
    }),
    spin: /* @__PURE__ */ ageRate(
      param.number([0, 0], { min: -10, max: 10, unit: 'rad/s', description: 'How fast it turns.' }),
    ),
    map: /* @__PURE__ */ optionalTextureParam({ description: 'A picture in place of the disc.' }),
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
        atLeast: 0,
        min: 0,
        max: 60,
        unit: '1/s',
        perInstance: false,
        description: 'By default the flipbook plays once over life. At 0 each particle keeps a random frame.',
      }),
      (rate) => !rate,
    ),
    frameBlend: param.boolean(false, { description: 'Fades each frame into the next.' }),
  },
  sharesDrawing: true,
  sortsByDepth: ({ sort }) => sort,
  draw(context) {
    const { count, appearance, render, compute, params: fixed } = context
    const depth: SceneDepth | null = fixed.softDepth?.(render, () => mesh.softDepth.value > 0) ?? null
    const map = context.values.map && fixed.map
    const paint = new ParticleColor(context.countPerInstance, FULL_BRIGHTNESS, map !== null)
    const overdraw = new OverdrawLimit(context, 1, '<Sprites>: at this size and stretch, the sprites')
    // The largest size and stretch.
    const largest = new Vector2()
    const playsOnce = inputUniform(1)

    const frameOf = ({ particle, params, exactAge }: ReturnType<typeof appearance>): Node<'float'> => {
      const length = params.frames.x.mul(params.frames.y).toVar()
      const random = unitFloat(pcgHash(uint(particle.randomKey)))
        .mul(length)
        .floor()
        .toVar()
      const overLife = select(
        particle.lifetime.lessThan(GPU_INFINITY),
        particle.age.div(particle.lifetime).mul(length).min(length.sub(1)),
        random,
      )
      const looping = params.frameRate
        .phaseAt(exactAge(), length)
        .add(random.mul(float(params.frameRate.equal(0))))
        .mod(length)
      const frame = mix(looping, overLife, playsOnce).toVar()
      return mix(frame.floor(), frame, float(params.frameBlend))
    }
    const disc = compute.hasWorkgroups ? packedDisc() : plainDisc()
    const mesh = new SpriteMesh(count, map, disc, depth, overdraw.maxSide, (index) => {
      const seen = appearance(index)
      const { particle, params, alive } = seen
      const { size: diameter } = params
      return {
        center: particle.position,
        diameter: select(alive, diameter.mul(particle.size).toVar(), 0),
        color: paint.fadedColorOf(particle, params, diameter.isDefault),
        softness: params.softness,
        hasSpun: params.spin.hasHistory,
        angle: () => params.spin.phaseAt(seen.exactAge(), TWO_PI).add(params.angle),
        streak: () => particle.velocity.mul(params.stretch),
        frame: () => frameOf(seen),
      }
    })
    return {
      object: mesh,
      repeats: { geometry: mesh.geometry, vertices: mesh.verticesEach },
      update(values, all = [values]) {
        const isAdditive = values.blending === 'additive'
        paint.update(isAdditive)
        mesh.particleMaterial.isAdditive = isAdditive
        this.ordered = !isAdditive
        largest.set(Math.max(...all.map((each) => peakOf(each.size))), Math.max(...all.flatMap((each) => each.stretch)))
        // A streak is estimated at a speed of 1.
        overdraw.size.set(largest.x, largest.x + largest.y)
        mesh.turns.value = Number(all.some(({ stretch, angle, spin }) => [stretch, angle, spin].flat().some(Boolean)))
        mesh.frames.value.fromArray(values.frames)
        mesh.softDepth.value = values.softDepth
        playsOnce.value = Number(values.frameRate === null)
      },
      reach: (scale, speed) => largest.x * scale + largest.y * speed,
      dispose: () => mesh.dispose(),
    }
  },
})
