import { CLOCKED, parseInitialData } from '../engine/settings.js'
import type { ClockedSettings, InitialData, SettingsSchema } from '../engine/settings.js'
import { Rejected } from '../errors.js'
import { parseChoice } from '../params/choice.js'
import { isWithin, parseNumber } from '../params/number.js'
import type { Vec2, Vec3 } from '../params/vector.js'
import type { Edges } from './stages.js'

export interface FieldSettings extends ClockedSettings {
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
const MOST_CELLS = 2 ** 24

export const FIELD_SETTINGS: SettingsSchema<FieldSettings> = {
  defaults: { ...CLOCKED.defaults, size: 256, edges: 'clamp', extent: 4, initial: undefined },
  parsers: {
    ...CLOCKED.parsers,
    size(input) {
      const sides: unknown[] = Array.isArray(input) ? [...input] : [input, input]
      const isSound =
        [2, 3].includes(sides.length) && sides.every((side) => isWithin(side, { integer: true, atLeast: 1 }))
      if (!isSound || (sides as number[]).reduce((a, b) => a * b) > MOST_CELLS)
        throw new Rejected(`one, two or three integers ≥ 1 that make at most ${MOST_CELLS} cells`)
      return (Array.isArray(input) ? Object.freeze(sides) : input) as FieldSettings['size']
    },
    edges: (input) => parseChoice(input, ['wrap', 'clamp', 'zero']),
    extent: (input) => parseNumber(input, { above: 0 }),
    initial: parseInitialData,
  },
}
