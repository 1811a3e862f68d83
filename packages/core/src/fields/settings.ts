import type { Edges } from '../module/field-stages.js'
import { CLOCKED, parseInitialData } from '../runtime/settings.js'
import type { InitialData, SeekableSettings, SettingsSchema } from '../runtime/settings.js'
import type { Vec2, Vec3 } from '../tsl/vectors.js'
import { ValidationError } from '../validation/errors.js'
import { isWithin, parseBoolean, parseChoice, parseNumber } from '../validation/parse.js'

export interface FieldSettings extends SeekableSettings {
  /** Cells along X, Y and perhaps Z. One number is a square. Default 256. */
  readonly size: number | Vec2 | Vec3
  /** What lies beyond an edge: the other side, more of the same (default), or zeros. */
  readonly edges: Edges
  /** The length of its longest side. Default 4. */
  readonly extent: number
  /** Starting values by channel, read at the start and at `reset()`. X varies fastest. */
  readonly initial: InitialData | undefined
}

/** Indices travel in floats, which hold whole numbers exactly up to here. */
const MAX_CELLS = 2 ** 24

export const FIELD_SETTINGS: SettingsSchema<FieldSettings> = {
  structural: ['size', 'edges'],
  defaults: { ...CLOCKED.defaults, size: 256, edges: 'clamp', extent: 4, initial: undefined, seekable: false },
  parsers: {
    ...CLOCKED.parsers,
    size(input) {
      const sides: unknown[] = Array.isArray(input) ? [...input] : [input, input]
      const isSound =
        [2, 3].includes(sides.length) && sides.every((side) => isWithin(side, { integer: true, atLeast: 1 }))
      if (!isSound || (sides as number[]).reduce((a, b) => a * b) > MAX_CELLS)
        throw new ValidationError(`one, two or three integers ≥ 1 that make at most ${MAX_CELLS} cells`)
      return (Array.isArray(input) ? Object.freeze(sides) : input) as FieldSettings['size']
    },
    edges: (input) => parseChoice(input, ['wrap', 'clamp', 'zero']),
    extent: (input) => parseNumber(input, { above: 0 }),
    initial: parseInitialData,
    seekable: parseBoolean,
  },
}
