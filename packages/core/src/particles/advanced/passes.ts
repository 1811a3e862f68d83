// The passes that only some simulations have.
import { accessOf } from '../../compiler/access.js'
import { createRepeat } from '../../compiler/repeat.js'
import type { KernelSpec } from '../../gpu/backend.js'
import type { CountFormula } from '../../module/counts.js'
import type { Trigger } from '../../module/emission.js'
import { KEY } from '../../module/particle.js'
import type { AttributeType } from '../../state/attributes.js'
import { CONTACT, COUNTERS, DIED, GRID, IMPACT, PARTICLES } from '../attributes.js'
import { type KernelScope, passKernel, runPhases } from '../passes/step.js'
import type { PlannedPass, Sorting } from '../plan.js'
import type { ParticlePool } from '../pool.js'
import { callsOf, ownPhase, type ParticlePass, passesOf, phaseOf, type StepPhase } from '../schedule.js'
import { allUsages, type TracedModule } from '../trace.js'

export function solvePhases(modules: readonly TracedModule[]): StepPhase[] {
  const calls = callsOf(modules, 'solve')
  return modules.flatMap(({ instance }) => {
    const formula: CountFormula | undefined = Reflect.get(instance.definition, 'iterations')
    const repeat = formula && createRepeat(instance, 'iterations', formula)
    return calls.filter(({ module }) => module.instance === instance).map((call) => phaseOf([call], repeat))
  })
}

export function gridPhases(modules: readonly TracedModule[]): StepPhase[] {
  const users = modules.filter(({ usage }) => allUsages(usage).some(({ gathers }) => gathers.has(GRID)))
  for (const { instance, usage } of users) {
    const { particleMass, particleRadius } = instance.definition as { particleMass?: unknown; particleRadius?: unknown }
    if (!particleMass || !particleRadius || !usage.prepare?.some(({ gathers }) => gathers.has(GRID)))
      throw new Error(
        `${instance.label}: transfer is for the prepare stage of a module with particleRadius and particleMass.`,
      )
  }
  const touched = ['velocity', 'gridMass', 'gridImpulse']
  return users.length > 0 ? [ownPhase('defer', touched, touched)] : []
}

export function sortingOf(modules: readonly TracedModule[], passes: readonly ParticlePass[]): Sorting | null {
  const module = modules.find(({ sort }) => sort) ?? null
  const searches = passes.flatMap(({ calls }) => calls.filter(({ usage }) => usage.radiusBounds.length > 0))
  return module || searches[0] || passes.some(({ gathers }) => gathers.has(GRID)) ? { module, searches } : null
}

export function measurePasses(modules: readonly TracedModule[]): ParticlePass[] {
  return passesOf(
    'measure',
    callsOf(modules, 'measure').map((call) => phaseOf([call])),
  )
}

/** The pass after each step in which sub-emitters give birth. */
export function offspringPass(modules: readonly TracedModule[]): ParticlePass {
  const notes = [DIED, CONTACT, IMPACT, ...Object.values(COUNTERS)]
  const gathers = [...notes, 'position', 'velocity', 'color', KEY, ...phaseOf(callsOf(modules, 'spawn')).gathers]
  const access = accessOf(PARTICLES, { writes: notes, gathers })
  return { ...access, name: 'offspring', phases: [], calls: [], givesBirth: true }
}

const EVENT_TYPES: Record<Trigger['on'], [string, AttributeType][]> = {
  death: [
    [DIED, 'float'],
    [COUNTERS.death, 'float'],
    [COUNTERS.birth, 'float'],
  ],
  collision: [
    [CONTACT, 'vec3'],
    [IMPACT, 'vec3'],
    [COUNTERS.collision, 'float'],
    [COUNTERS.birth, 'float'],
  ],
}

/** The attributes in which a step notes events for sub-emitters. */
export function eventNotes(modules: readonly TracedModule[]): [string, AttributeType][] {
  return modules.flatMap(({ trigger }) => (trigger ? EVENT_TYPES[trigger.on] : []))
}

/** It runs between steps, and for the dead as well, who see nobody. */
export function measureKernel(kernel: KernelScope, pass: PlannedPass): KernelSpec {
  return passKernel(kernel, pass, (index, registers, storeAll) => {
    const scope = kernel.pool.scopeBetweenSteps(registers)
    const others = kernel.loopsFor({ index, registers, alive: registers.alive.toVar(), time: scope.time })
    runPhases(kernel.pool, pass, { ...scope, others }, kernel.pool.globals.beat)
    storeAll(pass.stores)
  })
}

/** The values on the CPU that the measures follow from. */
export function measureInputs({ plan, globals, table }: ParticlePool): unknown[] {
  if (plan.measures.length === 0) return []
  const ofModules = plan.modules.flatMap(({ instance }) => {
    const { definition, values } = instance
    if (definition.measure === undefined && definition.wraps === undefined) return []
    return [values, ...(definition.placed ? globals.tree.poseOf(instance).current.elements : [])]
  })
  return [...ofModules, table?.version]
}
