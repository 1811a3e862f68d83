import { uniform } from 'three/tsl'
import { Vector2 } from 'three/webgpu'
import { StepTable } from '../engine/step-table.js'
import { PART_ROWS } from '../engine/transform.js'
import type { TransformPart } from '../engine/transform.js'
import { FloatTable } from '../shading/float-table.js'
import { STEP_STAGES, usagesOf } from './blueprint.js'
import type { Blueprint } from './blueprint.js'
import type { Mounted } from './stage.js'
import type { StageUsage, Traced } from './trace.js'

/** Where each part of a transform starts, in vec4 from the start of a row. */
export type PartColumns = ReadonlyMap<TransformPart, number>

/** The first column of a step: `(time, step number, _, _)`. */
export const CLOCK_COLUMN = 0
/** A batch of births starts with `(first rank, low and high 16 bits of the first birth number, stream)`. */
export const BATCH_NUMBERS = 0
/** Then `(the fraction of the step at which the first is born, the fraction between births, _, _)`. */
export const BATCH_TIMING = 1

export interface EmitterTables {
  readonly module: Traced
  /** The first id that it owns, and how many. */
  readonly range: ReturnType<typeof rangeUniform>
  /** Its column of a step: `(next place in its ring, births, start of the first batch, batches)`. */
  readonly column: number
  /** The rest of a batch: the transform at the start and at the end of the step, and the spawn parameters. */
  readonly from: PartColumns
  readonly to: PartColumns
  readonly params: ReadonlyMap<string, number>
  readonly batchWidth: number
}

const rangeUniform = () => uniform(new Vector2())

class Columns {
  width: number

  constructor(taken: number) {
    this.width = taken
  }

  take(columns = 1): number {
    return (this.width += columns) - columns
  }

  takeParts(usages: readonly StageUsage[]): PartColumns {
    const parts = new Set(usages.flatMap(({ transformParts }) => Array.from(transformParts)))
    return new Map([...parts].map((part) => [part, this.take(PART_ROWS[part])]))
  }
}

function emitterTables(module: Traced, column: number): EmitterTables {
  const batch = new Columns(BATCH_TIMING + 1)
  const spawn = usagesOf([module], ['spawn'])
  const from = batch.takeParts(spawn)
  const to = batch.takeParts(spawn)
  const keys = Object.entries(module.instance.definition.params).flatMap(([key, { packing }]) => (packing ? [key] : []))
  const params = new Map(keys.map((key) => [key, batch.take()]))
  return { module, range: rangeUniform(), column, from, to, params, batchWidth: batch.width }
}

/** How the CPU tells the step kernel about each step. Births are in a texture, because a step may have any number of bursts. */
export class Tables {
  readonly steps: StepTable
  readonly batches = new FloatTable()
  readonly transforms: ReadonlyMap<Mounted, PartColumns>
  readonly emitters: readonly EmitterTables[]

  constructor({ modules, emitters }: Blueprint, uniformVectors: number) {
    const row = new Columns(CLOCK_COLUMN + 1)
    const stagesOf = (module: Traced) =>
      emitters.length > 0 && !emitters.includes(module) ? ['spawn' as const, ...STEP_STAGES] : STEP_STAGES
    const placed = modules.filter(({ instance }) => instance.definition.placed)
    this.transforms = new Map(placed.map((module) => [module, row.takeParts(usagesOf([module], stagesOf(module)))]))
    this.emitters = emitters.map((module) => emitterTables(module, row.take()))
    this.steps = new StepTable(row.width, uniformVectors)
  }
}
