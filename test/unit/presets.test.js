import { readdirSync, readFileSync } from 'node:fs'
import Ajv from 'ajv'
import fc from 'fast-check'
import * as components from 'r3f-compute'
import { modulesOf, presetFromLink, presetToJSX, presetToLink, resolvePreset } from 'r3f-compute/core'
import { transformWithOxc } from 'vite'
import { expect, test } from 'vitest'
import { library, Wind } from '../fixtures/library.js'
import { presetSchema } from './json-schema.js'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const text = read('../fixtures/preset-v1.json')
const withChild = (child) => ({ version: 1, type: 'ComputeParticles', children: [{ type: 'Drag' }, child] })
const withProps = (props) => ({ version: 1, type: 'ComputeParticles', props })

test('a byte-order mark, CRLF, other key order and missing optional keys load the same', () => {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value
  const expected = resolvePreset(text, library)
  expect(expected.children[1].props).toEqual({
    shape: { mesh: library.assets.box, size: 1 },
    share: 0.25,
    lifetime: Infinity,
  })
  for (const variant of [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), JSON.stringify(JSON.parse(text), reversed)])
    expect(resolvePreset(variant, library)).toEqual(expected)
  expect(resolvePreset(withChild({ type: 'Drag', props: {}, children: [] }))).toEqual(
    resolvePreset(withChild({ type: 'Drag' })),
  )
})

const MALFORMED = [
  ['[]', 'preset.version is missing'],
  ['7', 'preset must be an object, got 7'],
  [{ version: 2, anything: 1 }, 'preset.version is 2, and this r3f-compute reads up to 1'],
  [{ ...withProps({}), version: '1' }, 'preset.version must be 1, got "1"'],
  [{ ...withProps({}), extra: 1 }, 'preset.extra is not one of'],
  [withProps({ count: 2 ** 25 }), 'preset.props.count must be an integer ≥ 0 and ≤ 16777216'],
  [withProps({ onReady: 'alert(1)' }), 'preset.props.onReady is not a prop'],
  [withChild({}), 'preset.children[1].type is missing'],
  [withChild({ type: 'Drag', props: [] }), 'preset.children[1].props must be an object'],
  [
    withChild({ type: 'Drag', props: { coefficient: -1 } }),
    'preset.children[1].props.coefficient must be a finite number ≥ 0, got -1',
  ],
  [
    withChild({ type: 'Drag', props: JSON.parse('{"__proto__":{}}') }),
    'preset.children[1].props["__proto__"] is not a prop of Drag',
  ],
  [withChild({ type: 'Emitter', props: { onFinished: null } }), 'props.onFinished is not a prop'],
  [
    withChild({ type: 'Emitter', props: { shape: { image: 'tracker.png' } } }),
    'preset.children[1].props.shape.image must be { "asset": name }',
  ],
  [
    withChild({ type: 'Target', props: { shapes: [{ mesh: 'a.glb' }] } }),
    'props.shapes[0].mesh must be { "asset": name }',
  ],
  [withChild({ type: 'Collider', props: { mesh: 'a.glb' } }), 'props.mesh must be { "asset": name }'],
]

test.each([
  ...MALFORMED,
  [
    withChild({ type: 'Drag', props: { where: { emitter: 'nope' } } }),
    'preset.children[1].props.where.emitter names "nope"',
  ],
  [withChild({ type: 'Sprites', props: { size: { stops: [1], by: 'heat' } } }), 'props.size.by names "heat"'],
  [withChild({ type: 'Emitter', props: { on: 'death' } }), 'preset.children[1] is a sub-emitter'],
  [withChild({ type: 'Smoke' }), 'is Smoke, which does nothing in a ComputeParticles'],
  [text.slice(0, 200), 'preset is not JSON'],
  [withChild({ type: 'constructor' }), 'preset.children[1].type is "constructor", which is no known module'],
  [withChild({ type: 'Drag', children: [{ type: 'Drag' }] }), 'preset.children[1].children must be empty'],
  [withChild({ type: 'Sprites', props: { map: { asset: 'toString' } } }), 'props.map names the asset "toString"'],
])('a bad preset names the path to the cause: %#', (preset, message) => {
  expect(() => resolvePreset(preset)).toThrow(message)
})

