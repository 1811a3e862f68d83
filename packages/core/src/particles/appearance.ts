import type { Node } from 'three/webgpu'
import type { Appearance } from '../module/drawing.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { AttributeReader } from '../state/registers.js'
import { exactAge, isOld } from '../tsl/duration.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { matchesFilter } from './attribute-reader.js'
import type { ParticleRegisters } from './particle-registers.js'
import type { ParticlePool } from './pool.js'
import { ownParticle, paramsAt, runStage, type StageScope } from './stage-scope.js'

/** A particle at the drawn moment, before any `look` stage. */
export function interpolate(
  pool: ParticlePool,
  index: Node<'uint'>,
  forDrawing = false,
): { registers: ParticleRegisters; alive: Node<'bool'> } {
  const { lag } = pool.globals
  const registers = pool.load(index, { forDrawing })
  const age = registers.float('age')
  // Render interpolation: p − v·dt·(1 − α), so no earlier state is kept.
  const isBorn = age.greaterThanEqual(lag).or(registers.float('lifetime').greaterThanEqual(GPU_INFINITY))
  const alive = (pool.plan.emitters.length > 0 ? registers.alive.and(isBorn) : registers.alive).toVar()
  registers.vec3('position').subAssign(registers.vec3('velocity').mul(lag))
  // An old age would only be rounded by the lag. `exactAge` takes it off those.
  age.assign(age.sub(lag.mul(isOld(age).oneMinus())).max(0))
  return { registers, alive }
}

export interface StyledParticle {
  readonly scope: StageScope
  /** Its attributes in the simulation's space. */
  readonly read: AttributeReader
  readonly alive: Node<'bool'>
}

/** A particle as it is to be drawn: interpolated, and through every `look` stage. */
export function styleParticle(pool: ParticlePool, index: Node<'uint'>, forDrawing: boolean): StyledParticle {
  const { registers, alive } = interpolate(pool, index, forDrawing)
  const scope = { ...pool.scopeBetweenSteps(registers), isDrawn: true }
  runStage(scope, pool.plan.modules, 'look')
  return { scope, read: inSimulation(registers), alive: alive.and(registers.float('lifetime').greaterThan(0)) }
}

/** An instance's particle is moved, turned and scaled with it. */
export const inSimulation = (registers: ParticleRegisters): AttributeReader =>
  registers.instance?.inSimulation(registers) ?? registers.read

export function appearanceFor(
  { globals }: ParticlePool,
  module: ModuleSnapshot,
  { scope, read, alive }: StyledParticle,
): Appearance {
  const { id, instance } = scope.registers
  return {
    particle: ownParticle(scope, module, read),
    poolId: instance ? id.add(instance.first) : id,
    instance: instance && {
      age: scope.time.sub(globals.lag),
      pointToSimulation: (point) => instance.toSimulation().pointFromLocal(point),
    },
    params: paramsAt(scope, module),
    alive: matchesFilter(scope.registers.read, module)?.and(alive) ?? alive,
    exactAge: () => exactAge(scope.registers.float('age'), globals),
  }
}
