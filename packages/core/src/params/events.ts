// Parameters about moments: what to do at them, and whom to tell.
import { ValidationError } from '../validation/errors.js'
import { describeLimits, isWithin, nullOr, type NumberLimits } from '../validation/parse.js'
import { type Param, type ParamInfo, unbound } from './param.js'

export interface TimedBurst {
  /** Seconds that the emitter has been enabled for. Default 0. */
  readonly time?: number
  readonly count: number
  /** Seconds until it repeats. By default it does not. */
  readonly every?: number
  /** How often it happens in all, with `every`. Default `Infinity`. */
  readonly cycles?: number
}

const FIELDS: Readonly<Record<string, NumberLimits>> = {
  time: { atLeast: 0 },
  count: { integer: true, atLeast: 0 },
  every: { atLeast: 1e-3 },
  cycles: { atLeast: 1, infinite: true },
}

function parseBurst(input: unknown): TimedBurst {
  if (typeof input !== 'object' || input === null || !('count' in input))
    throw new ValidationError('a list of { time, count, every, cycles }, each with a count')
  for (const [key, value] of Object.entries(input)) {
    if (!Object.hasOwn(FIELDS, key))
      throw new ValidationError(`a list of { time, count, every, cycles } with no "${key}"`)
    if ((value !== undefined || key === 'count') && !isWithin(value, FIELDS[key]!))
      throw new ValidationError(`a list in which each ${key} is ${describeLimits(FIELDS[key]!)}`)
  }
  return Object.freeze({ ...(input as TimedBurst) })
}

export function burstsParam(info: ParamInfo): Param<readonly TimedBurst[], readonly TimedBurst[], null> {
  const parse = (input: unknown): readonly TimedBurst[] => {
    if (!Array.isArray(input)) throw new ValidationError('a list of { time, count, every, cycles }')
    return Object.freeze(input.map(parseBurst))
  }
  return unbound('bursts', [], parse, info)
}

type Callback = (() => void) | null

export function callbackParam(info: ParamInfo): Param<Callback, Callback, null> {
  const parse = nullOr<() => void>((input) => typeof input === 'function', 'a function')
  return unbound('callback', null, parse, info)
}
