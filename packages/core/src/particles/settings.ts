import type { BackendName } from '../gpu/renderer.js'
import type { Space } from '../runtime/module-tree.js'
import {
  CLOCKED,
  type ClockedSettings,
  type InitialData,
  parseInitialData,
  type SeekableSettings,
  type SettingsSchema,
} from '../runtime/settings.js'
import { type Precision, PRECISIONS } from '../state/attributes.js'
import { ValidationError } from '../validation/errors.js'
import { describeLimits, isObject, isWithin, parseBoolean, parseChoice, parseNumber } from '../validation/parse.js'

export interface ParticleSettings extends SeekableSettings {
  /** Capacity, or a budget for each backend. Default: the length of `initial`, else 65,536. */
  readonly count: number | Readonly<Record<BackendName, number>> | undefined
  /** Starting values, read at the start and at `reset()`. */
  readonly initial: InitialData | undefined
  /** `'local'` (default) moves the particles with the group; `'world'` leaves them behind. */
  readonly space: Space
  /** Threads per workgroup on WebGPU. `'auto'` times 32, 64, 128 and 256 on this device. */
  readonly workgroupSize: number | 'auto' | undefined
  /** `'half'` keeps color, size and opacity in 16 bits each on WebGPU. An object chooses by attribute. */
  readonly precision: Precision | Readonly<Record<string, Precision>>
  /** Milliseconds. While frames take longer, fewer particles take part. */
  readonly frameBudget: number | undefined
  /** Plays once for each instance, and not at all with none. `count` is then for one instance. */
  readonly instanced: boolean
  /** 3 (default), or 2 for the XY plane of its own space. */
  readonly dimensions: 2 | 3
}

export const DEFAULT_COUNT = 65_536

/** Ids travel in floats, which hold whole numbers exactly up to here. */
export const MAX_PARTICLES = 2 ** 24

const COUNT = { integer: true, atLeast: 0, atMost: MAX_PARTICLES }

const PARSERS: SettingsSchema<Omit<ParticleSettings, keyof ClockedSettings>>['parsers'] = {
  count(input) {
    if (typeof input !== 'object' || input === null) return parseNumber(input, COUNT)
    const { webgpu, webgl } = input as Record<string, unknown>
    if (isWithin(webgpu, COUNT) && isWithin(webgl, COUNT)) return { webgpu, webgl }
    throw new ValidationError(`{ webgpu, webgl } with each ${describeLimits(COUNT)}`)
  },
  initial: parseInitialData,
  instanced: parseBoolean,
  seekable: parseBoolean,
  dimensions: (input) => parseNumber(input, { integer: true, atLeast: 2, atMost: 3 }) as 2 | 3,
  space: (input) => parseChoice(input, ['local', 'world']),
  workgroupSize(input) {
    if (input === 'auto' || isWithin(input, { integer: true, atLeast: 1 })) return input
    throw new ValidationError('an integer ≥ 1 or "auto"')
  },
  frameBudget: (input) => parseNumber(input, { above: 0 }),
  precision(input) {
    const isPrecision = (each: unknown): each is Precision => PRECISIONS.some((known) => known === each)
    if (isPrecision(input)) return input
    if (isObject(input) && Object.values(input).every(isPrecision)) return { ...input } as Record<string, Precision>
    throw new ValidationError('"full", "half", or an object that gives attributes one of them')
  },
}

export const PARTICLE_SETTINGS: SettingsSchema<ParticleSettings> = {
  structural: ['count', 'workgroupSize', 'precision', 'frameBudget', 'instanced', 'space', 'dimensions'],
  defaults: {
    ...CLOCKED.defaults,
    count: undefined,
    initial: undefined,
    space: 'local',
    workgroupSize: undefined,
    precision: 'full',
    frameBudget: undefined,
    instanced: false,
    dimensions: 3,
    seekable: false,
  },
  parsers: { ...PARSERS, ...CLOCKED.parsers },
}
