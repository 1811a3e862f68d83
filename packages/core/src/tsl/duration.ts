// Ages that stay exact for months. In one float, a step of 1/60 s is rounded by 0.1% after four minutes, and by 88%
// after three days.
import { floatBitsToUint, If, step, uint, uintBitsToFloat } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { typed } from './dynamic.js'
import { EXPONENT } from './vectors.js'

type Float = Node<'float'>

/** Seconds from which an age is old. It is also the unit of a duration's coarse part. */
export const EPOCH = 256
/** The beat is the clock's time modulo this many seconds, which a float holds finely. */
export const BEAT = 4

/** Seconds in two floats: whole epochs, and the seconds beyond them. */
export interface Duration {
  readonly epochs: Float
  readonly seconds: Float
}

/** 1 for an old age, and otherwise 0. */
export const isOld = (age: Float): Float => step(EPOCH, age)

/** The error of rounding the beat to the ulp (unit in the last place) of an old age. */
function roundingError(beat: Float, age: Float): Float {
  const power = typed<'float'>(uintBitsToFloat(typed<'uint'>(floatBitsToUint(age.max(EPOCH))).bitAnd(uint(EXPONENT))))
  const ulp = power.mul(2 ** -23).toVar()
  return beat.sub(beat.div(ulp).add(0.5).floor().mul(ulp))
}

/** Error diffusion against the clock: an old age moves by whole ulps, whenever the rounded beat does. */
export function advanceAge(age: Float, dt: Float, beat: Float): void {
  const increment = dt.toVar()
  If(age.greaterThanEqual(EPOCH), () => {
    increment.addAssign(roundingError(beat, age).sub(roundingError(beat.add(dt), age)))
  })
  age.addAssign(increment)
}

/** The age of a particle as it is drawn, `lag` before the last step, with what an old one's float cannot hold. */
export function exactAge(age: Float, { beat, lag }: { beat: Float; lag: Float }): Duration {
  const epochs = age.div(EPOCH).floor().toVar()
  const missing = roundingError(beat, age).sub(lag).mul(isOld(age))
  return { epochs, seconds: age.sub(epochs.mul(EPOCH)).add(missing).toVar() }
}

/** `rate · duration`, up to a multiple of `period`, without losing precision to a long duration. */
export function phaseOver({ epochs, seconds }: Duration, rate: Float, period: Float): Float {
  return rate.mul(EPOCH).mod(period).mul(epochs).mod(period).add(rate.mul(seconds))
}
