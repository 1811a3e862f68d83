// A story with its current values, as the one file of an app.
import type { Args } from '@storybook/react-vite'
import { dequal } from 'dequal'
import { Texture } from 'three'
import SAMPLES from 'virtual:samples'
import type { Specs } from '../controls.js'
import { BACKGROUND, CAMERA, FOV, type StageOptions } from '../stage.js'
import { assetNamed } from './assets.js'
import { attribute, Code, decodeValue, literal } from './internals.js'
import type { Import, Snippet } from './snippet.js'

const WIDTH = 100
const INSTALLED = /^(react|three|@react-three\/fiber|r3f-compute)($|\/)/

const CANVAS: Import = { from: 'r3f-compute', name: 'ComputeCanvas', isType: false }

function importLines(imports: readonly Import[]): string[] {
  const sources = [...new Set(imports.map(({ from }) => from))].toSorted()
  const missing = sources.filter((from) => !INSTALLED.test(from))
  const lines = sources.map((source) => {
    const own = imports.filter(({ from }) => from === source).toSorted((a, b) => a.name.localeCompare(b.name))
    const isValue = (name: string): boolean => own.some((each) => each.name === name && !each.isType)
    const names = new Set(own.map(({ name }) => (isValue(name) ? name : `type ${name}`)))
    return `import { ${[...names].join(', ')} } from '${source}'`
  })
  return missing.length > 0 ? [`// npm install ${missing.join(' ')}`, ...lines] : lines
}

function fileSnippet(name: string, variable: string): Snippet {
  const url = literal(`/${encodeURIComponent(name)}`)
  const type = assetNamed(name) instanceof Texture ? 'Texture' : 'BufferGeometry'
  const body = `// Put this file in the app's public folder.\nconst ${variable} = (await loadAsset(${url})) as ${type}`
  const imports = [
    { from: 'r3f-compute/core', name: 'loadAsset', isType: false },
    { from: 'three', name: type, isType: true },
  ]
  return { imports, declarations: [], body }
}

function tag(indent: string, start: string, attributes: readonly string[], end: string): string {
  const line = [indent + start, ...attributes].join(' ') + (end === '>' ? end : ` ${end}`)
  if (line.length <= WIDTH) return line
  return [indent + start, ...attributes.map((each) => `${indent}  ${each}`), indent + end].join('\n')
}

/** Puts values in the place of `args`. A prop that has its default is left out. */
function fill(jsx: string, values: Args, specs: Specs): string {
  const attributes = Object.entries(values)
    .filter(([key, value]) => !dequal(value, specs[key]!.default))
    .map(([key, value]) => attribute(key, value))
  // One pass, so that nothing that a user has typed is taken for code.
  const places = /^( *)(?:(<\w+.*?) \{\.\.\.args\} ?(\/?>)|\{\.\.\.args\})$\n?|\bargs(?:\.(\w+)|(?=\}))/gm
  return `${jsx}\n`.replace(places, (_all, indent?: string, start?: string, end?: string, key?: string) => {
    if (indent === undefined) return literal(key ? values[key] : values)
    if (start) return `${tag(indent, start, attributes, end!)}\n`
    return attributes.map((each) => `${indent}${each}\n`).join('')
  })
}

/** A story's JSX comes indented by four, but for its first line. */
function inCanvas(body: string): string {
  const lines = body.split('\n')
  if (lines[0] === '<>') return lines.slice(1, -1).join('\n')
  return `    ${body}`.replace(/^(?=.)/gm, '  ')
}

function canvasOf({ camera = CAMERA, target, backdrop, shadows }: StageOptions): string {
  const attributes = [
    `style={{ height: '100vh'${backdrop ? `, background: '${backdrop}'` : ''} }}`,
    attribute('camera', { position: camera, fov: FOV }),
    ...(target ? [`onCreated={({ camera }) => camera.lookAt(${target.join(', ')})}`] : []),
    ...(shadows ? ['shadows'] : []),
  ]
  const background = backdrop ? '' : `\n      <color attach="background" args={['${BACKGROUND}']} />`
  return tag('    ', '<ComputeCanvas', attributes, '>') + background
}

export function appCode(story: Snippet, stage: StageOptions, specs: Specs, args: Args): string {
  const used = new Map<string, { variable: string; snippet: Snippet }>()
  const refer = (name: string): Code => {
    const sample = Object.hasOwn(SAMPLES, name) ? SAMPLES[name] : undefined
    const variable = used.get(name)?.variable ?? (sample ? name : `file${used.size + 1}`)
    used.set(name, { variable, snippet: sample ?? fileSnippet(name, variable) })
    return new Code(variable)
  }
  const values = Object.entries(args)
    .filter(([key]) => specs[key]!.matters!(args))
    .map(([key, json]) => [key, decodeValue(json, specs[key]!.kind, [key], refer)])
  const assets = [...used.values()].map(({ snippet }) => snippet)
  const app = `export default function App() {
  return (
${canvasOf(stage)}
${fill(inCanvas(story.body), Object.fromEntries(values), specs)}    </ComputeCanvas>
  )
}
`
  return [
    importLines([CANVAS, ...[story, ...assets].flatMap(({ imports }) => imports)]).join('\n'),
    ...new Set([...assets.flatMap(({ declarations, body }) => [...declarations, body]), ...story.declarations]),
    app,
  ].join('\n\n')
}
