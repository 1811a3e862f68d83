import { float, If, mat3, select, TWO_PI, uint, vec3 } from 'three/tsl'
import { ConeGeometry, Vector2 } from 'three/webgpu'
import type { BufferGeometry, Material, Node } from 'three/webgpu'
import {
  ageRate,
  defineModule,
  inBall,
  InstancedParticleMesh,
  param,
  perpendicularTo,
  randomStream,
  safeNormalize,
  salt,
} from '../../authoring.js'
import type { MeshInstance } from '../../authoring.js'
import { FRACTION, nonNegative, signed } from '../limits.js'
import { materialParam, selfLitMaterial, shadowsParam } from './mesh-params.js'
import { peakOf } from './overdraw-limit.js'
import { colorParams, fadeOf, ParticleColor } from './particle-color.js'
import { resourceParam } from './resource-param.js'

/** A slower particle keeps its heading, so that rounding does not turn one that lies still. */
const MOVING = 1e-4

/** Without and with vertex colors. Never drawn themselves: each drawing has a copy. */
const plainMaterials: Material[] = []

/** The rotation whose +Y is the unit vector `up`, after turning by `angle` around it. */
function standingOn(up: Node<'vec3'>, angle: Node<'float'>): Node<'mat3'> {
  const level = perpendicularTo(up).toVar()
  const right = level.mul(angle.cos()).sub(level.cross(up).mul(angle.sin())).toVar()
  return mat3(right, up, right.cross(up))
}

export const meshParticles = /* @__PURE__ */ defineModule({
  name: 'MeshParticles',
  description: 'Draws each particle as a lit mesh.',
  params: {
    geometry: /* @__PURE__ */ resourceParam<BufferGeometry>(
      'a geometry with positions, or null',
      (input) => 'isBufferGeometry' in input && (input as BufferGeometry).hasAttribute('position'),
      { description: 'By default a dart. Its +Y is forward.' },
    ),
    material: materialParam,
    size: param.curve(0.04, { ...nonNegative(0.5), description: "The geometry's scale." }),
    ...colorParams,
    fade: param.number(0.3, {
      ...FRACTION,
      description: 'The last part of its life, over which a particle shrinks away.',
    }),
    align: param.choice('velocity', ['velocity', 'random', 'none'], {
      description: 'Where its +Y points. A random one tumbles as it spins.',
    }),
    spin: /* @__PURE__ */ ageRate(
      param.number([0, 0], { ...signed(10, 'rad/s'), description: 'How fast it turns around its +Y.' }),
    ),
    stretch: param.number(0, {
      ...nonNegative(0.3, 's'),
      description: 'Adds the way that it goes in this time to its scale along Y.',
    }),
    shadows: shadowsParam,
  },
  /** The way that it last went. */
  attributes: { meshHeading: 'vec3' },
  force({ particle: { velocity, meshHeading } }) {
    If(velocity.length().greaterThan(MOVING), () => void meshHeading.assign(velocity.normalize()))
  },
  sharesDrawing: true,
  draw(context) {
    const { count, values, appearance, render } = context
    // A model from `loadAsset` has its file's colors.
    const isModel = values.geometry !== null && 'scene' in values.geometry
    const paint = new ParticleColor(count, Infinity, values.material !== null || isModel)
    const instanceAt = (index: Node<'uint'>): MeshInstance => {
      const { particle, params, alive, exactAge, instance } = appearance(index)
      const random = randomStream(uint(particle.randomKey), salt('tumble'))
      const angle = params.spin.phaseAt(exactAge(), TWO_PI)
      const speed = particle.velocity.length().toVar()
      const kept = instance
        ? instance.pointToSimulation(particle.meshHeading).sub(instance.pointToSimulation(vec3(0)))
        : particle.meshHeading
      const heading = select(speed.greaterThan(MOVING), particle.velocity, kept).toVar()
      const isAligned = params.align.is('velocity').and(heading.length().greaterThan(0))
      const turn = standingOn(select(isAligned, safeNormalize(heading), vec3(0, 1, 0)).toVar(), angle).toVar()
      If(params.align.is('random'), () => {
        const [axis, tilt] = [
          safeNormalize(inBall(random).toVar()).toVar(),
          safeNormalize(inBall(random).toVar()).toVar(),
        ]
        turn.assign(standingOn(axis, angle).mul(standingOn(tilt, random().mul(TWO_PI).toVar())))
      })
      const size = params.size.mul(particle.size).toVar()
      const scale = vec3(size, size.add(speed.mul(params.stretch)), size).mul(
        fadeOf(particle, params.fade).mul(float(alive)),
      )
      return { position: particle.position, turn, scale: scale.toVar(), color: paint.colorOf(particle, params) }
    }
    const geometry = values.geometry ?? new ConeGeometry(0.3, 1, 4)
    const mesh = new InstancedParticleMesh(
      count,
      geometry,
      values.material ??
        (plainMaterials[Number(isModel)] ??= selfLitMaterial({
          roughness: 0.45,
          flatShading: true,
          vertexColors: isModel,
        })),
      instanceAt,
    )
    // The material's `transparent` may change without a word.
    render.beforeDraw(() => (order.ordered = mesh.material.transparent))
    if (!geometry.boundingSphere) geometry.computeBoundingSphere()
    const radius = geometry.boundingSphere!.center.length() + geometry.boundingSphere!.radius
    // The largest size and stretch.
    const largest = new Vector2()
    const order = { ordered: mesh.material.transparent }
    return Object.assign(order, {
      object: mesh,
      repeats: { geometry: mesh.geometry },
      reach: (scale: number, speed: number) => radius * (largest.x * scale + largest.y * speed),
      update(now: typeof values, all: readonly (typeof values)[] = [now]) {
        largest.set(Math.max(...all.map((each) => peakOf(each.size))), Math.max(...all.flatMap((each) => each.stretch)))
        mesh.castShadow = mesh.receiveShadow = now.shadows
      },
      dispose: () => mesh.dispose(),
    })
  },
})
