import { float, smoothstep, step, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { columnsOf, diagonal, eigensystemOf, type Mat3, matrixSum, param } from '../../../authoring.js'
import { nonNegative } from '../../limits.js'
import { CROWDING, defineMatter, type Elasticity, type MaterialPoint, squaredVolumeOf } from './define-matter.js'

/** Water resists no harder past this. */
const MOST_COMPRESSION = 0.2
/** Pressure looks so many substeps ahead, which damps sound. From 0.44 on, a lone particle is unstable. */
const ANTICIPATION = 0.35
/** How fast sand forgets that it was loosened, once it is packed again. */
const SAND = { settling: 20 }
/** The strains at which snow packs and breaks (Stomakhin et al. 2013), and how fast packing hardens it. */
const SNOW = { packs: 0.025, breaks: 0.0075, hardening: 10, hardest: 3, densest: 0.2 }

const ELASTICITY = {
  water: { stiffness: 328, isLiquid: true },
  jelly: { stiffness: 60 },
  sand: { stiffness: 250 },
  snow: { stiffness: 120, hardening: SNOW.hardest },
} satisfies Record<string, Elasticity>

const sum = (vector: Node<'vec3'>): Node<'float'> => vector.dot(vec3(1))

/** `plasticity` is its compression. It bears no tension. */
function water({ gradient, fill, leastFill, plasticity, lambda, timeStep }: MaterialPoint): Mat3 {
  const [x, y, z] = columnsOf(gradient)
  const expansion = x.x.add(y.y).add(z.z).mul(timeStep).toConst()
  const compression = plasticity.sub(expansion).toVar()
  // The sum of the flow drifts from the true volume. The grid's estimate does not, but near a surface it is too low.
  const error = fill.clamp(0.5, CROWDING.most).log().sub(compression).toConst()
  const trust = smoothstep(0.6, 0.9, leastFill).max(step(0, error))
  compression.addAssign(error.mul(trust).mul(timeStep.mul(CROWDING.relief).min(0.5)))
  plasticity.assign(compression.clamp(0, MOST_COMPRESSION))
  return diagonal(vec3(expansion.mul(ANTICIPATION).sub(plasticity).min(0).mul(lambda)))
}

/** Neo-Hookean. */
function jelly({ deform, mu, lambda }: MaterialPoint): Mat3 {
  const strain = deform()
  const [x, y, z] = columnsOf(strain)
  // A stretched body carries sound faster than its substeps allow, unless it gives way.
  const give = x.x.add(y.y).add(z.z).max(1).inverseSqrt()
  return matrixSum([strain, mu.mul(give)], [diagonal(vec3(squaredVolumeOf(strain).log().mul(0.5).mul(lambda))), 1])
}

/** The logarithms of the stretches along the principal axes. `yieldTo` keeps others, and gives the stress for them. */
function henckyStrain({ deform }: MaterialPoint) {
  const strain = deform()
  const { values, withValues } = eigensystemOf(strain)
  return {
    stretches: values.add(1).max(1e-3).log().mul(0.5).toConst(),
    yieldTo(this: void, kept: Node<'vec3'>, mu: Node<'float'>, lambda: Node<'float'>): Mat3 {
      strain.assign(withValues(kept.mul(2).exp().sub(1)))
      return withValues(kept.mul(mu.mul(2)).add(sum(kept).mul(lambda)))
    },
  }
}

/** Drucker-Prager (Klár et al. 2016). `plasticity` is how far it has been loosened, without which it would swell. */
function sand(point: MaterialPoint, frictionAngle: Node<'float'>, cohesion: Node<'float'>): Mat3 {
  const { mu, lambda, plasticity, fill, timeStep } = point
  const { stretches, yieldTo } = henckyStrain(point)
  const bulk = lambda.add(mu.mul(2 / 3)).toConst()
  const holds = cohesion.div(bulk).min(0.1).toConst()
  const expansion = sum(stretches).add(plasticity).toConst()
  const elastic = expansion.min(holds).toConst()
  const settled = smoothstep(0.9, 1, fill).mul(timeStep.mul(SAND.settling).min(1))
  plasticity.assign(expansion.sub(elastic).min(1).mul(settled.oneMinus()))

  // This cone meets Mohr-Coulomb's in plane strain.
  const cone = frictionAngle.sin().mul(Math.SQRT2 / 3)
  const most = holds.sub(elastic).mul(cone).mul(bulk.mul(1.5).div(mu))
  const shear = stretches.sub(sum(stretches).div(3)).toConst()
  return yieldTo(
    shear
      .mul(most.div(shear.length().max(1e-12)).min(1))
      .add(elastic.div(3))
      .toConst(),
    mu,
    lambda,
  )
}

/** `plasticity` is the logarithm of how far it has been packed. Broken snow has less than none, and is weak. */
function snow(point: MaterialPoint): Mat3 {
  const { mu, lambda, plasticity, fill, timeStep } = point
  const { stretches, yieldTo } = henckyStrain(point)
  const yielded = stretches.clamp(-SNOW.packs, SNOW.breaks).toConst()
  const packed = plasticity.add(sum(yielded.sub(stretches))).toConst()
  // Packed solid, it keeps its volume, and bursts sideways.
  const squeeze = packed.sub(SNOW.densest).max(0).div(3).toConst()
  const kept = stretches.add(squeeze).clamp(-SNOW.packs, SNOW.breaks).sub(squeeze).toConst()
  // Where the grid finds it whole, it is, whatever it remembers.
  const mended = step(1, fill).mul(timeStep.mul(SAND.settling).min(1))
  plasticity.assign(packed.sub(packed.min(0).mul(mended)).clamp(-1, SNOW.densest))
  const hardness = plasticity.mul(SNOW.hardening).exp().min(float(SNOW.hardest)).toConst()
  return yieldTo(kept, mu.mul(hardness), lambda.mul(hardness))
}

export const matter = /* @__PURE__ */ defineMatter({
  name: 'Matter',
  description: 'Makes particles water, jelly, sand or snow. Several share one grid, and push each other.',
  params: {
    model: /* @__PURE__ */ param.structural(
      /* @__PURE__ */ param.choice('water', ['water', 'jelly', 'sand', 'snow'], {
        description: 'How it answers being deformed.',
      }),
    ),
    frictionAngle: /* @__PURE__ */ param.number(Math.PI / 6, {
      random: false,
      atLeast: 0,
      atMost: Math.PI / 2,
      min: 0,
      max: 1.2,
      unit: 'rad',
      only: { model: ['sand'] },
      description: 'About the steepest slope of a pile.',
    }),
    cohesion: /* @__PURE__ */ param.number(0, {
      .../* @__PURE__ */ nonNegative(5000, 'Pa'),
      random: false,
      only: { model: ['sand'] },
      description: 'The tension that it bears. Wet sand has some, and stands in walls.',
    }),
  },
  elasticity: ({ model }) => ELASTICITY[model],
  stress(point) {
    const { model, frictionAngle, cohesion } = point.params
    return model === 'sand' ? sand(point, frictionAngle, cohesion) : { water, jelly, snow }[model](point)
  },
})
