// The chunk that a simulation loads if it has many modules of one kind, or instances.
import { If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { FloatTable } from '../../gpu/float-table.js'
import { STAGES } from '../../module/domains.js'
import type { ModuleInstance } from '../../module/instance.js'
import type { ModuleRow, ModuleSnapshot } from '../../module/snapshot.js'
import { type Binding, inputsOf, OWN_INPUTS, type ParamScope } from '../../params/param.js'
import type { GlobalUniforms } from '../../runtime/global-uniforms.js'
import { lanesOf, typed, type Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { salt } from '../../tsl/hash.js'
import type { ShaderInput } from '../../tsl/inputs.js'
import type { ParticlePlan } from '../plan.js'
import type { InstanceRow, ModuleRows } from '../rows.js'
import type { TracedModule } from '../trace.js'
import { loopKindOf } from './looped-modules.js'
import { RowLayout, RowWriter } from './row-layout.js'
import { ordinalOf } from './row-values.js'

export { loopedModules } from './looped-modules.js'

/** The values that one instance gives named modules. */
export interface ValueSet {
  /** Where the table has put it. */
  offset: number
  /** Bindings that stand in for a module's own. */
  bindingsOf(module: ModuleInstance): Readonly<Record<string, Binding>> | undefined
}

interface Entry {
  readonly module: TracedModule
  /** The ordinal of the first module that the same code serves. */
  readonly kind: number
  /** Its pose and ids, which only a loop reads from the row. */
  readonly header: RowLayout
  readonly saltNames: readonly string[]
  readonly salts: readonly number[]
  readonly params: RowLayout
  /** Where its own parameters are. */
  block: number
}

/** The inputs of a module's parameters that a row can hold. */
function paramInputs(
  { instance, variants }: ModuleSnapshot,
  overrides?: Readonly<Record<string, Binding>>,
): (ShaderInput | FloatTable)[] {
  return Object.entries(instance.bindings).flatMap(([key, binding]) => {
    const inputs = inputsOf(overrides?.[key] ?? binding)
    return inputs?.inRows ? inputs.of(variants[key] ?? null)! : []
  })
}

/**
 * Modules as rows. It holds a header for each module, `(kind)` with the pose, ids and salts; and then value sets. A set has
 * a texel for each module, which says where the block of its parameters is. The first set is the modules' own.
 */
export class ModuleTable implements ModuleRows {
  /** Counts the uploads. */
  version = 0
  readonly #writer = new RowWriter()
  readonly #rows = this.#writer.table
  readonly #plan: ParticlePlan
  readonly #globals: GlobalUniforms
  /** By ordinal, for the modules that are read from the table. */
  readonly #entries = new Map<number, Entry>()
  readonly #headerWidth: number
  #sets: readonly ValueSet[] = []
  #areSetsStale = false

  constructor(plan: ParticlePlan, globals: GlobalUniforms) {
    const kinds = new Map<string, number>()
    for (const module of plan.modules) {
      const { instance, ordinal, name } = module
      const isLooped = plan.looped.has(ordinal)
      if (!isLooped && !(plan.instancing && name)) continue
      if (isLooped && !kinds.has(loopKindOf(module))) kinds.set(loopKindOf(module), ordinal)
      const ids = instance.definition.emission ? [instance.ids, instance.offspring, instance.parentIds] : []
      const pose = instance.definition.placed ? globals.tree.poseOf(instance).inputs : []
      const saltNames = isLooped ? [...STAGES, ...Object.keys(instance.schema)] : []
      this.#entries.set(ordinal, {
        module,
        kind: isLooped ? kinds.get(loopKindOf(module))! : ordinal,
        header: new RowLayout(isLooped ? [...ids, ...pose] : []),
        saltNames,
        salts: saltNames.map((each) => salt(module.salt, each)),
        params: new RowLayout(paramInputs(module)),
        block: 0,
      })
    }
    this.#plan = plan
    this.#globals = globals
    this.#headerWidth =
      1 +
      Math.max(0, ...[...this.#entries.values()].map(({ header, salts }) => header.width + Math.ceil(salts.length / 4)))

    const writer = this.#writer
    writer.take(this.ownSet)
    for (const { ordinal } of plan.modules) {
      const { kind = ordinal, header, salts = [] } = this.#entries.get(ordinal) ?? {}
      const start = ordinal * this.#headerWidth
      writer.put(start, kind)
      for (let i = 0; i < salts.length; i += 4)
        writer.put(start + 1 + header!.width + i / 4, salts[i]!, salts[i + 1], salts[i + 2], salts[i + 3])
    }
  }

  /** Where the modules' own value set is. */
  get ownSet(): number {
    return this.#plan.modules.length * this.#headerWidth
  }

  /** Takes the instances' sets, some of which have changed. */
  useSets(sets: readonly ValueSet[]): void {
    this.#sets = sets
    this.#areSetsStale = true
  }

  /** Follows the modules' values and poses. */
  update(): void {
    const [writer, copies] = [this.#writer, new Map<FloatTable, number>()]
    for (const [ordinal, { header }] of this.#entries)
      writer.putInputs(ordinal * this.#headerWidth + 1, header.inputs, copies)
    const hasMoved = writer.hasChanged
    writer.hasChanged = false
    writer.at = this.ownSet
    writer.take(this.#plan.modules.length)
    for (const [ordinal, entry] of this.#entries) {
      entry.block = writer.take(entry.params.width)
      writer.putInputs(entry.block, entry.params.inputs, copies)
      writer.put(this.ownSet + ordinal, entry.block)
    }
    if (writer.hasChanged || this.#areSetsStale) for (const set of this.#sets) this.#writeSet(set, copies)
    this.#areSetsStale = false
    writer.hasChanged ||= hasMoved
    if (writer.commit()) this.version++
  }

  scopeOf(module: ModuleSnapshot, instance: InstanceRow | null): Pick<ParamScope, 'input' | 'table' | 'instance'> {
    const { ordinal, row, name } = module
    const ofInstance = instance
      ? {
          startTime: instance.startTime,
          pointOf: (point: Node<'vec3'>) =>
            instance.pointOf(this.#globals.tree.poseOf(module.instance).transform(), point),
        }
      : undefined
    if (!row && !(instance && name)) return { ...OWN_INPUTS, instance: ofInstance }
    const block = row?.block ?? this.#blockOf(ordinalOf(module), instance)
    return { ...this.#entries.get(ordinal)!.params.readerAt(this.#rows, block), instance: ofInstance }
  }

  forEach(
    modules: readonly ModuleSnapshot[],
    instance: InstanceRow | null,
    visit: (module: ModuleSnapshot) => void,
  ): void {
    const isLooped = ({ ordinal }: ModuleSnapshot): boolean => this.#plan.looped.has(ordinal)
    const [first, last] = [modules.findIndex(isLooped), modules.findLastIndex(isLooped)]
    if (first === last) return modules.forEach((module) => visit(module))
    for (const module of modules.slice(0, first)) visit(module)
    const kindAt = ({ ordinal }: ModuleSnapshot): number => this.#entries.get(ordinal)?.kind ?? ordinal
    const kinds = new Map(modules.slice(first, last + 1).map((module) => [kindAt(module), module]))
    For(modules[first]!.ordinal, modules[last]!.ordinal + 1, (ordinal) => {
      const start = ordinal.mul(uint(this.#headerWidth)).toVar()
      const kind = uint(this.#rows.load(start).x).toVar()
      for (const [number, module] of kinds)
        If(kind.equal(uint(number)), () =>
          visit(isLooped(module) ? { ...module, row: this.#rowOf(module, ordinal, start, instance) } : module),
        )
    })
    for (const module of modules.slice(last + 1)) visit(module)
  }

  dispose(): void {
    this.#rows.dispose()
  }

  #blockOf(ordinal: Uint, instance: InstanceRow | null): Uint {
    return uint(this.#rows.load((instance?.valueSet ?? uint(this.ownSet)).add(ordinal)).x)
  }

  #rowOf(module: ModuleSnapshot, ordinal: Uint, start: Uint, instance: InstanceRow | null): ModuleRow {
    const { header, saltNames } = this.#entries.get(module.ordinal)!
    return {
      ordinal,
      block: this.#blockOf(ordinal, instance).toVar(),
      input: header.readerAt(this.#rows, start.add(uint(1))).input,
      salt: (name) => {
        const nth = saltNames.indexOf(name)
        return uint(
          typed<'float'>(lanesOf(this.#rows.load(start.add(uint(1 + header.width + (nth >> 2)))), nth % 4, 1)),
        )
      },
    }
  }

  #writeSet(set: ValueSet, copies: Map<FloatTable, number>): void {
    const writer = this.#writer
    set.offset = writer.take(this.#plan.modules.length)
    for (const [ordinal, { module, params, block }] of this.#entries) {
      const overrides = set.bindingsOf(module.instance)
      const start = overrides ? writer.take(params.width) : block
      if (overrides) writer.putInputs(start, paramInputs(module, overrides), copies)
      writer.put(set.offset + ordinal, start)
    }
  }
}
