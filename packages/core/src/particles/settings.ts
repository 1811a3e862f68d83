import type { BackendName } from '../backends/backend.js'
import type { Space } from '../engine/module-tree.js'
import { checked, Rejected } from '../errors.js'
import { parseBoolean, parseChoice } from '../params/choice.js'
import { isList } from '../params/data.js'
import { describeLimits, isWithin, parseNumber } from '../params/number.js'
import { PRECISIONS } from './attributes.js'
import type { Precision } from './attributes.js'
import type { InitialData } from './data.js'

export interface Settings {
  /** Capacity, or a budget for each backend. Default: the length of `initial`, else 65,536. */
  readonly count: number | Readonly<Record<BackendName, number>> | undefined
  /** Starting values, read at the start and at `reset()`. */
  readonly initial: InitialData | undefined
  /** Default 0. */
  readonly seed: number
  /** Seconds per step. Default 1/60. */
  readonly timeStep: number
  /** Time beyond this many steps in one frame is dropped. Default 4. */
  readonly maxSteps: number
  /** How fast the clock runs. Default 1. */
  readonly timeScale: number
  readonly paused: boolean
  /** Seconds to simulate before the first picture. */
  readonly prewarm: number
  /** `'local'` (default) moves the particles with the group; `'world'` leaves them behind. */
  readonly space: Space
  /** Threads per workgroup on WebGPU. `'auto'` times 32, 64, 128 and 256 on this device. */
  readonly workgroupSize: number | 'auto' | undefined
  /** `'half'` keeps color, size and opacity in 16 bits each on WebGPU. An object chooses by attribute. */
  readonly precision: Precision | Readonly<Record<string, Precision>>
  readonly name: string
}

export const DEFAULT_COUNT = 65_536

/** Ids travel in floats, which hold whole numbers exactly up to here. */
export const MOST_PARTICLES = 2 ** 24

export const DEFAULT_SETTINGS: Settings = {
  count: undefined,
  initial: undefined,
  seed: 0,
  timeStep: 1 / 60,
  maxSteps: 4,
  timeScale: 1,
  paused: false,
  prewarm: 0,
  space: 'local',
  workgroupSize: undefined,
  precision: 'full',
  name: '',
}

const COUNT = { integer: true, atLeast: 0, atMost: MOST_PARTICLES }

export const SETTING_PARSERS: { [Key in keyof Settings]: (input: unknown) => Settings[Key] } = {
  count(input) {
    if (typeof input !== 'object' || input === null) return parseNumber(input, COUNT)
    const { webgpu, webgl } = input as Record<string, unknown>
    if (isWithin(webgpu, COUNT) && isWithin(webgl, COUNT)) return { webgpu, webgl }
    throw new Rejected(`{ webgpu, webgl } with each ${describeLimits(COUNT)}`)
  },
  initial(input) {
    if (typeof input === 'object' && input !== null && !isList(input)) return input as InitialData
    throw new Rejected('an object of arrays, such as { position }')
  },
  seed: (input) => parseNumber(input, {}),
  timeStep: (input) => parseNumber(input, { above: 0 }),
  maxSteps: (input) => parseNumber(input, { integer: true, atLeast: 1 }),
  timeScale: (input) => parseNumber(input, { atLeast: 0 }),
  paused: parseBoolean,
  prewarm: (input) => parseNumber(input, { atLeast: 0 }),
  space: (input) => parseChoice(input, ['local', 'world']),
  workgroupSize(input) {
    if (input === 'auto' || isWithin(input, { integer: true, atLeast: 1 })) return input
    throw new Rejected('an integer ≥ 1 or "auto"')
  },
  precision(input) {
    const isPrecision = (each: unknown): each is Precision => PRECISIONS.some((known) => known === each)
    if (isPrecision(input)) return input
    if (typeof input === 'object' && input !== null && !isList(input) && Object.values(input).every(isPrecision))
      return { ...input }
    throw new Rejected('"full", "half", or an object that gives attributes one of them')
  },
  name(input) {
    if (typeof input !== 'string') throw new Rejected('a string')
    return input
  },
}

/** `undefined` restores a default. */
export function parseSettings(owner: string, inputs: Partial<Settings>): Partial<Settings> {
  const keys = Object.keys(SETTING_PARSERS) as (keyof Settings)[]
  const entries = Object.entries(inputs).map(([name, input]): [string, unknown] => {
    const key = checked(owner, 'a setting', name, (each) => parseChoice(each, keys))
    return [
      key,
      input === undefined ? DEFAULT_SETTINGS[key] : checked<unknown>(owner, key, input, SETTING_PARSERS[key]),
    ]
  })
  return Object.fromEntries(entries)
}
