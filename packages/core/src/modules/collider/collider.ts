import { bool, float, If, select, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  contactParams,
  defineModule,
  GPU_INFINITY,
  type Nearest,
  param,
  solidParam,
  type Transform,
  type Wall,
  withLoad,
} from '../../authoring.js'
import { countWithin, nonNegative, signed } from '../limits.js'
import { meetPlane } from './contact.js'
import { CONVEX, type Dimensions, type Field, sweep, wallsOfBox } from './convex.js'

/** Particles rest this far from a surface, so that rounding never puts them on the other side of a thin one. */
const SKIN = 1e-5
/** Beyond this distance from the origin the skin grows, as the rounding does. */
const NEAR = 10
/** Farther out than rounding leaves a particle. */
const ESCAPED = 1e-3

let meshCode: typeof import('./mesh.js') | undefined

const scaleOf = ({ vectorFromLocal }: Transform): Node<'vec3'> =>
  vec3(
    vectorFromLocal(vec3(1, 0, 0)).length(),
    vectorFromLocal(vec3(0, 1, 0)).length(),
    vectorFromLocal(vec3(0, 0, 1)).length(),
  ).toVar()

/** A box that lies flat in a plane is made so deep that the nearest way out of it is within the plane. */
function deepened(size: Node<'vec3'>, { normalFromLocal }: Transform): Node<'vec3'> {
  const liesFlat = float(
    normalFromLocal(vec3(0, 0, 1))
      .z.abs()
      .greaterThan(0.999),
  )
  return vec3(size.xy, size.z.max(size.x.add(size.y).mul(liesFlat))).toVar()
}

/** A shape's surfaces as they are from inside, where the margin is `dimensions.margin` inward. */
function innerWalls(shape: keyof typeof CONVEX, dimensions: Dimensions): Field[] {
  const margin = dimensions.margin.negate()
  const size = dimensions.size.add(vec3(margin.mul(2)).div(dimensions.scale))
  return (shape === 'box' ? wallsOfBox({ size }) : [CONVEX[shape]({ ...dimensions, margin })]).map(
    (field) => (point) => {
      const { distance, normal } = field(point)
      return { distance: distance.negate(), normal: normal.negate() }
    },
  )
}

