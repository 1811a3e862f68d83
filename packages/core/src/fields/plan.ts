// Works out a field's passes and memory from its modules.
import { uint } from 'three/tsl'
import type { Access } from '../compiler/access.js'
import { fuse, type Pass, type Phase } from '../compiler/fusion.js'
import { createRepeat } from '../compiler/repeat.js'
import { TraceCache } from '../compiler/trace-cache.js'
import { trace } from '../compiler/tracer.js'
import type { Backend } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { inSlice } from '../gpu/main-thread.js'
import { attributeTypes } from '../module/attribute-types.js'
import type { ModuleDefinition } from '../module/definition.js'
import type { ModuleInstance } from '../module/instance.js'
import { kindOf, type ModuleSnapshot, snapshotModules } from '../module/snapshot.js'
import type { GlobalUniforms } from '../runtime/global-uniforms.js'
import { type AttributeTypes, sizeOf } from '../state/attributes.js'
import { type LayoutPlan, planLayout } from '../state/layout.js'
import { Registers } from '../state/registers.js'
import { withErrorContext } from '../validation/errors.js'
import { type CellCall, type CellScope, runCellCall } from './cell-scope.js'
import type { Grid } from './grid.js'

/** The domain of a field's passes. */
export const CELLS = 'cells'

interface CellPhase extends Phase {
  readonly call: CellCall
}

export interface CellPass extends Pass<CellPhase> {
  readonly name: string
}

export interface FieldPlan extends LayoutPlan {
  /** All that its shaders depend on. */
  readonly structure: unknown
  readonly grid: Grid
  readonly modules: readonly ModuleSnapshot[]
  readonly types: AttributeTypes
  /** Slots that are always written together. */
  readonly groups: readonly (readonly number[])[]
  readonly starts: readonly CellCall[]
  readonly passes: readonly CellPass[]
}

function callsOf(module: ModuleSnapshot, stage: CellCall['stage']): CellCall[] {
  type Stages = Exclude<ModuleDefinition['update'], undefined>
  const passes = [(Reflect.get(module.instance.definition, stage) ?? []) as Stages].flat()
  const calls = passes.flatMap((pass): Pick<CellCall, 'run' | 'repeat'>[] => {
    if (typeof pass === 'function') return [{ run: pass }]
    const repeat = createRepeat(module.instance, 'repeats', Reflect.get(pass, 'times'))
    return [pass.repeat].flat().map((run) => ({ run, repeat }))
  })
  return calls.map((call, ordinal) => ({ ...call, module, stage, ordinal }))
}

async function traceCall(
  backend: Backend,
  ground: Pick<CellScope, 'grid' | 'globals'>,
  types: AttributeTypes,
  call: CellCall,
  verifies: boolean,
): Promise<Access> {
  const { label } = call.module.instance
  const access = await inSlice(() =>
    trace(backend, { domain: CELLS, types, verifies }, ({ unknown, other }) => {
      const [registers, index] = [new Registers(types, () => unknown.x), uint(unknown.y).toVar()]
      const own = (name: string) => registers.read(name)!
      runCellCall({ ...ground, index, coord: ground.grid.coordOf(index), own, other: (name) => other(name)! }, call)
      return registers
    }),
  ).catch(withErrorContext(label, `its ${call.stage} stage failed to compile: `))
  const [scattered] = access.scatters
  if (scattered) throw new Error(`${label}: another cell's ${scattered} can only be read. Each cell changes itself.`)
  return access
}

export function channelTypes(modules: readonly ModuleInstance[]): AttributeTypes {
  return attributeTypes(modules, new Map())
}

export async function planField(
  backend: Backend,
  globals: GlobalUniforms,
  grid: Grid,
  instances: readonly ModuleInstance[],
  verifies = false,
): Promise<FieldPlan> {
  const modules = snapshotModules(instances)
  const types = channelTypes(instances)
  // A cell's stage may hold the walls and the paint of every other module.
  const structure = [modules.map(kindOf), grid.size, grid.edges, grid.dimensions]
  const traces = gpuContextOf(backend.renderer).service(TraceCache)
  const stageOf = (stage: CellCall['stage']): Promise<CellPhase[]> =>
    Promise.all(
      modules
        .flatMap((module) => callsOf(module, stage))
        .map(async (call) => {
          const run = (): Promise<Access> => traceCall(backend, { grid, globals }, types, call, verifies)
          const key = JSON.stringify([structure, call.module.ordinal, call.stage, call.ordinal])
          const access = verifies ? run() : traces.get(call.module.instance.definition, key, run).catch(run)
          return { ...(await access), call, repeat: call.repeat }
        }),
    )
  const [starts, updates, paints] = await Promise.all([stageOf('start'), stageOf('update'), stageOf('paint')])

  const fused = fuse([...updates, ...paints].filter(({ writes }) => writes.size > 0))
  const passes = fused.map((pass): CellPass => {
    const { module, ordinal, stage } = pass.phases[0]!.call
    const isOneOfMany = stage === 'update' && callsOf(module, stage).length > 1

    const name = module.instance.definition.name + (isOneOfMany ? ` ${ordinal + 1}` : '')
    return { ...pass, name }
  })

  // A pass copies whatever shares a slot with what it writes, so only channels with the same writers do.
  const familyOf = (name: string): string => passes.map(({ writes }) => Number(writes.has(name))).join('')
  const whole = planLayout(
    [...types].map(([name, type]) => ({
      name,
      size: sizeOf(type),
      read: true,
      written: 'always',
      family: familyOf(name),
    })),
  )
  const families = new Map([...whole.layout].map(([name, { slot }]) => [slot, familyOf(name)]))
  const groups = [...new Set(families.values())].map((family) =>
    [...families.keys()].filter((slot) => families.get(slot) === family),
  )
  return { ...whole, structure, grid, modules, types, groups, passes, starts: starts.map(({ call }) => call) }
}
