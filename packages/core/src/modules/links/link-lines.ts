import { float, Fn, mix, select, uint, varyingProperty, vec2, vec3, vec4, vertexIndex } from 'three/tsl'
import { Group } from 'three/webgpu'
import {
  defineModule,
  type DrawContext,
  type LinksNode,
  linksParam,
  param,
  ParticleMesh,
  ScreenProjection,
  siblingsOf,
} from '../../authoring.js'
import { MIN_RADIUS, quadCorner } from '../drawings/corners.js'
import { blendingParam, colorParams, emissiveParam, ParticleColor } from '../drawings/particle-color.js'
import { nonNegative } from '../limits.js'

const FULL_BRIGHTNESS = 3000
/** In pixels, so that lines near the camera cannot fill the screen. */
const MAX_RADIUS = 32

const PARAMS = {
  links: /* @__PURE__ */ linksParam({ description: 'Flat pairs of ids. By default those of each <Springs>.' }),
  width: /* @__PURE__ */ param.curve(0.008, { ...nonNegative(0.05, 'units'), description: 'At each end.' }),
  ...colorParams,
  color: /* @__PURE__ */ param.gradient('#7fa6ff', {
    description: 'Multiplies the color of the particle at each end. The default is only for particles without one.',
  }),
  blending: blendingParam,
  emissive: emissiveParam,
}

/** A quad for each link of each instance. */
function linesOf(
  { appearance, countPerInstance }: DrawContext<typeof PARAMS>,
  links: LinksNode,
  paint: ParticleColor,
): ParticleMesh {
  const mesh = new ParticleMesh(0)
  const { particleMaterial: material } = mesh
  const color = varyingProperty('vec4', 'vLineColor')
  // The fragment's offset from the middle, and half of the width, in pixels; times the depth, and the depth.
  const across = varyingProperty('vec3', 'vLineAcross')
  material.viewPositionNode = Fn(() => {
    const [line, corner] = [vertexIndex.div(uint(6)).toVar(), quadCorner(vertexIndex.mod(uint(6))).toVar()]
    const pair = links.pairAt(line.mod(links.count)).toVar()
    const [first, isFar] = [line.div(links.count).mul(uint(countPerInstance)).toVar(), corner.x.greaterThan(0)]
    const [own, other] = [select(isFar, pair.y, pair.x).toVar(), select(isFar, pair.x, pair.y).toVar()]
    const [here, there] = [appearance(first.add(own)), appearance(first.add(other))]
    const isDrawn = here.alive
      .and(there.alive)
      .and(own.lessThan(uint(countPerInstance)))
      .and(other.lessThan(uint(countPerInstance)))

    const { particle, params } = here
    const screen = new ScreenProjection(particle.position)
    const heading = screen.toPixels(there.particle.position.sub(particle.position).mul(mix(1, -1, corner.x)))
    const radius = screen.radiusOf(params.width).min(MAX_RADIUS).toVar()
    const drawn = radius.max(MIN_RADIUS).toVar()
    const offset = corner.y.mul(2).sub(1).mul(drawn.add(0.5)).mul(float(isDrawn)).toVar()
    const tint = paint.fadedColorOf(particle, params, params.width.isDefault)
    color.assign(
      material.applyFog(
        vec4(tint.rgb, tint.a.min(1).mul(radius.div(drawn))).toVar(),
        material.transmittance(screen.view.z.negate()),
      ),
    )
    across.assign(vec3(offset, drawn, 1).mul(screen.clip.w))
    return screen.offsetBy(vec2(heading.y, heading.x.negate()).div(heading.length().max(1e-9)).mul(offset))
  })()
  material.colorNode = vec4(color.rgb, color.a.mul(across.y.sub(across.x.abs()).div(across.z).add(0.5).clamp()))
  return mesh
}

export const linkLines = /* @__PURE__ */ defineModule({
  name: 'LinkLines',
  description: 'Draws a line for each link.',
  params: PARAMS,
  draw(context) {
    const siblings = siblingsOf(context).filter(({ definition }) => definition.name === 'Springs')
    let { values } = context
    const sources = context.params.links ? [{ params: context.params, values: () => values }] : siblings
    const paint = new ParticleColor(context.countPerInstance, FULL_BRIGHTNESS)
    const lines = sources.flatMap((source) => {
      const links = source.params.links as LinksNode | null
      return links ? { source, mesh: linesOf(context, links, paint) } : []
    })
    const object = new Group()
    for (const { mesh } of lines) object.add(Object.assign(mesh, { layers: object.layers }))
    context.render.beforeDraw(() => {
      for (const { source, mesh } of lines) {
        const links = (source.values().links as Float32Array | null)?.length ?? 0
        mesh.geometry.setDrawRange(0, (3 * links * context.count) / context.countPerInstance)
      }
    })
    return {
      object,
      // Links name particles by id.
      ordered: true,
      update(now) {
        values = now
        for (const { mesh } of lines) paint.blend(mesh.particleMaterial, now)
      },
      dispose: () => lines.forEach(({ mesh }) => mesh.dispose()),
    }
  },
})
