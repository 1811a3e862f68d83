// The settings that every kind of simulation has.
import { checked, ValidationError } from '../validation/errors.js'
import { isObject, parseBoolean, parseChoice, parseNumber, parseString } from '../validation/parse.js'
import type { ClockSettings } from './clock.js'

export interface ClockedSettings extends ClockSettings {
  /** Default 0. */
  readonly seed: number
  readonly paused: boolean
  /** Seconds to simulate before the first picture. */
  readonly prewarm: number
  readonly name: string
  /** Neither steps nor draws while the canvas is off screen or the tab is hidden. Default `true`. */
  readonly pauseWhenHidden: boolean
  /** Shows a still, prewarmed picture to those who prefer reduced motion. Default `true`. */
  readonly respectReducedMotion: boolean
  /** Compiles everything, the drawings too, and then neither steps nor draws. For a loading screen. */
  readonly preload: boolean
}

export interface SeekableSettings extends ClockedSettings {
  /** Keeps checkpoints from the start, so that even the first `seek` is fast. */
  readonly seekable: boolean
}

/** The default and the check of each setting. */
export interface SettingsSchema<Settings> {
  readonly defaults: Settings
  /** Those that shaders or memory may depend on. */
  readonly structural: readonly string[]
  readonly parsers: { readonly [Key in keyof Settings]: (input: unknown) => Settings[Key] }
}

export const CLOCKED: SettingsSchema<ClockedSettings> = {
  structural: [],
  defaults: {
    name: '',
    seed: 0,
    timeStep: 1 / 60,
    maxSteps: 4,
    timeScale: 1,
    paused: false,
    prewarm: 0,
    pauseWhenHidden: true,
    respectReducedMotion: true,
    preload: false,
  },
  parsers: {
    name: parseString,
    seed: (input) => parseNumber(input, {}),
    timeStep: (input) => parseNumber(input, { above: 0 }),
    maxSteps: (input) => parseNumber(input, { integer: true, atLeast: 1 }),
    timeScale: (input) => parseNumber(input, { atLeast: 0 }),
    paused: parseBoolean,
    pauseWhenHidden: parseBoolean,
    respectReducedMotion: parseBoolean,
    preload: parseBoolean,
    prewarm: (input) => parseNumber(input, { atLeast: 0 }),
  },
}

/** Flat, tightly packed arrays by name. */
export type InitialData = Readonly<Record<string, ArrayLike<number> | undefined>>

export function parseInitialData(input: unknown): InitialData {
  if (isObject(input)) return input as InitialData
  throw new ValidationError('an object of arrays, such as { position }')
}

/** `undefined` restores a default. */
export function parseSettings<Settings extends object>(
  owner: string,
  { defaults, parsers }: SettingsSchema<Settings>,
  inputs: Partial<Settings>,
): Partial<Settings> {
  const keys = Object.keys(parsers) as (keyof Settings & string)[]
  const entries = Object.entries(inputs).map(([name, input]): [string, unknown] => {
    const key = checked(owner, 'a setting', name, parseChoice, keys)
    return [key, input === undefined ? defaults[key] : checked<unknown>(owner, key, input, parsers[key])]
  })
  return Object.fromEntries(entries) as Partial<Settings>
}
