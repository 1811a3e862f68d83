// The loops over other particles, as a stage calls them. How the others are found is up to the site.
import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ModuleValues } from '../module/instance.js'
import type { Loops, Pair, Radius } from '../module/particle-stages.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { ends } from '../params/number.js'
import type { Range } from '../params/number.js'
import type { AttributeReader } from '../state/registers.js'
import { typed } from '../tsl/dynamic.js'
import { checked, formatValue } from '../validation/errors.js'
import { isWithin, parseNumber } from '../validation/parse.js'
import { matchesFilter, paramKeyOf, particleOf } from './attribute-reader.js'

/** The largest radius of a loop, from its module's values. The CPU needs it to size the cells. */
export type RadiusBound = (values: ModuleValues) => number

export type Visit = (other: AttributeReader, offset: Node<'vec3'>, squared: Node<'float'>) => void

export interface NeighborLoops {
  /** `radius` is `null` when it is the reach itself, and does not differ between particles. */
  near(
    module: ModuleSnapshot,
    radius: Node<'float'> | null,
    reach: RadiusBound,
    visit: Visit,
    sampleAbove?: number,
  ): void
  all(module: ModuleSnapshot, visit: Visit): void
}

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

export function loopsAt(others: NeighborLoops | undefined, module: ModuleSnapshot): Loops {
  const open = (name: string, callback: unknown): NeighborLoops => {
    if (typeof callback !== 'function') throw new Error(`${name} needs a callback, got ${formatValue(callback)}.`)
    if (others) return others
    throw new Error(
      `${name} is not available in this stage. Use it in prepare or measure, and keep the result in an attribute.`,
    )
  }
  const visitWith =
    (callback: (pair: Pair) => void): Visit =>
    (view, offset, squared) => {
      const other = particleOf('other', view, module, { kill: refuse('kill'), collide: refuse('collide') })
      // A block, because TSL would take a value that the callback returns for a return statement.
      const call = (): void => {
        callback({ other, offset, distance: squared.sqrt() })
      }
      const chosen = matchesFilter(view, module)
      if (chosen) If(chosen, call)
      else call()
    }
  return {
    neighbors: (radius, callback, { sampleAbove } = {}) =>
      open('neighbors', callback).near(
        module,
        paramKeyOf(radius) ? typed(radius as Node) : null,
        reachOf(radius),
        visitWith(callback),
        sampleAbove === undefined
          ? undefined
          : checked('neighbors', 'sampleAbove', sampleAbove, parseNumber, {
              integer: true,
              atLeast: 0,
              atMost: 2 ** 24,
            }),
      ),
    allPairs: (callback) => open('allPairs', callback).all(module, visitWith(callback)),
  }
}
