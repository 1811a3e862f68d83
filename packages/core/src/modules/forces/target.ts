import { float, If, mix, select, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  CLOUD_POINTS,
  defineModule,
  param,
  pcgHash,
  POINT_STRIDE,
  shapesParam,
  unitFloat,
  UNPAINTED,
} from '../../authoring.js'
import type { Cloud, Shaders, ShapePoint } from '../../authoring.js'
import { FRACTION, nonNegative } from '../limits.js'

type OwnPoint = Pick<ShapePoint, 'position' | 'color' | 'surfaceVelocity'>

/** The particle's own point of a shape. */
function pointOn(cloud: Cloud, nth: Node<'float'>, id: Node<'uint'>): OwnPoint {
  const point = cloud.pointOf(uint(nth), id.mul(uint(POINT_STRIDE)).mod(uint(CLOUD_POINTS)), id)
  // Ids that share a point keep apart around it.
  const lap = float(id.div(uint(CLOUD_POINTS))).toVar()
  const aside = vec3(0.8192, 0.671, 0.5497).mul(lap).add(0.5).fract().sub(0.5)
  return { ...point, position: point.position.add(aside.mul(point.spacing)) }
}

/** The two points that a particle is between, and how far it is from the first to the second. */
function morph({ shapes: cloud, progress, stagger }: Shaders<typeof params>, id: Node<'uint'>) {
  const last = cloud.shapes.sub(1).max(0).toVar()
  const along = progress.clamp(0, last).toVar()
  const wait = stagger.mul(0.99).toVar()
  const part = along
    .fract()
    .sub(unitFloat(pcgHash(id)).mul(wait))
    .div(wait.oneMinus())
    .clamp()
    .toVar()
  return { from: pointOn(cloud, along.floor(), id), to: () => pointOn(cloud, along.floor().add(1).min(last), id), part }
}

const params = {
  shapes: /* @__PURE__ */ shapesParam({
    description: 'What particles gather into: images, text, meshes, points and { sample }.',
  }),
  progress: param.number(0, { min: 0, max: 3, description: '0 is the first shape, 1 the second, and so on.' }),
  stiffness: param.number(20, { ...nonNegative(200, '1/s²'), description: 'The pull for each unit of distance.' }),
  damping: param.number(0.6, { ...nonNegative(2), description: 'At 1 a particle arrives without a wobble.' }),
  stagger: param.number(0, { ...FRACTION, description: 'The part of a morph over which particles set out.' }),
  tint: param.boolean(true, { description: 'Draws particles in the colors of the shapes.' }),
}

export const target = /* @__PURE__ */ defineModule({
  name: 'Target',
  description: 'Pulls each particle to its own point of a shape, and morphs between shapes.',
  placed: true,
  params,
  spawn({ particle, params: { shapes: cloud }, transform, origin }) {
    If(cloud.shapes.greaterThan(0).and(origin.emitted.not()), () => {
      particle.position.assign(transform.pointFromLocal(pointOn(cloud, float(0), particle.id).position))
    })
  },
  force({ particle, params: values, transform, dt, time }) {
    If(values.shapes.shapes.greaterThan(0), () => {
      const { from, to, part } = morph(values, particle.id)
      const [goal, motion] = [from.position.toVar(), (from.surfaceVelocity ?? vec3(0)).toVar()]
      If(part.greaterThan(0), () => {
        const { position, surfaceVelocity } = to()
        goal.assign(mix(goal, position, part))
        if (surfaceVelocity) motion.assign(mix(motion, surfaceVelocity, part))
      })
      // The spring and the damper move with a live shape, so that particles do not trail it.
      const [lag, relative] = [values.shapes.lagAt?.(time).toVar(), particle.velocity.toVar()]
      if (lag) {
        goal.subAssign(motion.mul(lag))
        relative.subAssign(transform.vectorFromLocal(motion).mul(lag.sign()))
      }
      const offset = transform.pointFromLocal(goal).sub(particle.position)
      // An implicit step, which no stiffness makes unstable.
      const stiffness = values.stiffness.toVar()
      const resistance = stiffness.sqrt().mul(values.damping).mul(2).add(stiffness.mul(dt)).toVar()
      particle.acceleration.addAssign(
        offset.mul(stiffness).sub(relative.mul(resistance)).div(resistance.mul(dt).add(1)),
      )
    })
  },
  look({ particle, params: values }) {
    If(values.tint.and(values.shapes.shapes.greaterThan(0)), () => {
      const { from, to, part } = morph(values, particle.id)
      const [before, after] = [from.color.toVar(), to().color.toVar()]
      const isPainted = (color: Node<'vec3'>, weight: Node<'float'>) =>
        color.x.notEqual(UNPAINTED).and(weight.greaterThan(0))
      If(isPainted(before, part.oneMinus()).or(isPainted(after, part)), () => {
        const own = (color: Node<'vec3'>) => select(color.x.equal(UNPAINTED), particle.color, color)
        particle.color.assign(mix(own(before), own(after), part))
      })
    })
  },
})
