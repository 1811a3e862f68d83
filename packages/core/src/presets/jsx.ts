// Writes a preset as the source of a component. Whatever a user has typed only ever appears in it as a string.
import type { ModuleDefinition } from '../module/definition.js'
import { builtInModules } from './built-in.js'
import { GROUP, isRecord, parseFormat, ROOTS } from './format.js'
import type { Path, PresetData, PresetNode } from './format.js'
import { modulesOf, Names } from './library.js'
import type { Library } from './library.js'
import { GROUP_PROPS, moduleProps, rootProps } from './props.js'
import type { Props } from './props.js'
import { resolvePreset } from './resolve.js'
import { decodeValue } from './values.js'

const WIDTH = 100
const IDENTIFIER = /^[a-z]\w*$/i
const TAKEN = ['Effect', 'Props', 'Infinity', 'ComponentProps', 'ComponentType', 'ImageSource', 'MeshSource']

class Code {
  readonly text: string
  constructor(text: string) {
    this.text = text
  }
}

/** It is safe in a script element too. */
const quote = (text: string): string =>
  JSON.stringify(text).replace(
    /[<\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
const keyOf = (key: string): string =>
  IDENTIFIER.test(key) ? key : key === '__proto__' ? `[${quote(key)}]` : quote(key)
const memberOf = (object: string, key: string): string =>
  object + (IDENTIFIER.test(key) ? `.${key}` : `[${quote(key)}]`)
const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`)

function literal(value: unknown): string {
  if (value instanceof Code) return value.text
  if (typeof value === 'string') return quote(value)
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (!isRecord(value)) return String(value)
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${keyOf(key)}: ${literal(part)}`)
    .join(', ')} }`
}

function attribute(key: string, value: unknown): string {
  if (!IDENTIFIER.test(key)) return `{...${literal({ [key]: value })}}`
  if (value === true) return key
  return typeof value === 'string' && /^[\w #.,()%-]*$/.test(value) ? `${key}="${value}"` : `${key}={${literal(value)}}`
}

/** A TSX module that exports `Effect`. It takes the `modules` and `assets` that the preset names, as `<Preset>` does. */
export function presetToJSX(preset: PresetData | string, library: Library = {}): string {
  const { type: rootType } = resolvePreset(preset, library)
  const modules = modulesOf(library)
  const imported = new Set<string>()
  const assets = new Map<string, string>()
  const aliases = new Names<ModuleDefinition | string | null>([
    ...builtInModules,
    ...[...ROOTS, ...TAKEN].map((name) => [name, null] as const),
  ])
  const own = new Map<string, string>()

  const tagOf = (type: string): string => {
    if (type === GROUP) return type
    if (ROOTS.some((root) => root === type) || builtInModules.has(type)) return imported.add(type) && type
    own.set(type, aliases.of(type, /^[A-Z]\w*$/.test(type) ? type : 'Module'))
    return own.get(type)!
  }
  const write = ({ type, props = {}, children = [] }: PresetNode, depth: number, specs?: Props): string[] => {
    const name = tagOf(type)
    const kinds = specs ?? (type === GROUP ? GROUP_PROPS : moduleProps(modules.get(type)!))
    const attributes = Object.entries(props).map(([key, json]) => {
      const refer = (asset: string, [, ...inner]: Path): Code => {
        const inShape = inner.at(-1) === 'mesh' ? 'MeshSource' : 'ImageSource'
        const whole = own.has(type) ? 'unknown' : `ComponentProps<typeof ${name}>[${quote(key)}]`
        assets.set(asset, inner.length > 0 ? inShape : whole)
        return new Code(memberOf('assets', asset))
      }
      return attribute(key, decodeValue(json, kinds[key]!.kind, [key], refer))
    })
    const end = children.length > 0 ? '>' : '/>'
    const inOneLine = [`<${name}`, ...attributes].join(' ') + (children.length > 0 ? end : ` ${end}`)
    const start = inOneLine.length + 2 * depth <= WIDTH ? [inOneLine] : [`<${name}`, ...indent(attributes), end]
    return children.length > 0
      ? [...start, ...indent(children.flatMap((child) => write(child, depth + 1))), `</${name}>`]
      : start
  }
  const tree = write(parseFormat(preset), 2, rootProps(rootType))

  const needs = Object.entries({
    modules: [...own.keys()].map((name) => [name, 'ComponentType<any>'] as const),
    assets: [...assets],
  }).filter(([, list]) => list.length > 0)
  const types = needs.flatMap(([, list]) => list.map(([, type]) => type))
  const importOf = (kind: string, names: readonly string[], from: string): string[] =>
    names.length > 0 ? [`${kind} { ${names.join(', ')} } from "${from}"`] : []
  const used = (...names: string[]): string[] => names.filter((name) => types.some((type) => type.startsWith(name)))
  const fields = needs.flatMap(([prop, list]) => [
    `${prop}: {`,
    ...indent(list.map(([name, type]) => `${quote(name)}: ${type}`)),
    '}',
  ])
  return [
    ...importOf('import type', used('ComponentProps', 'ComponentType'), 'react'),
    ...importOf('import', [...imported].toSorted(), 'r3f-compute'),
    ...importOf('import type', used('ImageSource', 'MeshSource'), 'r3f-compute'),
    '',
    ...(needs.length > 0 ? ['interface Props {', ...indent(fields), '}', ''] : []),
    `export function Effect(${needs.length > 0 ? `{ ${needs.map(([prop]) => prop).join(', ')} }: Props` : ''}) {`,
    ...indent([
      ...[...own].map(([type, alias]) => `const ${alias} = ${memberOf('modules', type)}`),
      'return (',
      ...indent(tree),
      ')',
    ]),
    '}',
    '',
  ].join('\n')
}
