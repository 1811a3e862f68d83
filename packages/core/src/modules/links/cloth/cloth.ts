import { attribute, If, positionGeometry, uint, vec3, vec4 } from 'three/tsl'
import { DoubleSide, Group, type Material } from 'three/webgpu'
import {
  defineModule,
  DeformedMesh,
  fabricParam,
  GPU_INFINITY,
  param,
  pinsParam,
  typed,
  unlessZero,
} from '../../../authoring.js'
import { materialParam, selfLitMaterial, shadowsParam } from '../../drawings/mesh-params.js'
import { tintOf } from '../../drawings/particle-color.js'
import { hideFromBounds } from '../../drawings/resource-param.js'
import { countWithin, FRACTION, nonNegative, signed } from '../../limits.js'
import { fallByDefault, scaleOf, tetherPull, toSimulation } from '../body.js'
import { ageInForce, ageInVelocity, HELD, holdAt, isHeld } from '../held.js'
import { followProp } from '../pin.js'
import { RIGID_RATE, shareOfLimit, substepsAt, substepsParam } from '../spring-law.js'
import { bending, selfCollision, stretching } from './forces.js'
import { airAcceleration } from './wind.js'

/** The parts of what a substep can hold. Threads take what the others leave. */
const SHARES = { shear: 0.15, bending: 0.15, tether: 0.08, contact: 0.2 }

/** Never drawn itself: each drawing has a copy. */
let plainMaterial: Material | undefined

