import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Appearance } from '../module/definition.js'
import { KEY } from '../module/particle.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { Registers } from '../state/registers.js'
import { isOld } from '../tsl/duration.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { matchesFilter } from './attribute-reader.js'
import { loadParticle, scopeBetweenSteps } from './kernels/load.js'
import type { ParticlePlan } from './plan.js'
import type { GlobalUniforms } from './shared.js'
import { paramsAt, particleAt, readerAt, runStage } from './stage-scope.js'
import type { StageScope } from './stage-scope.js'

/** A particle at the drawn moment, before any `look` stage. */
export function interpolate(
  plan: ParticlePlan,
  globals: GlobalUniforms,
  index: Node<'uint'>,
  load: (slot: number) => Node<'vec4'>,
): { registers: Registers; alive: Node<'bool'> } {
  const registers = loadParticle(plan, globals, index, load)
  const age = registers.float('age')
  // The frame lies between the last two steps. Going back along the velocity needs no copy of the earlier one.
  const isBorn = age.greaterThanEqual(globals.lag).or(registers.float('lifetime').greaterThanEqual(GPU_INFINITY))
  const alive = (plan.emitters.length > 0 ? registers.alive.and(isBorn) : registers.alive).toVar()
  registers.vec3('position').subAssign(registers.vec3('velocity').mul(globals.lag))
  // An old age would only be rounded by it. `exactAge` takes it off those.
  age.assign(age.sub(globals.lag.mul(isOld(age).oneMinus())).max(0))
  return { registers, alive }
}

export interface StyledParticle {
  readonly scope: StageScope
  readonly alive: Node<'bool'>
}

/** A particle as it is to be drawn. */
export function styleParticle(...[plan, globals, index, load]: Parameters<typeof interpolate>): StyledParticle {
  const { registers, alive } = interpolate(plan, globals, index, load)
  const scope = scopeBetweenSteps(globals, registers, uint(registers.float(KEY)))
  runStage(scope, plan.modules, 'look')
  return { scope, alive: alive.and(registers.float('lifetime').greaterThan(0)) }
}

export function appearanceFor(module: ModuleSnapshot, { scope, alive }: StyledParticle): Appearance {
  return {
    particle: particleAt(scope, module),
    params: paramsAt(scope, module),
    alive: matchesFilter(readerAt(scope), module)?.and(alive) ?? alive,
  }
}
