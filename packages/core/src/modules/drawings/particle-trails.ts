import { float, Fn, mix, select, uint, varyingProperty, vec2, vec4, vertexIndex } from 'three/tsl'
import {
  computeOf,
  defineModule,
  param,
  ParticleMesh,
  ScreenProjection,
  UNPAINTED,
  wrapTestOf,
} from '../../authoring.js'
import { countWithin, FRACTION, nonNegative } from '../limits.js'
import { MIN_RADIUS, quadCorner } from './corners.js'
import { OverdrawLimit, peakOf } from './overdraw-limit.js'
import { blendingParam, colorParams, emissiveParam, ParticleColor } from './particle-color.js'
import { TrailBuffer, type TrailPoint } from './trail-buffer.js'

const WIDTH = 0.01
const FULL_BRIGHTNESS = 1500

export const particleTrails = /* @__PURE__ */ defineModule({
  name: 'ParticleTrails',
  description: 'Draws a ribbon along the way that each particle has come.',
  params: {
    length: param.structural(
      param.number(12, { ...countWithin(2, 256), min: 2, max: 64, description: 'How many pieces a ribbon has.' }),
    ),
    duration: param.number(0.5, {
      above: 0,
      random: false,
      min: 0.05,
      max: 4,
      unit: 's',
      perInstance: false,
      description: 'How far back it reaches.',
    }),
    width: param.curve(WIDTH, { ...nonNegative(0.2, 'units'), description: 'At the particle.' }),
    taper: param.number(1, { ...FRACTION, description: 'How much of its width it has lost at its end.' }),
    ...colorParams,
    tailColor: param.color(null, { description: 'The color that it turns toward its end.' }),
    tailOpacity: param.number(0, {
      ...nonNegative(1),
      description: 'The part of its opacity that is left at its end.',
    }),
    blending: blendingParam,
    emissive: emissiveParam,
  },
  sharesDrawing: true,
  draw(context) {
    const { count, appearance } = context
    const { length } = context.params
    const trails = new TrailBuffer(context, computeOf(context), length)
    const overdraw = new OverdrawLimit(context, length, '<ParticleTrails>: at this width, the ribbons')
    const paint = new ParticleColor(context.countPerInstance, FULL_BRIGHTNESS)
    const mesh = new ParticleMesh(count * length * 6)
    const isWrapped = wrapTestOf(context)

    const { particleMaterial: material } = mesh
    const color = varyingProperty('vec4', 'vTrailColor')
    // The fragment's offset from the middle, and half of the width, in pixels.
    const across = varyingProperty('vec2', 'vTrailAcross')
    material.viewPositionNode = Fn(() => {
      const piece = vertexIndex.div(uint(6)).toVar()
      const corner = quadCorner(vertexIndex.mod(uint(6))).toVar()
      const seen = appearance(piece.div(uint(length)))
      const { particle, params, alive } = seen
      const { width } = params
      const nth = float(piece.mod(uint(length)))
        .add(corner.x)
        .toVar()
      const [ahead, here, behind] = [-1, 0, 1].map((step) => trails.pointAt(seen, nth.add(step).toVar())) as [
        TrailPoint,
        TrailPoint,
        TrailPoint,
      ]
      const joins = (other: TrailPoint) =>
        float(here.isKnown.and(other.isKnown).and(isWrapped(other.position.sub(here.position)).not())).toVar()
      const [joinsAhead, joinsBehind] = [joins(ahead), joins(behind)]

      // The piece that reaches past the duration is cut there.
      const excess = here.ago.sub(params.duration).div(here.ago.sub(ahead.ago).max(1e-9)).clamp()
      const screen = new ScreenProjection(mix(here.position, ahead.position, excess.mul(joinsAhead)))
      const heading = screen.toPixels(
        ahead.position.sub(here.position).mul(joinsAhead).add(here.position.sub(behind.position).mul(joinsBehind)),
      )
      const along = here.ago.div(params.duration).min(1).toVar()
      const radius = screen
        .radiusOf(width.mul(particle.size).mul(along.mul(params.taper).oneMinus()))
        .min(overdraw.maxSide.mul(0.5))
        .toVar()
      const drawn = radius.max(MIN_RADIUS).toVar()
      const startAgo = mix(here.ago, ahead.ago, corner.x)
      const isDrawn = mix(joinsBehind, joinsAhead, corner.x).mul(float(alive.and(startAgo.lessThan(params.duration))))
      const offset = corner.y.mul(2).sub(1).mul(drawn.add(0.5)).mul(isDrawn).toVar()

      const head = paint.fadedColorOf(particle, params, width.isDefault)
      const tail = select(params.tailColor.x.equal(UNPAINTED), head.rgb, params.tailColor)
      const opacity = head.a
        .min(1)
        .mul(mix(1, params.tailOpacity, along))
        .mul(radius.div(drawn))
      color.assign(
        material.applyFog(
          vec4(mix(head.rgb, tail, along), opacity).toVar(),
          material.transmittance(screen.view.z.negate()),
        ),
      )
      across.assign(vec2(offset, drawn))
      return screen.offsetBy(vec2(heading.y, heading.x.negate()).div(heading.length().max(1e-9)).mul(offset))
    })()
    material.colorNode = vec4(color.rgb, color.a.mul(across.y.add(0.5).sub(across.x.abs()).clamp()))

    return {
      object: mesh,
      repeats: { geometry: mesh.geometry, vertices: length * 6 },
      update(values, all = [values]) {
        this.ordered = paint.blend(material, values)
        trails.duration = values.duration
        overdraw.size.setScalar(Math.max(...all.map((each) => peakOf(each.width))))
      },
      reach: (scale, speed) => overdraw.size.x * scale + trails.duration * speed,
      afterStep: (time) => trails.record(time),
      history: () => trails.duration,
      reset: () => trails.clear(),
      dispose() {
        mesh.dispose()
        trails.dispose()
      },
    }
  },
})
