import { mix, select, uniform } from 'three/tsl'
import {
  clippingOf,
  defineModule,
  isDefaultValue,
  param,
  ParticleMesh,
  particleRadiusOf,
  pcgHash,
  sceneColorOf,
  ScreenPasses,
  unitFloat,
} from '../../../authoring.js'
import { FRACTION, nonNegative } from '../../limits.js'
import { OverdrawLimit } from '../overdraw-limit.js'
import { fadeOf, tintOf } from '../particle-color.js'
import { FOAM_ATTRIBUTES, updateFoam } from './foam.js'
import { narrowRangePass, slopePass } from './narrow-range-filter.js'
import { DEPTH_REACH, depthSplats, type SplatSource, thicknessSplats } from './splats.js'
import { sprayMesh } from './spray.js'
import { SurfaceMaterial } from './surface-material.js'

const DEFAULT_RADIUS = 0.02
/** In radii, for each round of the filter. */
const FILTER_REACHES = [9, 5, 2]
/** The least that a channel of `color` lets through in one unit. */
const DARKEST = 1e-3

const SHARED = { random: false, perInstance: false } as const

const absorption = /* @__PURE__ */ param.vec3([3, 0.8, 0.3], {
  ...nonNegative(40, '1/units'),
  perInstance: false,
  description: 'A depth d lets exp(−absorption · d) of red, green and blue through. By default it follows from color.',
})

export const liquidSurface = /* @__PURE__ */ defineModule({
  name: 'LiquidSurface',
  description: 'Draws particles as one smooth liquid, which refracts the scene and reflects its environment.',
  params: {
    color: param.gradient('#3fb2e0', {
      description: 'What white looks like through one unit of the liquid, and the color of the light that it scatters.',
    }),
    absorption,
    ior: param.number(1.333, { ...SHARED, atLeast: 1, min: 1, max: 2.4, description: 'The index of refraction.' }),
    roughness: param.number(0.06, {
      ...FRACTION,
      ...SHARED,
      description: 'Blurs what the liquid reflects and refracts.',
    }),
    metalness: param.number(0, { ...FRACTION, ...SHARED, description: 'At 1 the liquid is a mirror in its color.' }),
    foam: param.number(1, {
      ...nonNegative(3),
      random: false,
      description: 'How much foam and spray an impact makes.',
    }),
    radius: param.number(null, {
      ...SHARED,
      above: 0,
      min: 0.005,
      max: 0.1,
      unit: 'units',
      description: "Of a particle, which fills a cube of twice this. By default the solver's, or 0.02.",
    }),
    fade: param.number(0.1, { ...FRACTION, description: 'The last part of its life, over which a particle dries up.' }),
    resolution: param.number(0.5, {
      ...SHARED,
      atLeast: 0.1,
      atMost: 1,
      min: 0.1,
      max: 1,
      description: 'Texels of the surface for each pixel of the screen, along one side. Less is faster.',
    }),
  },
  attributes: FOAM_ATTRIBUTES,
  velocity: updateFoam,
  draw(context) {
    const { count, appearance, render, params } = context
    const mesh = Object.assign(new ParticleMesh(3), { renderOrder: -1, receiveShadow: true })
    const scene = sceneColorOf(render, { isNeeded: (_scene, _camera, object) => object === mesh })
    const passes = new ScreenPasses(render)
    const depth = passes.createImage({ channels: 2, precision: 'full', hasDepth: true })
    const halfway = passes.createImage({ channels: 2, precision: 'full' })
    const smooth = passes.createImage({ channels: 2, precision: 'full' })
    const surface = passes.createImage({ channels: 4, precision: 'full' })
    const thickness = passes.createImage({ channels: 4, precision: 'half', scale: 0.5 })

    const [radius, radiusInView, followsColor] = [uniform(0), uniform(0), uniform(1)]
    const material = new SurfaceMaterial({
      ior: params.ior,
      roughness: params.roughness,
      metalness: params.metalness,
      surface,
      thickness,
      scene,
      radius: radiusInView,
      absorptionOf: (color) => mix(params.absorption, color.clamp(DARKEST, 1).log().negate(), followsColor),
    })
    Object.assign(mesh, { material, onBeforeRender() {} })
    const isClipped = clippingOf(render, material)
    const overdraw = new OverdrawLimit(context, 1, '<LiquidSurface>: at this radius, the particles')
    const solverRadius = particleRadiusOf(context)
    let ownRadius: number | null = null
    render.beforeDraw(() => {
      radius.value = ownRadius ?? (solverRadius() || DEFAULT_RADIUS)
      radiusInView.value = radius.value * mesh.matrixWorld.getMaxScaleOnAxis()
      overdraw.size.setScalar(2 * DEPTH_REACH * radius.value)
    })

    const source: SplatSource = {
      count,
      maxSide: overdraw.maxSide,
      dropAt(index) {
        const { particle, params: own, alive, poolId } = appearance(index)
        const isDrawn = alive.and(isClipped(particle.position).not())
        const random = unitFloat(pcgHash(poolId)).toVar()
        return {
          position: particle.position,
          radius: select(isDrawn, radius.mul(particle.size).mul(fadeOf(particle, own.fade)), 0).toVar(),
          color: tintOf(particle, own.color),
          foam: particle.foam.mul(own.foam).mul(random.mul(0.8).add(0.6)).toVar(),
          random,
        }
      },
    }
    const list = [
      [depthSplats(source), depth],
      [thicknessSplats(source, scene, radiusInView), thickness],
      ...FILTER_REACHES.flatMap((reach, round) => [
        [narrowRangePass(round === 0 ? depth : smooth, 0, radiusInView, reach), halfway] as const,
        [narrowRangePass(halfway, 1, radiusInView, reach), smooth] as const,
      ]),
      [slopePass(smooth, radiusInView), surface],
    ] as const
    for (const [pass, image] of list) passes.add(mesh, pass, image)
    const spray = sprayMesh(source)
    if (spray) mesh.add(Object.assign(spray, { layers: mesh.layers }))

    return {
      object: mesh,
      update(values) {
        ownRadius = values.radius
        passes.resolution = values.resolution
        followsColor.value = Number(isDefaultValue(absorption, values.absorption))
      },
      dispose() {
        for (const each of [mesh, material, spray, ...list.map(([pass]) => pass)]) each?.dispose()
      },
    }
  },
})