export const cloth = /* @__PURE__ */ defineModule({
  name: 'Cloth',
  description: 'Makes the particles the vertices of a fabric, and draws it.',
  placed: true,
  params: {
    geometry: {
      .../* @__PURE__ */ fabricParam({
        description: 'By default an upright plane. It sets the count, and another one starts over.',
      }),
      mount: hideFromBounds,
    },
    material: materialParam,
    color: param.gradient('#e8476a', {
      description: "Multiplies a particle's own color. The default is only for the default material.",
    }),
    size: {
      ...param.vec2([2, 2], {
        above: 0,
        min: 0.1,
        max: 6,
        unit: 'units',
        perInstance: false,
        only: { geometry: [null] },
        description: 'Of the plane.',
      }),
      structural: true,
    },
    segments: param.structural(
      param.number(64, {
        ...countWithin(1, 1023),
        min: 4,
        max: 256,
        only: { geometry: [null] },
        description: "Along the plane's longer side.",
      }),
    ),
    pins: /* @__PURE__ */ pinsParam({
      description:
        'What it hangs by: a side, its top corners, a list of vertices, or a function of (position, vertex).',
    }),
    follow: followProp,
    stretch: param.number(0, { ...FRACTION, random: false, description: 'From woven to rubbery.' }),
    shear: param.number(0.1, { ...FRACTION, random: false, description: 'How firmly its quads stay square.' }),
    bending: param.number(0.1, { ...FRACTION, random: false, description: 'From silk to felt.' }),
    wind: param.vec3([0.9, 0, -1.2], { ...signed(8, 'units/s'), description: "In the simulation's space." }),
    turbulence: param.number(0.7, {
      ...nonNegative(2),
      random: false,
      description: "The gusts, as a part of the wind's speed.",
    }),
    drag: param.number(2, { ...nonNegative(8), description: 'How much the air holds it. A lighter fabric has more.' }),
    thickness: /* @__PURE__ */ unlessZero(
      param.number(0, {
        ...nonNegative(0.15, 'units'),
        random: false,
        description: 'Above 0 it collides with itself. It needs about the length of an edge.',
      }),
    ),
    tear: param.number(Infinity, {
      above: 0,
      min: 0.05,
      max: 2,
      infinite: true,
      description: 'It tears where a thread grows by this part of its length.',
    }),
    shadows: shadowsParam,
    substeps: substepsParam,
  },
  attributes: { ...HELD, clothNormal: 'vec3' },
  substeps: ({ substeps }, { timeStep }) => substepsAt(substeps, RIGID_RATE, timeStep),
  spawn({ particle, params: { geometry }, transform }) {
    if (!geometry) return
    const { restPosition, threads } = geometry.knotAt(particle.id)
    const [position, right, up] = [transform.pointFromLocal(restPosition).toVar(), vec3(0).toVar(), vec3(0).toVar()]
    threads(({ id, direction }) => {
      const arm = transform.pointFromLocal(geometry.knotAt(id).restPosition).sub(position).normalize().toVar()
      right.addAssign(arm.mul(direction.x))
      up.addAssign(arm.mul(direction.y))
    })
    particle.position.assign(position)
    particle.clothNormal.assign(right.cross(up))
  },
  force(context) {
    const { particle, params, particleAt, transform, timeStep } = context
    const { geometry, thickness } = params
    if (!geometry) return
    const [knot, scale] = [geometry.knotAt(particle.id), scaleOf(transform)]
    const { alongThreads, acrossQuads, normal, strain } = stretching(context, knot, scale)
    const [shear, bend] = [
      params.shear.pow2().mul(SHARES.shear).toVar(),
      params.bending.pow2().mul(SHARES.bending).toVar(),
    ]
    const left = shear
      .add(bend)
      .add(SHARES.tether + (thickness ? SHARES.contact : 0))
      .oneMinus()
    const pull = alongThreads
      .mul(left.mul(params.stretch.mul(-5).exp()))
      .add(acrossQuads.mul(shear))
      .add(bending(context, knot, scale).mul(bend))
      .toVar()
    // A tether would hold on to what has torn off.
    If(knot.pin.greaterThanEqual(0).and(params.tear.greaterThanEqual(GPU_INFINITY)), () => {
      const length = knot.tether.mul(scale).mul(params.stretch.mul(2).add(1)).toVar()
      pull.addAssign(tetherPull(particle, particleAt(knot.pin), length, timeStep).mul(SHARES.tether))
    })
    if (thickness) pull.addAssign(selfCollision(context, geometry, thickness, scale).mul(SHARES.contact))
    particle.acceleration.addAssign(
      pull
        .mul(shareOfLimit(context))
        .div(timeStep.pow2())
        .add(airAcceleration(context, params, normal)),
    )
    fallByDefault(context)
    If(normal.dot(normal).greaterThan(0.5), () => void particle.clothNormal.assign(normal))
    If(strain.greaterThan(params.tear).and(isHeld(particle).not()), () => particle.kill())
    ageInForce(particle)
  },
  velocity: ageInVelocity,
  constrain(context) {
    const { particle, params } = context
    const knot = params.geometry?.knotAt(particle.id)
    if (knot) If(knot.pin.equal(particle.id.toFloat()), () => holdAt(context, knot.restPosition))
  },
  draw({ count, countPerInstance, values, params, appearance }) {
    // Its geometry has failed to load.
    if (!params.geometry) return { object: new Group(), dispose() {} }
    const material = values.material ?? (plainMaterial ??= selfLitMaterial({ roughness: 0.75, side: DoubleSide }))
    const mesh = new DeformedMesh(
      count / countPerInstance,
      params.geometry.surface,
      material,
      (copy, vertex) => {
        const own = typed<'vec2'>(attribute('particle', 'vec2'))
        const seen = appearance(copy.mul(uint(countPerInstance)).add(uint(own.x)))
        const { particle } = seen
        return {
          // With what the material's `positionNode` adds.
          position: particle.position.add(vertex.sub(positionGeometry)),
          normal: toSimulation(seen, particle.clothNormal).mul(own.y),
          color: vec4(tintOf(particle, seen.params.color, values.material !== null), particle.opacity),
          isThere: seen.alive,
        }
      },
      true,
    )
    return {
      object: mesh,
      ordered: true,
      update: ({ shadows }) => void (mesh.castShadow = mesh.receiveShadow = shadows),
      dispose: () => mesh.dispose(),
    }
  },
})
