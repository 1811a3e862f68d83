// Writes a preset as the source of a component.
import type { ModuleDefinition } from '../module/definition.js'
import { builtInModules } from './built-in.js'
import { GROUP, parseFormat, ROOTS } from './format.js'
import type { Path, PresetData, PresetNode } from './format.js'
import { attribute, Code, memberOf, quote } from './jsx-values.js'
import { modulesOf, Names } from './library.js'
import type { Library } from './library.js'
import { GROUP_PROPS, moduleProps, rootProps } from './props.js'
import type { Props } from './props.js'
import { resolvePreset } from './resolve.js'
import { decodeValue } from './values.js'

const WIDTH = 100
const TAKEN = ['Effect', 'Props', 'Infinity', 'ComponentProps', 'ComponentType', 'ImageSource', 'MeshSource']

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`)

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
