import { History } from '../../drawing/history.js'
import { float, Fn, mix, select, uint, uniform, varyingProperty, vec2, vec4, vertexIndex } from 'three/tsl'
import { Vector3 } from 'three/webgpu'
import { easelOf } from '../../drawing/easel.js'
import type { Past } from '../../drawing/history.js'
import { Lens } from '../../drawing/lens.js'
import { LEAST_RADIUS, ofSquare, ParticleMesh } from '../../drawing/particle-mesh.js'
import { withGetters } from '../../getters.js'
import { defineModule } from '../../module/define.js'
import { UNPAINTED } from '../../params/color.js'
import { param } from '../../params/index.js'
import type { Program } from '../../particles/program.js'
import type { Shared } from '../../particles/shared.js'
import { ENDLESS } from '../../shading/vectors.js'
import { blendingParam, Paint, paintParams } from './paint.js'

const WIDTH = 0.01
const FULL_BRIGHTNESS = 1500

/** A particle that moves farther than this between two records has been wrapped round a box. */
function jumpLength({ blueprint }: Program, { tree }: Shared): number {
  const sides = blueprint.modules.flatMap(({ instance }) => {
    const size = instance.wrappedSize
    return size
      ? new Vector3()
          .setFromMatrixScale(tree.poseOf(instance).current)
          .multiply(new Vector3(...size))
          .toArray()
      : []
  })
  return Math.min(ENDLESS, ...sides.filter((side) => side > 0)) / 2
}

export const particleTrails = /* @__PURE__ */ defineModule({
  name: 'ParticleTrails',
  description: 'Draws a ribbon along the way that each particle has come.',
  params: {
    length: param.structural(
      param.number(12, {
        integer: true,
        atLeast: 2,
        atMost: 256,
        random: false,
        min: 2,
        max: 64,
        step: 1,
        description: 'How many pieces a ribbon has.',
      }),
    ),
    duration: param.number(0.5, {
      above: 0,
      random: false,
      min: 0.05,
      max: 4,
      unit: 's',
      description: 'How far back it reaches.',
    }),
    width: param.curve(WIDTH, { atLeast: 0, min: 0, max: 0.2, unit: 'units', description: 'At the particle.' }),
    taper: param.number(1, {
      atLeast: 0,
      atMost: 1,
      min: 0,
      max: 1,
      description: 'How much of its width it has lost at its end.',
    }),
    ...paintParams,
    tailColor: param.color(null, { description: 'The color that it turns toward its end.' }),
    tailOpacity: param.number(0, {
      atLeast: 0,
      min: 0,
      max: 1,
      description: 'The part of its opacity that is left at its end.',
    }),
    blending: blendingParam,
  },
  draw(context) {
    const { count, appearance } = context
    const easel = easelOf(context)
    const { program, shared, module } = easel
    const length = Number(module.variants.length)
    const history = new History(easel, length, () => Number(module.instance.values.duration))
    const paint = new Paint(count, FULL_BRIGHTNESS)
    const mesh = new ParticleMesh(count * length * 6)
    const jump = uniform(ENDLESS)
    mesh.prepare = () => void (jump.value = jumpLength(program, shared))

    const { shading: material } = mesh
    const color = varyingProperty('vec4', 'vTrailColor')
    // The fragment's offset from the middle, and half of the width, in pixels.
    const across = varyingProperty('vec2', 'vTrailAcross')
    material.placeNode = Fn(() => {
      const piece = vertexIndex.div(uint(6)).toVar()
      const corner = ofSquare(vertexIndex.mod(uint(6))).toVar()
      const { particle, params, alive } = appearance(piece.div(uint(length)))
      const nth = float(piece.mod(uint(length)))
        .add(corner.x)
        .toVar()
      const [ahead, here, behind] = [-1, 0, 1].map((step) => history.pastOf(particle, nth.add(step).toVar())) as [
        Past,
        Past,
        Past,
      ]
      const joins = (other: Past) =>
        float(here.isKnown.and(other.isKnown).and(other.position.distance(here.position).lessThan(jump))).toVar()
      const [joinsAhead, joinsBehind] = [joins(ahead), joins(behind)]

      // The piece that reaches past the duration is cut there.
      const excess = here.ago.sub(params.duration).div(here.ago.sub(ahead.ago).max(1e-9)).clamp()
      const lens = new Lens(mix(here.position, ahead.position, excess.mul(joinsAhead)))
      const heading = lens.flatten(
        ahead.position.sub(here.position).mul(joinsAhead).add(here.position.sub(behind.position).mul(joinsBehind)),
      )
      const along = here.ago.div(params.duration).min(1).toVar()
      const radius = lens.radiusOf(params.width.mul(particle.size).mul(along.mul(params.taper).oneMinus()))
      const drawn = radius.max(LEAST_RADIUS).toVar()
      const startAgo = mix(here.ago, ahead.ago, corner.x)
      const isDrawn = mix(joinsBehind, joinsAhead, corner.x).mul(float(alive.and(startAgo.lessThan(params.duration))))
      const offset = corner.y.mul(2).sub(1).mul(drawn.add(0.5)).mul(isDrawn).toVar()

      const head = paint.fadedColorOf(particle, params)
      const tail = select(params.tailColor.x.equal(UNPAINTED), head.rgb, params.tailColor)
      const opacity = head.a
        .min(1)
        .mul(mix(1, params.tailOpacity, along))
        .mul(radius.div(drawn))
      color.assign(
        material.hazed(vec4(mix(head.rgb, tail, along), opacity).toVar(), material.haze.clarity(lens.view.z.negate())),
      )
      across.assign(vec2(offset, drawn))
      return lens.beside(vec2(heading.y, heading.x.negate()).div(heading.length().max(1e-9)).mul(offset))
    })()
    material.colorNode = vec4(color.rgb, color.a.mul(across.y.add(0.5).sub(across.x.abs()).clamp()))

    return withGetters(
      {
        object: mesh,
        repeats: { geometry: mesh.geometry, vertices: length * 6 },
        update(values) {
          material.mixing.isAdditive = values.blending === 'additive'
          paint.update(values, { isPlain: material.mixing.isAdditive && values.width === WIDTH })
        },
        dispose() {
          mesh.dispose()
          history.dispose()
        },
      },
      { ordered: () => !material.mixing.isAdditive },
    )
  },
})
