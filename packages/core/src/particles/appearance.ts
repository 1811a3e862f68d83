import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Appearance } from '../module/definition.js'
import type { Mounted } from '../module/mounted.js'
import { isOld } from '../shading/duration.js'
import { ENDLESS } from '../shading/vectors.js'
import { KEY } from './attributes.js'
import type { Blueprint } from './blueprint.js'
import { loadParticle, siteBetweenSteps } from './kernels/load.js'
import type { Registers } from './registers.js'
import type { Shared } from './shared.js'
import { paramsAt, particleAt, runStage, viewAt } from './stage.js'
import type { Site } from './stage.js'
import { chosenBy } from './view.js'

/** A particle at the drawn moment, before any `look` stage. */
export function smoothed(
  blueprint: Blueprint,
  shared: Shared,
  index: Node<'uint'>,
  load: (slot: number) => Node<'vec4'>,
): { registers: Registers; alive: Node<'bool'> } {
  const registers = loadParticle(blueprint, shared, index, load)
  const age = registers.float('age')
  // The frame lies between the last two steps. Going back along the velocity needs no copy of the earlier one.
  const isBorn = age.greaterThanEqual(shared.lag).or(registers.float('lifetime').greaterThanEqual(ENDLESS))
  const alive = (blueprint.emitters.length > 0 ? registers.alive.and(isBorn) : registers.alive).toVar()
  registers.vec3('position').subAssign(registers.vec3('velocity').mul(shared.lag))
  // An old age would only be rounded by it. `exactAge` takes it off those.
  age.assign(age.sub(shared.lag.mul(isOld(age).oneMinus())).max(0))
  return { registers, alive }
}

export interface Look {
  readonly site: Site
  readonly alive: Node<'bool'>
}

/** A particle as it is to be drawn. */
export function lookOf(...[blueprint, shared, index, load]: Parameters<typeof smoothed>): Look {
  const { registers, alive } = smoothed(blueprint, shared, index, load)
  const site = siteBetweenSteps(shared, registers, uint(registers.float(KEY)))
  runStage(site, blueprint.modules, 'look')
  return { site, alive: alive.and(registers.float('lifetime').greaterThan(0)) }
}

export function appearanceFor(module: Mounted, { site, alive }: Look): Appearance {
  return {
    particle: particleAt(site, module),
    params: paramsAt(site, module),
    alive: chosenBy(viewAt(site), module)?.and(alive) ?? alive,
  }
}
