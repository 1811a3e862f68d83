import { FIELD_SETTINGS } from '../../fields/settings.js'
import type { BackendName } from '../../gpu/renderer.js'
import type { Json, PresetData, PresetNode } from '../format.js'
import type { Library } from '../library.js'
import { resolvePreset } from '../resolve.js'
import { countOf, estimateCost, loadsOf, sidesOf } from './estimate.js'

type Props = Readonly<Record<string, Json>>
type Cut = (preset: PresetData) => PresetNode

/** A cut that saves less than this part is not worth what it changes. */
const MIN_SAVING = 0.1

const withProps = (node: PresetNode, props: Props): PresetNode => ({ ...node, props: { ...node.props, ...props } })

function mapProps(node: PresetNode, map: (entries: [string, Json][]) => [string, Json][]): PresetNode {
  return {
    ...node,
    ...(node.props && { props: Object.fromEntries(map(Object.entries(node.props))) }),
    ...(node.children && { children: node.children.map((child) => mapProps(child, map)) }),
  }
}

const toDefaults =
  (...keys: string[]): Cut =>
  (preset) =>
    mapProps(preset, (entries) => entries.filter(([key]) => !keys.includes(key)))

const firstHalf = <Item>(items: readonly Item[]): Item[] => items.slice(0, Math.ceil(items.length / 2))

const fewerShapes: Cut = (preset) =>
  mapProps(preset, (entries) =>
    entries.map(([key, value]) => [key, key === 'shapes' && Array.isArray(value) ? firstHalf<Json>(value) : value]),
  )

const fewerElements: Cut = (preset) =>
  withProps(
    preset,
    preset.type === 'ComputeField'
      ? { size: sidesOf(preset.props?.size ?? FIELD_SETTINGS.defaults.size).map((side) => Math.ceil(side / 2)) }
      : { count: Math.ceil(countOf(preset.props ?? {}) / 4) },
  )

/** Keeps the first half of the modules of each kind. */
function fewerModules({ children, ...node }: PresetNode): PresetNode {
  const kept = children?.filter((child) =>
    firstHalf(children.filter(({ type }) => type === child.type)).includes(child),
  )
  return { ...node, ...(kept && { children: kept.map(fewerModules) }) }
}

/** From the one that changes the look least. */
const CUTS: readonly Cut[] = [
  toDefaults('prewarm'),
  toDefaults('timeStep', 'timeScale', 'maxSteps'),
  toDefaults('substeps', 'iterations', 'resolution'),
  fewerShapes,
  fewerElements,
  fewerModules,
]

/** A copy that is within the limits of `estimateCost`, or `null` if no cut makes it so. */
export function lightenPreset(preset: PresetData, library: Library, backend?: BackendName): PresetData | null {
  const excessOf = (each: PresetData): number => {
    try {
      const loads = loadsOf(estimateCost(resolvePreset(each, library), backend))
      return loads.reduce((sum, load) => sum + (load > 1 ? load : 0), 0)
    } catch {
      // The cut took away a module that another names.
      return Infinity
    }
  }
  const excess = excessOf(preset)
  if (excess === 0) return preset
  for (const cut of CUTS) {
    const next = cut(preset) as PresetData
    if (excessOf(next) < (1 - MIN_SAVING) * excess) return lightenPreset(next, library, backend)
  }
  return null
}
