import { LANES } from '../tsl/dynamic.js'

export interface AttributeUse {
  readonly name: string
  /** One to four floats. */
  readonly size: number
  /** Whether each takes only 16 bits. */
  readonly half?: boolean
  /** Only those with the same one share a slot. */
  readonly family?: string
  /** Whether the step reads it, and whether it can change on any step or only when the element is born. */
  readonly read: boolean
  readonly written: 'always' | 'at birth' | 'never'
}

/** One of the two 16-bit floats in a lane. */
export interface Half {
  readonly slot: number
  readonly lane: number
  readonly high: boolean
}

export interface AttributeLocation {
  readonly slot: number
  readonly lane: number
  readonly size: number
  /** Where each component is, if they are halves. They need not share a slot. */
  readonly halves?: readonly Half[]
}

export function slotsAt({ slot, halves }: AttributeLocation): number[] {
  return halves ? [...new Set(halves.map((half) => half.slot))] : [slot]
}

export type Layout = ReadonlyMap<string, AttributeLocation>

/** Slots that a pass loads, that it stores for every live element, and that it stores only for the newborn. */
export interface Traffic {
  readonly loads: readonly number[]
  readonly stores: readonly number[]
  readonly birthStores: readonly number[]
}

/** Its traffic is that of all passes together. */
export interface LayoutPlan extends Traffic {
  readonly layout: Layout
  /** How many floats each slot holds. */
  readonly lanes: readonly number[]
}

/** Bytes moved per step fall with each class: load and store, load only, an occasional store, nothing. */
function heat({ read, written }: AttributeUse): number {
  if (written === 'always') return 3
  if (read) return 2
  return written === 'at birth' ? 1 : 0
}

const widthOf = ({ size, half }: AttributeUse): number => (half ? 0 : size)

/**
 * Packs attributes into slots, hottest and then widest first. A colder attribute may ride free in a hotter slot's
 * spare lanes, but never the reverse. The result does not depend on the order of `uses`.
 */
export function planLayout(uses: readonly AttributeUse[]): LayoutPlan {
  const ordered = uses.toSorted((a, b) => heat(b) - heat(a) || widthOf(b) - widthOf(a) || (a.name < b.name ? -1 : 1))
  const lanes: number[] = []
  const families: (string | undefined)[] = []
  const reserve = (size: number, family?: string): AttributeLocation => {
    let slot = lanes.findIndex((filled, i) => filled + size <= LANES && families[i] === family)
    if (slot < 0) slot = lanes.push(0) - 1
    families[slot] = family
    lanes[slot]! += size
    return { slot, lane: lanes[slot]! - size, size }
  }
  let spare: Half | null = null
  const reserveHalf = (): Half => {
    const { slot, lane } = spare ?? reserve(1)
    const high = spare !== null
    spare = high ? null : { slot, lane, high }
    return { slot, lane, high }
  }

  const layout = new Map<string, AttributeLocation>()
  for (const { name, size, half, family } of ordered) {
    const halves = half ? Array.from({ length: size }, reserveHalf) : null
    layout.set(name, halves ? { slot: halves[0]!.slot, lane: halves[0]!.lane, size, halves } : reserve(size, family))
  }
  return { layout, lanes, ...traffic(layout, uses) }
}

/** A birth must set every attribute of the element. That is what lets a slot be stored at birth without being loaded. */
export function traffic(layout: Layout, uses: readonly AttributeUse[]): Traffic {
  const holding = (test: (use: AttributeUse) => boolean): number[] =>
    [...new Set(uses.filter(test).flatMap(({ name }) => slotsAt(layout.get(name)!)))].toSorted((a, b) => a - b)
  const stores = holding(({ written }) => written === 'always')
  return {
    loads: holding(({ read, written }) => read || written === 'always'),
    stores,
    birthStores: holding(({ written }) => written === 'at birth').filter((slot) => !stores.includes(slot)),
  }
}

/** Slots that passes write together: those of the step, then the rest. WebGL swaps each group as a whole. */
export function slotGroups({ lanes, stores, birthStores }: LayoutPlan): number[][] {
  const all = [...lanes.keys()]
  const isStepped = (slot: number): boolean => stores.includes(slot) || birthStores.includes(slot)
  return [all.filter(isStepped), all.filter((slot) => !isStepped(slot))].filter((group) => group.length > 0)
}
