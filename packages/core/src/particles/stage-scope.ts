import { bool, If, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { functionsOf } from '../module/schema.js'
import type { Stage } from '../module/domains.js'
import type { BirthOrigin, Contacts, StageContext, Wall } from '../module/particle-stages.js'
import { KEY, type Particle } from '../module/particle.js'
import { lazyParams, type ModuleSnapshot } from '../module/snapshot.js'
import type { Transform } from '../module/transform.js'
import { UNPAINTED } from '../params/color.js'
import type { AttributeReader } from '../state/registers.js'
import { typed } from '../tsl/dynamic.js'
import { withGetters } from '../tsl/getters.js'
import { randomStream } from '../tsl/hash.js'
import { type Actions, matchesFilter, particleOf, readParam } from './attribute-reader.js'
import { DIMENSIONS } from './attributes.js'
import type { FieldAccess } from './enclosing-field.js'
import type { NeighborLoops } from './neighbor-loops.js'
import type { ParticleRegisters } from './particle-registers.js'
import { forEachModule, saltOf } from './rows.js'

/** One function of one module. Most stages have only one. */
export interface Call {
  readonly module: ModuleSnapshot
  readonly stage: Stage
  readonly ordinal: number
  /** Whether it has barriers, which every thread must reach. */
  readonly hasBarriers?: boolean
}

export type Queries = Pick<StageContext, 'neighbors' | 'allPairs' | 'walls' | 'particleAt' | 'inScope' | 'fieldAt'>

/** The place in a shader where stages are being written. */
export interface StageScope {
  readonly registers: ParticleRegisters
  readonly dt: Node<'float'>
  readonly timeStep: Node<'float'>
  readonly time: Node<'float'>
  /** Random bits of this particle at this moment. */
  readonly bits: Node<'uint'>
  readonly others?: Partial<NeighborLoops>
  /** Missing in a trace. It is a `ParticlePool`, whose type would lead back here. */
  readonly pool?: unknown
  /** Whether the particle is at the drawn moment. */
  readonly isDrawn?: boolean
  /** Where memory is being filled: the particle at a place, before its `spawn`. */
  readonly startOf?: (index: Node<'uint'>) => { readonly registers: ParticleRegisters }
  readonly field?: FieldAccess
  /** Missing where the trace has shown that no stage asks. */
  readonly queriesAt: ((scope: StageScope, module: ModuleSnapshot) => Queries) | undefined
  readonly origin?: BirthOrigin
  readonly contacts?: Contacts
  transform(module: ModuleSnapshot): Transform
  /** A vec4 to read a parameter from in place of its uniform. */
  override?(key: string): Node<'vec4'> | undefined
  /** In a trace, it stands in for the actions and the walls. */
  readonly tracing?: Actions & { readonly params: Set<string>; visitWall(visit: (wall: Wall) => void): void }
}

export function ownParticle(
  scope: StageScope,
  module: ModuleSnapshot,
  view: AttributeReader = scope.registers.read,
): Particle {
  const { registers, tracing } = scope
  return particleOf('particle', view, module, tracing ?? registers)
}

/** A parameter is read where it is used, each time: a node made inside one branch would be unset in another. */
export function paramsAt(scope: StageScope, module: ModuleSnapshot): Readonly<Record<string, unknown>> {
  return lazyParams(module, (key) => {
    scope.tracing?.params.add(key)
    return readParam(scope.registers.read, module, key, scope.override?.(key))
  })
}

export function callStage(scope: StageScope, call: Call): void {
  const { module, stage, ordinal } = call
  const { definition } = module.instance
  const next = randomStream(scope.bits, saltOf(module, stage).add(uint(ordinal)))
  const plain: Omit<StageContext, 'origin' | 'transform' | 'field'> = {
    particle: ownParticle(scope, module),
    params: paramsAt(scope, module),
    dt: scope.dt,
    timeStep: scope.timeStep,
    time: scope.time,
    contacts: scope.contacts,
    dimensions: module.variants[DIMENSIONS] ? 2 : 3,
    ...(scope.queriesAt?.(scope, module) as Queries),
    random() {
      scope.registers.read(KEY)
      return next()
    },
  }
  const context = withGetters(plain, {
    field: () => plain.fieldAt!(call),
    origin() {
      if (stage !== 'spawn') throw new Error('only spawn has an origin.')
      return scope.origin ?? { emitted: bool(false), velocity: vec3(0), color: vec3(UNPAINTED) }
    },
    transform() {
      if (!definition.placed) throw new Error('only a module with placed: true has a transform.')
      return scope.transform(module)
    },
  })
  functionsOf(definition, stage)[ordinal]?.call(definition, context)
}

/** Writes a call, for the particles that its module is enabled for. `among` writes it for those that a `where` chooses. */
export function runCall(
  scope: StageScope,
  call: Call,
  among: (isChosen: Node<'bool'>, write: () => void) => unknown = If,
): void {
  If(typed<'bool'>(paramsAt(scope, call.module).enabled as Node), () => {
    const [chosen, write] = [matchesFilter(scope.registers.read, call.module)?.toVar(), () => callStage(scope, call)]
    if (chosen) among(chosen, write)
    else write()
  })
}

/** Writes a stage that has one function, for each module in order. */
export function runStage(scope: StageScope, modules: readonly ModuleSnapshot[], stage: Stage): void {
  const staged = modules.filter(({ instance }) => instance.definition[stage])
  forEachModule(scope.registers.read, staged, (module) => runCall(scope, { module, stage, ordinal: 0 }))
}

/** Visits the calls of one phase, none of which has barriers. */
export function forEachCall(scope: StageScope, calls: readonly Call[], visit: (call: Call) => void): void {
  const modules = calls.map(({ module }) => module)
  if (calls.length === 1) visit(calls[0]!)
  else forEachModule(scope.registers.read, modules, (module) => visit({ ...calls[0]!, module }))
}
