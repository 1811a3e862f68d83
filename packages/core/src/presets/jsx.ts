// Writes a preset as the source of a component.
import type { ModuleDefinition } from '../module/definition.js'
import { builtInModules } from './built-in.js'
import { GROUP, parseFormat, ROOTS } from './format.js'
import type { Path, PresetData, PresetNode } from './format.js'
import { attribute, Code, memberOf, quote } from './jsx-values.js'
import { modulesOf, Names } from './library.js'
import type { Library } from './library.js'
import { filesOf } from './pieces/assets.js'
import { assetPathsOf } from './pieces/piece.js'
import { GROUP_PROPS, moduleProps, rootProps } from './props.js'
import type { Props } from './props.js'
import { resolvePreset } from './resolve.js'
import { decodeValue } from './values.js'

const WIDTH = 100
const SOURCES = ['ImageSource', 'MeshSource', 'PointsSource']
const TAKEN = ['Effect', 'Props', 'Infinity', 'ComponentProps', 'ComponentType', 'URL', ...SOURCES]

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`)

const HOOKS = { Image: 'useImageAsset', Model: 'useModelAsset' } as const

/** A variable for each asset that came from a file, and the line that loads it from where a saved piece has it. */
function loadsOf(preset: PresetData, library: Library): Map<string, { variable: string; hook: string; line: string }> {
  const variables = new Names<string>([])
  const paths = assetPathsOf(Object.keys(filesOf(preset, library)))
  return new Map(
    [...paths].map(([name, path]) => {
      const kind = 'isTexture' in (library.assets![name] as object) ? 'Image' : 'Model'
      const words = (name.replace(/\.\w+$/, '').match(/[a-z][a-z\d]*/gi) ?? ['own']).map((word) => word.toLowerCase())
      const stem = words.map((word, i) => (i > 0 ? word[0]!.toUpperCase() + word.slice(1) : word)).join('')
      const [variable, hook] = [variables.of(name, stem + kind), HOOKS[kind]]
      const line = `const ${variable} = ${hook}(new URL(${quote(`./${path}`)}, import.meta.url))`
      return [name, { variable, hook, line }]
    }),
  )
}

/**
 * A TSX module that exports `Effect`. It loads what came from files out of `./assets/`, and takes the other `modules`
 * and `assets` that the preset names, as `<Preset>` does.
 */
export function presetToJSX(preset: PresetData | string, library: Library = {}): string {
  const { type: rootType } = resolvePreset(preset, library)
  const modules = modulesOf(library)
  const data = parseFormat(preset)
  const loads = loadsOf(data, library)
  const imported = new Set([...loads.values()].map(({ hook }) => hook))
  const assets = new Map<string, string>()
  const aliases = new Names<ModuleDefinition | string | null>([
    ...builtInModules,
    ...[...ROOTS, ...TAKEN].map((name) => [name, null] as const),
  ])
  const own = new Map<string, string>()

  const tagOf = (type: string): string => {
    if (type === GROUP) return type
    if (ROOTS.some((root) => root === type) || builtInModules.get(type) === modules.get(type))
      return imported.add(type) && type
    own.set(type, aliases.of(type, /^[A-Z]\w*$/.test(type) ? type : 'Module'))
    return own.get(type)!
  }
  const write = ({ type, props = {}, children = [] }: PresetNode, depth: number, specs?: Props): string[] => {
    const name = tagOf(type)
    const kinds = specs ?? (type === GROUP ? GROUP_PROPS : moduleProps(modules.get(type)!))
    const attributes = Object.entries(props).map(([key, json]) => {
      const refer = (asset: string, [, ...inner]: Path): Code => {
        if (loads.has(asset)) return new Code(loads.get(asset)!.variable)
        const inShape = { mesh: 'MeshSource', points: 'PointsSource' }[String(inner.at(-1))] ?? 'ImageSource'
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
  const tree = write(data, 2, rootProps(rootType))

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
    ...importOf('import type', used(...SOURCES), 'r3f-compute'),
    '',
    ...(needs.length > 0 ? ['interface Props {', ...indent(fields), '}', ''] : []),
    `export function Effect(${needs.length > 0 ? `{ ${needs.map(([prop]) => prop).join(', ')} }: Props` : ''}) {`,
    ...indent([
      ...[...own].map(([type, alias]) => `const ${alias} = ${memberOf('modules', type)}`),
      ...[...loads.values()].map(({ line }) => line),
      'return (',
      ...indent(tree),
      ')',
    ]),
    '}',
    '',
  ].join('\n')
}
