import { Rejected, show } from '../errors.js'
import type { ModuleDefinition } from '../module/definition.js'
import { DEFAULT_SETTINGS } from '../particles/settings.js'
import { GROUP, LIMITS, parseFormat, problemAt } from './format.js'
import type { Path, PresetData, PresetNode } from './format.js'
import { modulesOf } from './library.js'
import type { Library } from './library.js'
import { GROUP_PROPS, moduleProps, rootProps } from './props.js'
import type { Props } from './props.js'
import { decodeValue } from './values.js'

/** A part of a preset, checked, and with its names looked up. */
export interface ResolvedNode {
  /** `null` for the simulation itself, and for a group. */
  readonly definition: ModuleDefinition | null
  readonly props: Readonly<Record<string, unknown>>
  readonly children: readonly ResolvedNode[]
}

const listed = (names: Iterable<string>): string => [...names].join(', ') || 'none'

function resolveProps(node: PresetNode, specs: Props, path: Path, { assets = {} }: Library): ResolvedNode['props'] {
  const find = (name: string, at: Path): unknown => {
    if (Object.hasOwn(assets, name)) return assets[name]
    throw problemAt(
      at,
      `names the asset ${show(name)}, which the app has not given. It has ${listed(Object.keys(assets))}.`,
    )
  }
  const entries = Object.entries(node.props ?? {}).map(([key, json]): [string, unknown] => {
    const at = [...path, 'props', key]
    const spec = Object.hasOwn(specs, key) ? specs[key] : undefined
    if (!spec) throw problemAt(at, `is not a prop of ${node.type}. It takes ${listed(Object.keys(specs))}.`)
    const value = decodeValue(json, spec.kind, at, find)
    try {
      spec.parse(value)
    } catch (error) {
      throw error instanceof Rejected ? problemAt(at, `must be ${error.expected}, got ${show(json)}.`) : error
    }
    return [key, value]
  })
  return Object.fromEntries(entries)
}

/** More would freeze the page of whoever opens it. */
function checkSteps(props: ResolvedNode['props']): void {
  const { prewarm, timeStep, maxSteps, timeScale } = { ...DEFAULT_SETTINGS, ...props }
  const demands = {
    prewarm: prewarm / timeStep,
    [timeScale > maxSteps ? 'timeScale' : 'maxSteps']: maxSteps * Math.max(1, timeScale),
  }
  for (const [key, steps] of Object.entries(demands)) {
    if (Math.round(steps) > LIMITS.steps)
      throw problemAt(['props', key], `asks for ${Math.round(steps)} steps at once, and the limit is ${LIMITS.steps}.`)
  }
}

/** Checks a preset, or its text, and looks up what it names. An error gives the path to its cause. */
export function resolvePreset(preset: PresetData | string, library: Library = {}): ResolvedNode {
  const modules = modulesOf(library)
  const childrenOf = ({ children = [] }: PresetNode, path: Path): ResolvedNode[] =>
    children.map((node, i) => {
      const at = [...path, 'children', i]
      const definition = node.type === GROUP ? null : modules.get(node.type)
      if (definition === undefined)
        throw problemAt(
          [...at, 'type'],
          `is ${show(node.type)}, which is no known module. There are ${listed(modules.keys())}.`,
        )
      if (definition && !definition.placed && node.children?.length)
        throw problemAt([...at, 'children'], `must be empty, because ${node.type} has no place.`)
      const props = resolveProps(node, definition ? moduleProps(definition) : GROUP_PROPS, at, library)
      return { definition, props, children: childrenOf(node, at) }
    })
  const root = parseFormat(preset)
  const props = resolveProps(root, rootProps(), [], library)
  checkSteps(props)
  return { definition: null, props, children: childrenOf(root, []) }
}
