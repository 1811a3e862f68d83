import { float, If, smoothstep, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, MIN_SQUARE, param, pointerParam } from '../../authoring.js'
import type { CellContext, None, Stroke } from '../../authoring.js'
import { nonNegative, signed } from '../limits.js'

type Painting = { apply(this: void, stroke: Stroke): void }

const strokeParams = {
  radius: param.number(0.15, { ...nonNegative(1, 'units'), description: 'It fades to nothing at this distance.' }),
  strength: param.number(1, { ...signed(4), description: 'How fast it paints. Negative wipes.' }),
  color: param.gradient(['#19c8ff', '#7a4dff', '#ff3d8b', '#ffa53d'], {
    description: 'Of the dye. A gradient is run through in time, there and back.',
  }),
}

/** Applies a stroke that has just arrived at `point`. It covers the way that it came in the last step. */
function paintAt(
  { cell, params, spacing, dimensions, timeStep, apply }: CellContext<typeof strokeParams, None, false> & Painting,
  point: Node<'vec3'>,
  velocity: Node<'vec3'>,
  push: Node<'vec3'> = vec3(0),
): void {
  const flat = vec3(1, 1, dimensions - 2)
  const [offset, way] = [cell.position.sub(point).mul(flat).toVar(), velocity.mul(flat).mul(timeStep.negate()).toVar()]
  const distance = offset.sub(way.mul(offset.dot(way).div(way.dot(way).max(MIN_SQUARE)).clamp())).length()
  const weight = smoothstep(0, 1, distance.div(params.radius.max(spacing)).oneMinus())
    .mul(params.strength)
    .mul(float(params.radius.greaterThan(0)))
  const stroke = new BrushStroke(weight.toVar(), velocity.add(push).mul(flat), () => params.color)
  If(stroke.weight.notEqual(0), () => apply(stroke))
}

/** Its color is read on demand, so that a field without colors binds no gradient. */
class BrushStroke implements Stroke {
  readonly weight: Node<'float'>
  readonly velocity: Node<'vec3'>
  readonly #color: () => Node<'vec3'>

  constructor(weight: Node<'float'>, velocity: Node<'vec3'>, color: () => Node<'vec3'>) {
    this.weight = weight
    this.velocity = velocity
    this.#color = color
  }

  get color(): Node<'vec3'> {
    return this.#color()
  }
}

export const nozzle = /* @__PURE__ */ defineModule({
  name: 'Nozzle',
  description: 'Paints a field where it stands: with smoke, ripples or the seeds of a reaction.',
  placed: true,
  params: {
    ...strokeParams,
    velocity: param.vec3([0, 0, 0], {
      ...signed(5, 'units/s'),
      description: 'Of the flow that it blows, in its own space.',
    }),
  },
  paint(context) {
    const { transform, params, timeStep } = context
    const velocity = transform.motionAt(transform.position).div(timeStep).toVar()
    paintAt(context, transform.position, velocity, transform.vectorFromLocal(params.velocity))
  },
})

export const brush = /* @__PURE__ */ defineModule({
  name: 'Brush',
  description: 'Paints a field under the mouse or finger.',
  placed: true,
  params: {
    ...strokeParams,
    on: param.choice('hover', ['hover', 'press'], { description: 'Whether a button must be held.' }),
    element: /* @__PURE__ */ pointerParam({ description: 'Where to listen. By default the whole window.' }),
  },
  paint(context) {
    const { transform, params, dimensions } = context
    const { element: pointer } = params
    const [point, velocity] =
      dimensions === 2 ? [pointer.flatPoint, pointer.flatVelocity] : [pointer.point, pointer.velocity]
    If(pointer.presence.greaterThan(0).and(params.on.is('hover').or(pointer.isPressed)), () => {
      paintAt(context, transform.pointFromLocal(point), transform.vectorFromLocal(velocity).toVar())
    })
  },
})
