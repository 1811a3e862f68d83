// Works out a field's passes and memory from its modules.
import { uint, uniform, vec4 } from 'three/tsl'
import { Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { fuse, unionOf } from '../compiler/fusion.js'
import type { Phase } from '../compiler/fusion.js'
import type { Backend } from '../gpu/backend.js'
import { attributeTypes } from '../module/attribute-types.js'
import type { ModuleDefinition } from '../module/definition.js'
import type { ModuleInstance } from '../module/instance.js'
import { snapshotModules } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { sizeOf } from '../state/attributes.js'
import type { AttributeTypes } from '../state/attributes.js'
import { planLayout } from '../state/layout.js'
import type { LayoutPlan } from '../state/layout.js'
import { convert, typed } from '../tsl/dynamic.js'
import { withErrorContext } from '../validation/errors.js'
import { runCellCall } from './cell-scope.js'
import type { CellCall, CellScope, FieldShared } from './cell-scope.js'
import type { Grid } from './grid.js'

export interface CellPhase extends Phase {
  readonly call: CellCall
  readonly loop?: CellCall['loop']
}

export interface CellPass extends Omit<CellPhase, 'call'> {
  readonly name: string
  readonly calls: readonly CellCall[]
}

export interface FieldPlan extends LayoutPlan {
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
  const calls = passes.flatMap((pass): Pick<CellCall, 'run' | 'loop'>[] => {
    if (typeof pass === 'function') return [{ run: pass }]
    const loop = { module, formula: Reflect.get(pass, 'times'), times: uniform(1) }
    return [pass.repeat].flat().map((run) => ({ run, loop }))
  })
  return calls.map((call, ordinal) => ({ ...call, module, stage, ordinal }))
}

/** Builds a call by itself, to see what it touches and whom to blame for an error. */
async function trace(
  backend: Backend,
  ground: Pick<CellScope, 'grid' | 'globals'>,
  types: AttributeTypes,
  call: CellCall,
): Promise<CellPhase> {
  const [reads, gathers] = [new Set<string>(), new Set<string>()]
  const [own, others] = [new Map<string, Node>(), new Map<string, Node>()]
  const assigned = await backend
    .inspect(() => {
      const unknown = uniform(new Vector4())
      for (const [name, type] of types)
        for (const each of [own, others]) each.set(name, convert(type, unknown.x).toVar())
      const index = uint(unknown.y).toVar()
      const scope: CellScope = {
        ...ground,
        index,
        coord: ground.grid.coordOf(index),
        own: (name) => reads.add(name) && own.get(name)!,
        other: (name) => gathers.add(name) && others.get(name)!,
      }
      runCellCall(scope, call)
      return [...own.values(), ...others.values()].reduce<Node<'vec4'>>(
        (sum, each) => sum.add(typed<'vec4'>(convert('vec4', each))),
        vec4(0),
      )
    })
    .catch(withErrorContext(call.module.instance.label, `its ${call.stage} stage failed to compile: `))
  const changed = [...others].find(([, variable]) => assigned(variable))
  if (changed)
    throw new Error(
      `${call.module.instance.label}: another cell's ${changed[0]} can only be read. Each cell changes itself.`,
    )
  return {
    call,
    loop: call.loop,
    reads,
    gathers,
    writes: new Set([...reads].filter((name) => assigned(own.get(name)!))),
  }
}

export function channelTypes(modules: readonly ModuleInstance[]): AttributeTypes {
  return attributeTypes(modules, new Map())
}

export async function planField(
  backend: Backend,
  globals: FieldShared,
  grid: Grid,
  instances: readonly ModuleInstance[],
): Promise<FieldPlan> {
  const modules = snapshotModules(instances)
  const types = channelTypes(instances)
  const stageOf = (stage: CellCall['stage']): Promise<CellPhase[]> =>
    Promise.all(
      modules.flatMap((module) => callsOf(module, stage)).map((call) => trace(backend, { grid, globals }, types, call)),
    )
  const [starts, updates, paints] = await Promise.all([stageOf('start'), stageOf('update'), stageOf('paint')])

  const fused = fuse([...updates, ...paints].filter(({ writes }) => writes.size > 0))
  const passes = fused.map((phases): CellPass => {
    const calls = phases.map(({ call }) => call)
    const [{ module, ordinal, stage }] = calls as [CellCall]
    const isOneOfMany = stage === 'update' && callsOf(module, stage).length > 1
    const [reads, writes, gathers] = (['reads', 'writes', 'gathers'] as const).map((key) =>
      unionOf(phases, (phase) => phase[key]),
    )
    const name = module.instance.definition.name + (isOneOfMany ? ` ${ordinal + 1}` : '')
    return { name, calls, loop: phases[0]!.loop, reads: reads!, writes: writes!, gathers: gathers! }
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
  return { ...whole, grid, modules, types, groups, passes, starts: starts.map(({ call }) => call) }
}
