import { bool, float, If, select } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, GPU_INFINITY, param, solidParam } from '../../authoring.js'
import type { Wall } from '../../authoring.js'
import { march, meetPlane } from './contact.js'
import { CONVEX, sweep, wallsOfBox } from './convex.js'
import type { Field } from './convex.js'

/** Particles rest this far from a surface, so that rounding never puts them on the other side of a thin one. */
const SKIN = 1e-5

export const collider = /* @__PURE__ */ defineModule({
  name: 'Collider',
  description: 'A solid that particles bounce off, slide along or die on.',
  placed: true,
  params: {
    shape: param.structural(
      param.choice('plane', ['plane', 'sphere', 'box', 'capsule', 'mesh'], {
        description: 'A plane faces +Y, and a capsule lies along Y.',
      }),
    ),
    size: param.vec3([1, 1, 1], {
      atLeast: 0,
      min: 0,
      max: 10,
      unit: 'units',
      only: { shape: ['box'] },
      description: 'The full extent of the box.',
    }),
    radius: param.number(0.5, {
      atLeast: 0,
      min: 0,
      max: 5,
      unit: 'units',
      only: { shape: ['sphere', 'capsule'] },
      description: 'Of the sphere and the capsule.',
    }),
    length: param.number(1, {
      atLeast: 0,
      min: 0,
      max: 10,
      unit: 'units',
      only: { shape: ['capsule'] },
      description: 'Of the capsule, without its caps.',
    }),
    mesh: /* @__PURE__ */ solidParam({
      only: { shape: ['mesh'] },
      description: 'For the shape "mesh". It is read once, when it is set.',
    }),
    resolution: param.number(48, {
      integer: true,
      atLeast: 4,
      atMost: 192,
      random: false,
      min: 8,
      max: 128,
      step: 1,
      only: { shape: ['mesh'] },
      description: "Cells along the mesh's longest side.",
    }),
    margin: param.number(0, {
      atLeast: 0,
      min: 0,
      max: 0.5,
      unit: 'units',
      description: 'Keeps particles this far from the surface.',
    }),
    inside: param.boolean(false, { description: 'Holds particles in the shape, and not out of it.' }),
    bounce: param.number(0.5, {
      atLeast: 0,
      min: 0,
      max: 1,
      description: 'The part of its speed into the surface that a particle keeps.',
    }),
    friction: param.number(0, {
      atLeast: 0,
      min: 0,
      max: 2,
      description: 'How much it slows sliding, for each unit of push against it.',
    }),
    surfaceVelocity: param.vec3([0, 0, 0], {
      min: -5,
      max: 5,
      unit: 'units/s',
      description: 'Its surface slides like a belt, in its own space.',
    }),
    kill: param.boolean(false, { description: 'Particles die where they touch it.' }),
  },
  walls({ point, params, transform, timeStep }) {
    const local = transform.pointToLocal(point).toVar()
    const side = float(params.inside).mul(-2).add(1).toVar()
    const velocity = transform.motionAt(point).div(timeStep).add(transform.vectorFromLocal(params.surfaceVelocity))
    const wallOf = (field: Field, isThere: Node<'bool'>): Wall => {
      const nearest = field(local)
      const normal = transform.normalFromLocal(nearest.normal.mul(side)).toVar()
      const distance = nearest.distance
        .mul(side)
        .sub(params.margin)
        .mul(transform.vectorFromLocal(nearest.normal).dot(normal).abs())
      // What kills must be reached.
      return { distance: select(isThere.and(params.kill.not()), distance, GPU_INFINITY).toVar(), normal, velocity }
    }
    const { shape, inside } = params
    if (shape === 'mesh') return [wallOf((place) => params.mesh.nearest(place), params.mesh.spacing.greaterThan(0))]
    if (shape !== 'box') return [wallOf(CONVEX[shape](params), bool(true))]
    return [wallOf(CONVEX.box(params), inside.not()), ...wallsOfBox(params).map((field) => wallOf(field, inside))]
  },
  constrain(context) {
    const { particle, params, transform, dt, timeStep } = context
    // Seen from where the collider is now, the particle started as far on as the collider has come.
    const start = particle.previousPosition.add(transform.motionAt(particle.position).mul(dt.div(timeStep))).toVar()
    const side = float(params.inside).mul(-2).add(1).toVar()
    const margin = params.margin.add(SKIN).toVar()
    const facing =
      (field: Field): Field =>
      (point) => {
        const { distance, normal } = field(point)
        return { distance: distance.mul(side).sub(margin), normal: normal.mul(side) }
      }

    if (params.shape === 'mesh') {
      const { mesh } = params
      return void If(mesh.spacing.greaterThan(0), () =>
        march(
          context,
          start,
          facing((point) => mesh.nearest(point)),
          mesh.spacing,
        ),
      )
    }
    const field = CONVEX[params.shape](params)
    const here = (): Node<'vec3'> => transform.pointToLocal(particle.position).toVar()
    If(params.inside, () => {
      // What is convex cannot be left and entered again, so only the end of the path matters.
      for (const wall of params.shape === 'box' ? wallsOfBox(params) : [field]) {
        const end = here()
        const { distance, normal } = facing(wall)(end)
        meetPlane(context, start, end.sub(normal.mul(distance)), normal)
      }
    }).Else(() =>
      sweep(facing(field), transform.pointToLocal(start), here(), (point, normal) =>
        meetPlane(context, start, point, normal),
      ),
    )
  },
})
