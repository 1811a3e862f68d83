// Where in each of an emitter's shapes a particle is born.
import { float, mix, select, step, TWO_PI, vec2, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { inBall, safeNormalize } from '../authoring.js'
import type { Random, ShapeSample } from '../authoring.js'

export interface Dimensions {
  readonly radius: Node<'float'>
  readonly size: Node<'vec3'>
  readonly length: Node<'float'>
  readonly thickness: Node<'float'>
  readonly surface: Node<'bool'>
}

/** A unit vector in the XZ plane. */
function around(random: Random): Node<'vec3'> {
  const turn = random().mul(TWO_PI).toVar()
  return vec3(turn.cos(), 0, turn.sin()).toVar()
}

/** How far out a point of a disc is, from 0 to 1. */
const outInDisc = (random: Random, surface: Node<'bool'>): Node<'float'> => random().sqrt().max(float(surface)).toVar()

export const EMITTER_SHAPES = {
  point: (random) => ({ position: vec3(0), normal: safeNormalize(inBall(random).toVar()) }),

  sphere(random, { radius, surface }) {
    const inside = inBall(random).toVar()
    const normal = safeNormalize(inside).toVar()
    return { position: select(surface, normal, inside).mul(radius), normal }
  },

  box(random, { size, surface }) {
    const inside = vec3(random(), random(), random()).sub(0.5).toVar()
    // A face is chosen by its area.
    const areas = size.yzx.mul(size.zxy).toVar()
    const pick = random()
      .mul(areas.dot(vec3(1)))
      .toVar()
    const passed = step(vec2(areas.x, areas.x.add(areas.y)), vec2(pick)).toVar()
    const axis = vec3(passed.x.oneMinus(), passed.x.sub(passed.y), passed.y).toVar()
    const side = step(0, inside).sub(0.5).toVar()
    return {
      position: mix(inside, side, axis.mul(float(surface))).mul(size),
      normal: select(surface, axis.mul(side).mul(2), safeNormalize(inside.mul(size).toVar())),
    }
  },

  cone(random, { radius, length, surface }) {
    const outward = around(random)
    const along = random()
      .pow(float(3).sub(float(surface)).reciprocal())
      .toVar()
    const onBase = outward
      .mul(outInDisc(random, surface).mul(radius))
      .add(vec3(0, length, 0))
      .toVar()
    // Away from the tip, as a spray goes.
    return { position: onBase.mul(along), normal: safeNormalize(onBase) }
  },

  disc(random, { radius, surface }) {
    const normal = around(random)
    return { position: normal.mul(outInDisc(random, surface).mul(radius)), normal }
  },

  ring(random, { radius, thickness, surface }) {
    const outward = around(random)
    const tube = around(random).mul(outInDisc(random, surface).mul(thickness).mul(0.5)).toVar()
    // The outer side of the tube is longer, so it takes some of the inner side's points.
    const across = select(random().mul(radius).lessThan(radius.add(tube.x)), tube.x, tube.x.negate())
    return { position: outward.mul(radius.add(across)).add(vec3(0, tube.z, 0)), normal: outward }
  },

  line(random, { length }) {
    return { position: vec3(random().sub(0.5).mul(length), 0, 0), normal: around(random).yzx }
  },
} satisfies Record<string, (random: Random, dimensions: Dimensions) => ShapeSample>

/** A unit vector in the XY plane. */
const aroundZ = (random: Random): Node<'vec3'> => around(random).xzy.toVar()

function inDisc(random: Random, { radius, surface }: Dimensions): ShapeSample {
  const normal = aroundZ(random)
  return { position: normal.mul(outInDisc(random, surface).mul(radius)), normal }
}

/** The same shapes in the XY plane. `surface` is their outline there. */
export const PLANAR_SHAPES: Record<
  keyof typeof EMITTER_SHAPES,
  (random: Random, dimensions: Dimensions) => ShapeSample
> = {
  point: (random) => ({ position: vec3(0), normal: aroundZ(random) }),
  sphere: inDisc,
  disc: inDisc,

  box(random, { size, surface }) {
    const inside = vec3(random().sub(0.5), random().sub(0.5), 0).toVar()
    // A side is chosen by its length.
    const isUpright = float(random().mul(size.x.add(size.y)).lessThan(size.y)).toVar()
    const axis = vec3(isUpright, isUpright.oneMinus(), 0).toVar()
    const side = step(0, inside).sub(0.5).toVar()
    return {
      position: mix(inside, side, axis.mul(float(surface))).mul(size),
      normal: select(surface, axis.mul(side).mul(2), safeNormalize(inside.mul(size).toVar())),
    }
  },

  cone(random, { radius, length, surface }) {
    const across = random().mul(2).sub(1).toVar()
    const along = random().toVar()
    const onBase = vec3(select(surface, step(0, across).mul(2).sub(1), across).mul(radius), length, 0).toVar()
    return { position: onBase.mul(select(surface, along, along.sqrt())), normal: safeNormalize(onBase) }
  },

  ring(random, { radius, thickness, surface }) {
    const normal = aroundZ(random)
    const off = random().max(float(surface)).mul(thickness).mul(0.5).toVar()
    // The outer side is longer, so it gets more of the points.
    const across = select(random().mul(radius).mul(2).lessThan(radius.add(off)), off, off.negate())
    return { position: normal.mul(radius.add(across)), normal }
  },

  line(random, { length }) {
    return {
      position: vec3(random().sub(0.5).mul(length), 0, 0),
      normal: vec3(0, step(0.5, random()).mul(2).sub(1), 0),
    }
  },
}
