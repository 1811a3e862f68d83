// What a stage can ask about its surroundings: other particles, and walls.
import { bool, If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Loops, Pair, Radius, Wall } from '../../module/particle-stages.js'
import type { Particle } from '../../module/particle.js'
import { type ModuleSnapshot, wallsOf } from '../../module/snapshot.js'
import { ends, type Range } from '../../params/number.js'
import type { AttributeReader } from '../../state/registers.js'
import { typed } from '../../tsl/dynamic.js'
import { checked, formatValue } from '../../validation/errors.js'
import { isWithin, parseNumber } from '../../validation/parse.js'
import { matchesFilter, paramKeyOf, particleOf } from '../attribute-reader.js'
import { DIMENSIONS } from '../attributes.js'
import type { NeighborLoops, RadiusBound, Visit } from '../neighbor-loops.js'
import type { ParticlePool } from '../pool.js'
import { forEachModule } from '../rows.js'
import { type Call, paramsAt, type Queries, type StageScope } from '../stage-scope.js'
import { fieldAt } from './field-queries.js'
import { particleWithId } from './particle-at.js'
import { wallInPlane } from './plane.js'

const SAMPLE_LIMITS = { integer: true, atLeast: 0, atMost: 2 ** 24 }

function reachOf(radius: Radius): RadiusBound {
  if (typeof radius === 'function') return radius
  if (isWithin(radius, { atLeast: 0 })) return () => radius
  const key = paramKeyOf(radius)
  if (key) return (values) => Math.max(...ends((values[key] as number | Range | null) ?? 0))
  const got = typeof radius === 'object' ? 'another node' : formatValue(radius)
  throw new Error(
    `the radius of neighbors must be a number parameter as it is, a number ≥ 0, or a function of the module's values, as in ({ size }) => 2 * size. It got ${got}.`,
  )
}

const refuse = (action: string) => (): never => {
  throw new Error(
    `other.${action}() is not possible, because a particle only changes itself. Let each test its own case.`,
  )
}

const otherOf = (view: AttributeReader, module: ModuleSnapshot): Particle =>
  particleOf('other', view, module, { kill: refuse('kill'), collide: refuse('collide') })

function loopsAt(others: StageScope['others'], module: ModuleSnapshot): Loops {
  const open = (name: string, callback: unknown): NeighborLoops => {
    if (typeof callback !== 'function') throw new Error(`${name} needs a callback, got ${formatValue(callback)}.`)
    if (others?.near) return others as NeighborLoops
    throw new Error(
      `${name} is not available in this stage. Use it in prepare or measure, and keep the result in an attribute.`,
    )
  }
  const visitWith =
    (callback: (pair: Pair) => void): Visit =>
    (view, offset, squared) => {
      const other = otherOf(view, module)
      // A block, because TSL would take a value that the callback returns for a return statement.
      const call = (): void => {
        callback({ other, offset, distance: squared.sqrt() })
      }
      const chosen = matchesFilter(view, module)
      if (chosen) If(chosen, call)
      else call()
    }
  return {
    neighbors(radius, callback, { sampleAbove } = {}) {
      const [loops, reach] = [open('neighbors', callback), reachOf(radius)]
      if (sampleAbove !== undefined) checked('neighbors', 'sampleAbove', sampleAbove, parseNumber, SAMPLE_LIMITS)
      loops.near(module, paramKeyOf(radius) ? typed(radius as Node) : null, reach, visitWith(callback), sampleAbove)
    },
    allPairs: (callback) => open('allPairs', callback).all(module, visitWith(callback)),
  }
}

/** Visits a module's walls, if it is enabled for the particle. */
export function visitWalls(scope: StageScope, module: ModuleSnapshot, visit: (wall: Wall) => void): void {
  const params = paramsAt(scope, module)
  const context = { point: scope.registers.vec3('position'), params, timeStep: scope.timeStep }
  const isMet = (matchesFilter(scope.registers.read, module) ?? bool(true)).and(typed<'bool'>(params.enabled as Node))
  const reports = module.variants.onImpulse === true ? (scope.pool as ParticlePool | undefined)?.reports : undefined
  const react: Wall['react'] =
    reports && ((velocityChange) => reports.note(scope, module, { point: context.point, velocityChange }))
  If(isMet, () => {
    for (const wall of wallsOf(module.instance, context, () => scope.transform(module)))
      visit({ ...(module.variants[DIMENSIONS] ? wallInPlane(wall) : wall), react })
  })
}

export function queriesAt(scope: StageScope, module: ModuleSnapshot): Queries {
  return {
    ...loopsAt(scope.others, module),
    fieldAt: (call) => fieldAt(scope, call as Call),
    particleAt: (id) => otherOf(particleWithId(scope, id), module),
    inScope: (visit) => visit(scope, module),
    walls(visit) {
      if (scope.tracing) return scope.tracing.visitWall(visit)
      const walled = module.all.filter(({ instance }) => instance.definition.walls)
      forEachModule(scope.registers.read, walled, (other) => visitWalls(scope, other, visit))
    },
  }
}
