import { UNPAINTED } from '../params/color.js'
import { GPU_INFINITY } from '../tsl/vectors.js'

// What sub-emitters need. A step notes its events, and the pass that gives birth from them clears the notes.
export const DIED = '#died'
export const CONTACT = '#contact'
/** The normal of the hardest hit, times its speed. */
export const IMPACT = '#impact'
/** Counters that belong to the id, and so outlast a birth. */
export const COUNTERS = { death: '#deaths', collision: '#hits', birth: '#births' } as const
export function isCounter(name: string): boolean {
  return Object.values<string>(COUNTERS).includes(name)
}

const DEFAULTS = new Map(Object.entries({ mass: 1, lifetime: GPU_INFINITY, color: UNPAINTED, size: 1, opacity: 1 }))

/** Each component of an attribute that nothing has set. */
export function defaultOf(name: string): number {
  return DEFAULTS.get(name) ?? 0
}

/** The attributes that hold a name which the app can read and write. */
export function storedAs(name: string): string[] {
  return name === 'alive' ? ['age', 'lifetime'] : [name]
}

/** The domain of particle passes. */
export const PARTICLES = 'particles'
/** Stands for the particles' order in memory, among the names that a pass changes. */
export const ORDER = '#order'

/** Among each module's variants in two dimensions, so that its shaders are told apart. */
export const DIMENSIONS = '#dimensions'

/** What a stage gathers from if it samples the grid. */
export const GRID = '#grid'
/** The same for the tree of `barnesHut`, and for the map that `particleAt` goes through. */
export const TREE = '#tree'
export const ID_MAP = '#ids'
