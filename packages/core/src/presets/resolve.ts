import { domainsOf } from '../module/domains.js'
import { CLOCKED } from '../runtime/settings.js'
import { formatValue, ValidationError } from '../validation/errors.js'
import { GROUP, LIMITS, parseFormat, problemAt } from './format.js'
import type { Path, PresetData, PresetNode, ResolvedNode } from './format.js'
import { modulesOf } from './library.js'
import type { Library } from './library.js'
import { GROUP_PROPS, moduleProps, rootProps } from './props.js'
import type { Props } from './props.js'
import { checkReferences } from './references.js'
import { decodeValue } from './values.js'

const listed = (names: Iterable<string>): string => [...names].join(', ') || 'none'

function resolveProps(node: PresetNode, specs: Props, path: Path, { assets = {} }: Library): ResolvedNode['props'] {
  const find = (name: string, at: Path): unknown => {
    if (Object.hasOwn(assets, name)) return assets[name]
    throw problemAt(
      at,
      `names the asset ${formatValue(name)}, which the app has not given. It has ${listed(Object.keys(assets))}.`,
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
      throw error instanceof ValidationError
        ? problemAt(at, `must be ${error.expected}, got ${formatValue(json)}.`)
        : error
    }
    return [key, value]
  })
  return Object.fromEntries(entries)
}

/** More would freeze the page of whoever opens it. */
function checkSteps(props: ResolvedNode['props']): void {
  const { prewarm, timeStep, maxSteps, timeScale } = { ...CLOCKED.defaults, ...props }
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
export function resolvePreset(
  preset: PresetData | string,
  library: Library = {},
): ResolvedNode & { readonly type: string } {
  const root = parseFormat(preset)
  const modules = modulesOf(library)
  const childrenOf = ({ children = [] }: PresetNode, path: Path): ResolvedNode[] =>
    children.map((node, i) => {
      const at = [...path, 'children', i]
      const definition = node.type === GROUP ? null : modules.get(node.type)
      if (definition === undefined)
        throw problemAt(
          [...at, 'type'],
          `is ${formatValue(node.type)}, which is no known module. There are ${listed(modules.keys())}.`,
        )
      if (definition && !domainsOf(definition).some((place) => place === root.type))
        throw problemAt([...at, 'type'], `is ${node.type}, which does nothing in a ${root.type}.`)
      if (definition && !definition.placed && node.children?.length)
        throw problemAt([...at, 'children'], `must be empty, because ${node.type} has no place.`)
      const props = resolveProps(node, definition ? moduleProps(definition) : GROUP_PROPS, at, library)
      return { definition, props, children: childrenOf(node, at) }
    })
  const props = resolveProps(root, rootProps(root.type), [], library)
  checkSteps(props)
  const resolved = { type: root.type, definition: null, props, children: childrenOf(root, []) }
  checkReferences(resolved, root.type)
  return resolved
}