test('limits of size, nesting and count', async () => {
  const cycle = withChild({ type: 'group', children: [] })
  cycle.children[1].children.push(cycle.children[1])
  const many = (length) => ({ ...withProps({}), children: Array.from({ length }, () => ({ type: 'Drag' })) })
  expect(resolvePreset(many(256)).children).toHaveLength(256)
  expect(() => resolvePreset(many(257))).toThrow('the limit is 256')
  expect(() => resolvePreset(cycle)).toThrow('nested more than 40 deep')
  expect(() => resolvePreset('['.repeat(1e5) + ']'.repeat(1e5))).toThrow('nested more than 40 deep')
  expect(() => resolvePreset(' '.repeat(2 ** 20 + 1))).toThrow('longer than 1048576 characters')
  expect(() => resolvePreset(withProps({ prewarm: 1, timeStep: 1e-6 }))).toThrow(
    'preset.props.prewarm asks for 1000000 steps',
  )
  expect(() => resolvePreset(withProps({ timeScale: 1e9 }))).toThrow('preset.props.timeScale asks for')
  const bomb = await presetToLink(withProps({ name: ' '.repeat(2 ** 25) }), 'https://example.com')
  await expect(presetFromLink(bomb)).rejects.toThrow('longer than')
})

test('a link holds the preset, and says when it is cut short', async () => {
  const link = await presetToLink(JSON.parse(text), 'https://example.com/play?a=1#old')
  expect(link).toMatch(/^https:\/\/example.com\/play\?a=1#preset=[\w-]+$/)
  expect(JSON.parse(await presetFromLink(link))).toEqual(JSON.parse(text))
  expect(JSON.parse(await presetFromLink(read('../fixtures/preset-v1.url').trim()))).toEqual(JSON.parse(text))
  expect(await presetFromLink('https://example.com/#top')).toBe(null)
  await expect(presetFromLink(link.slice(0, -20))).rejects.toThrow('damaged')
})

test('the published JSON Schema is current, and agrees with the loader', async () => {
  await expect(`${JSON.stringify(presetSchema(), null, 1)}\n`).toMatchFileSnapshot('../../preset.schema.json')
  const validate = new Ajv().compile(JSON.parse(JSON.stringify(presetSchema())))
  const gallery = '../../apps/playground/src/gallery/'
  const files = readdirSync(new URL(gallery, import.meta.url)).filter((name) => name.endsWith('.json'))
  expect(files.length).toBeGreaterThan(5)
  for (const each of [text, ...files.map((name) => read(gallery + name))])
    expect([validate(JSON.parse(each)), validate.errors]).toEqual([true, null])
  expect(MALFORMED.filter(([preset]) => validate(preset))).toEqual([])
})

test('presets know every component', () => {
  const names = Object.entries(components).flatMap(([name, each]) => (each.definition ? [name] : []))
  expect(new Set(modulesOf().keys())).toEqual(new Set(names))
})

// The browser tests run this file, and the install test type-checks it.
test('the JSX of the fixture is current', async () => {
  await expect(presetToJSX(text, library)).toMatchFileSnapshot('../fixtures/preset-v1.tsx')
})

test('any name stays text in the JSX', async () => {
  const hostile = [
    '"} onClick={alert(1)} x={"',
    '</script>',
    '&quot;',
    '\u2028',
    '__proto__',
    'Effect',
    'Sprites2',
    'a b',
    '*/',
  ]
  const name = fc
    .oneof(fc.constantFrom(...hostile), fc.string({ unit: 'binary' }), fc.string())
    .filter((each) => each !== 'group' && !modulesOf().has(each))
  const property = fc.asyncProperty(name, async (word) => {
    const own = { modules: { [word]: Wind }, assets: { [word]: library.assets.spark } }
    const preset = {
      ...withProps({ name: word }),
      children: [{ type: word }, { type: 'Sprites', props: { map: { asset: word } } }],
    }
    const { code } = await transformWithOxc(presetToJSX(preset, own), 'effect.tsx', {
      jsx: { runtime: 'classic', pragma: 'h' },
    })
    const source = `${code.replace(/^import .*$/gm, '').replace('export ', '')}; return Effect`
    // oxlint-disable-next-line typescript/no-implied-eval -- Running the generated code is the point.
    const Effect = new Function('h', 'ComputeParticles', 'Sprites', source)((...element) => element, 'pool', 'sprites')
    expect(Effect(own)).toEqual(['pool', { name: word }, [Wind, null], ['sprites', { map: library.assets.spark }]])
  })
  await fc.assert(property, { seed: 1, examples: hostile.map((word) => [word]) })
})

test("an app's own module keeps a name that the package has taken since, but gets none of the first release's", () => {
  const definitionOf = (type, modules) => resolvePreset(withChild({ type }), { modules }).children[1].definition
  expect(definitionOf('LiquidSurface', { LiquidSurface: Wind })).toBe(Wind.definition)
  expect(definitionOf('LiquidSurface', {})).toBe(components.LiquidSurface.definition)
  expect(definitionOf('Sprites', { Sprites: Wind })).toBe(components.Sprites.definition)
  const codeWith = (modules) => presetToJSX(withChild({ type: 'LiquidSurface' }), { modules })
  expect(codeWith({})).toMatch(/LiquidSurface.*\} from .r3f-compute/)
  expect(codeWith({ LiquidSurface: Wind })).not.toMatch(/LiquidSurface.*\} from .r3f-compute/)
})