export const collider = /* @__PURE__ */ defineModule({
  name: 'Collider',
  description: 'A solid that particles bounce off, slide along or die on.',
  placed: true,
  params: {
    shape: /* @__PURE__ */ withLoad(
      param.structural(
        param.choice('plane', ['plane', 'sphere', 'box', 'capsule', 'mesh'], {
          description: 'A plane faces +Y, and a capsule lies along Y.',
        }),
      ),
      (shape) => (shape !== 'mesh' || meshCode ? null : import('./mesh.js').then((code) => (meshCode = code))),
    ),
    size: param.vec3([1, 1, 1], {
      ...nonNegative(10, 'units'),
      only: { shape: ['box'] },
      description: 'The full extent of the box.',
    }),
    radius: param.number(0.5, {
      ...nonNegative(5, 'units'),
      only: { shape: ['sphere', 'capsule'] },
      description: 'Of the sphere and the capsule.',
    }),
    length: param.number(1, {
      ...nonNegative(10, 'units'),
      only: { shape: ['capsule'] },
      description: 'Of the capsule, without its caps.',
    }),
    mesh: /* @__PURE__ */ solidParam({
      only: { shape: ['mesh'] },
      description: 'For the shape "mesh". It is read once, when it is set.',
    }),
    resolution: param.number(48, {
      ...countWithin(4, 192),
      min: 8,
      max: 128,
      only: { shape: ['mesh'] },
      description: "Cells along the mesh's longest side, in the distance field that liquids and fields feel.",
    }),
    margin: param.number(0, {
      ...nonNegative(0.5, 'units'),
      description: 'Keeps particles this far from the surface.',
    }),
    inside: param.boolean(false, { description: 'Holds particles in the shape, and not out of it.' }),
    bounce: param.number(0.5, {
      ...nonNegative(1),
      description: 'The part of its speed into the surface that a particle keeps.',
    }),
    friction: param.number(0, {
      ...nonNegative(2),
      description: 'How much it slows sliding, for each unit of push against it.',
    }),
    surfaceVelocity: param.vec3([0, 0, 0], {
      ...signed(5, 'units/s'),
      description: 'Its surface slides like a belt, in its own space.',
    }),
    kill: param.boolean(false, { description: 'Particles die where they touch it.' }),
    ...contactParams,
  },
  walls({ point, params, transform, timeStep, minThickness }) {
    const { shape, inside, radius, length, margin } = params
    const local = transform.pointToLocal(point).toVar()
    const velocity = transform.motionAt(point).div(timeStep).add(transform.vectorFromLocal(params.surfaceVelocity))
    const wallOf = (nearest: Nearest, isThere: Node<'bool'>): Wall => {
      const normal = transform.normalFromLocal(nearest.normal).toVar()
      const distance = nearest.distance.mul(transform.vectorFromLocal(nearest.normal).dot(normal).abs())
      // What kills must be reached.
      const felt = select(isThere.and(params.kill.not()), distance, GPU_INFINITY).toVar()
      return { distance: felt, normal, velocity, friction: params.friction }
    }
    const scale = scaleOf(transform)
    if (shape === 'mesh')
      return [wallOf(meshCode!.meshWall(params, local, scale, minThickness), params.mesh.spacing.greaterThan(0))]
    const dimensions = { size: params.size, radius, length, margin, scale }
    if (shape !== 'box') {
      const side = float(inside).mul(-2).add(1).toVar()
      const { distance, normal } = CONVEX[shape]({ ...dimensions, margin: margin.mul(side) })(local)
      return [wallOf({ distance: distance.mul(side), normal: normal.mul(side) }, bool(true))]
    }
    const size = minThickness
      ? params.size.max(vec3(minThickness.mul(1.001).sub(margin.mul(2))).div(scale))
      : params.size
    return [
      wallOf(CONVEX.box({ ...dimensions, size })(local), inside.not()),
      ...innerWalls(shape, dimensions).map((field) => wallOf(field(local), inside)),
    ]
  },
  solid: true,
  constrain(context) {
    const { particle, params, transform, dt, timeStep, contacts } = context
    const { shape } = params
    // Seen from where the collider is now, the particle started as far on as the collider has come.
    const start = particle.previousPosition.toVar()
    start.addAssign(transform.carry(start).sub(start).mul(dt.div(timeStep)))
    if (shape === 'mesh') return meshCode!.collideWithMesh(context, start)

    const margin = params.margin.add(start.length().div(NEAR).max(1).mul(SKIN)).toVar()
    const dimensions = {
      size: context.dimensions === 2 ? deepened(params.size, transform) : params.size,
      radius: params.radius,
      length: params.length,
      margin,
      scale: scaleOf(transform),
    }
    const here = (): Node<'vec3'> => transform.pointToLocal(particle.position).toVar()
    const meet = (point: Node<'vec3'>, normal: Node<'vec3'>): void =>
      meetPlane(context, start, transform.pointFromLocal(point).toVar(), transform.normalFromLocal(normal).toVar())
    If(params.inside, () => {
      // What is convex cannot be left and entered again, so only the end of the path matters.
      for (const wall of innerWalls(shape, dimensions)) {
        const end = here()
        const { distance, normal } = wall(end)
        meet(end.sub(normal.mul(distance)), normal)
        contacts?.escapedIf(wall(transform.pointToLocal(start)).distance.lessThan(-ESCAPED))
      }
    }).Else(() => sweep(CONVEX[shape](dimensions), transform.pointToLocal(start), here(), meet))
  },
})
