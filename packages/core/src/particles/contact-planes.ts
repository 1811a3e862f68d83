import { bool, float, Fn, If, mix, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Contact, Contacts } from '../module/particle-stages.js'
import type { Particle } from '../module/particle.js'

/** Planes that meet at less than about two degrees have no crease that is worth going to. */
const MIN_SINE_SQUARED = 1e-3

const heightOver = (plane: Node<'vec4'>, vector: Node<'vec3'>): Node<'float'> => vector.dot(plane.xyz).sub(plane.w)

/** Takes a vector that is in front of the `latest` plane to the nearest one that is in front of two more. */
const clip = /* @__PURE__ */ Fn(
  ([vector, latest, one, other]: [Node<'vec3'>, Node<'vec4'>, Node<'vec4'>, Node<'vec4'>]) => {
    const result = vector.toVar()
    const isOneWorse = float(heightOver(one, result).lessThan(heightOver(other, result))).toVar()
    const [first, second] = [mix(other, one, isOneWorse).toVar(), mix(one, other, isOneWorse).toVar()]
    const slide = (plane: Node<'vec4'>, along: Node<'vec3'>, least: number): void => {
      const [depth, rate] = [heightOver(plane, result).negate().toVar(), along.dot(plane.xyz).toVar()]
      If(
        depth.greaterThan(0).and(rate.abs().greaterThan(least)),
        () => void result.addAssign(along.mul(depth.div(rate))),
      )
    }
    If(heightOver(first, result).lessThan(0), () => {
      slide(first, first.xyz, 0)
      slide(latest, latest.xyz.sub(first.xyz.mul(first.xyz.dot(latest.xyz))).toVar(), MIN_SINE_SQUARED)
      slide(second, latest.xyz.cross(first.xyz).toVar(), MIN_SINE_SQUARED)
    })
    return result
  },
  { vector: 'vec3', latest: 'vec4', one: 'vec4', other: 'vec4', return: 'vec3' },
)

/** The cosine of the sharpest turn from one plane to the next that a particle slides round. */
const SMOOTH = 0.9

/** A position or a velocity, and how far the planes that the particle stays on have pushed it. */
class Pushed {
  readonly value: Node<'vec3'>
  readonly #pushes = vec3(0).toVar()
  readonly #before: Node<'vec3'>

  constructor(value: Node<'vec3'>) {
    this.value = value
    this.#before = value.toVar()
  }

  /**
   * Takes the pushes back, as far as `undo` says, and puts it in front of the latest plane alone. One plane after
   * another would otherwise squeeze it out of a corner that holds it.
   */
  restart(latest: Node<'vec4'>, undo: Node<'float'>): void {
    const own = latest.xyz.mul(this.value.sub(this.#before).dot(latest.xyz)).toVar()
    this.#before.assign(this.value.sub(own).sub(this.#pushes.mul(undo)))
    const again = this.#before.sub(latest.xyz.mul(heightOver(latest, this.#before).min(0)))
    If(undo.greaterThan(0), () => void this.value.assign(again))
  }

  /** Call it once the value is settled. A bounce is never taken back. */
  note(stays: Node<'bool'>): void {
    this.#pushes.assign(this.value.sub(this.#before).mul(float(stays)))
    this.#before.assign(this.value)
  }
}

/** A little more than the rounding of a position. */
export const roundingAt = (point: Node<'vec3'>): Node<'float'> => point.length().mul(3e-7).add(2e-6)

/** The last two planes that a particle has met in this step. With a third they hold it in a crease or a corner. */
export class ContactPlanes implements Contacts {
  readonly hasMet = bool(false).toVar()
  readonly hasEscaped = bool(false).toVar()
  /** Set when an earlier plane has moved the particle. */
  readonly hasClipped = bool(false).toVar()
  readonly #pushed: readonly [Pushed, Pushed]
  readonly #planes = [vec4(0, 0, 0, -1).toVar(), vec4(0, 0, 0, -1).toVar()] as const
  /** How fast each moves along its normal. Not a vec2: three drops a variable that is only read by the swizzles that write it. */
  readonly #speeds = [float(-1).toVar(), float(-1).toVar()] as const

  constructor({ position, velocity }: Pick<Particle, 'position' | 'velocity'>) {
    this.#pushed = [new Pushed(position), new Pushed(velocity)]
  }

  add({ point, normal, velocity: carried, stays }: Contact): void {
    const [[moved, slowed], [last, earlier], speeds] = [this.#pushed, this.#planes, this.#speeds]
    const plane = vec4(normal, point.dot(normal).add(roundingAt(point))).toVar()
    const speed = carried.dot(normal).toVar()
    const [position, velocity] = [moved.value, slowed.value]
    const undo = float(this.hasMet.and(stays).and(last.xyz.dot(normal).lessThan(SMOOTH))).toVar()
    moved.restart(plane, undo)
    slowed.restart(vec4(normal, speed), undo)
    // A surface that is met again takes its own place.
    If(last.xyz.dot(normal).lessThan(1 - MIN_SINE_SQUARED), () => {
      const clipped = clip(position, plane, last, earlier).toVar()
      const isWedged = clipped.distance(position).greaterThan(0).toVar()
      this.hasClipped.assign(this.hasClipped.or(isWedged))
      position.assign(clipped)
      If(stays.or(isWedged), () => {
        velocity.assign(clip(velocity, vec4(normal, speed), vec4(last.xyz, speeds[0]), vec4(earlier.xyz, speeds[1])))
      })
      earlier.assign(last)
      speeds[1].assign(speeds[0])
    })
    last.assign(plane)
    speeds[0].assign(speed)
    this.hasMet.assign(true)
    for (const each of this.#pushed) each.note(stays)
  }

  escapedIf(condition: Node<'bool'>): void {
    this.hasEscaped.assign(this.hasEscaped.or(condition))
  }
}
