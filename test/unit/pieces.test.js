import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { strToU8, unzipSync, zipSync } from 'fflate'
import {
  estimateCost,
  modulesOf,
  pieceFromLink,
  pieceToLink,
  presetFromLink,
  readPiece,
  resolvePreset,
  writePiece,
} from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { lightenPreset } from '../../packages/core/src/presets/cost/lighten.js'

const read = (path) => readFileSync(new URL(path, import.meta.url))
const particles = (props, ...children) => ({ version: 1, type: 'ComputeParticles', props, children })
const field = (props, ...children) => ({ ...particles(props, ...children), type: 'ComputeField' })
const SAMPLES = { assets: { 'logo.svg': 'logo.svg', 'rocket.glb': 'rocket.glb' } }

const NAMES = ['été.png', '../up.png', 'A.png', 'a.png', '__proto__']
const PIECE = {
  preset: particles({ name: 'Mine' }, ...NAMES.map((asset) => ({ type: 'Sprites', props: { map: { asset } } }))),
  files: Object.fromEntries(NAMES.map((name) => [name, new File([`bytes of ${name}`], name)])),
  view: { camera: { position: [1, 2, 3], target: [0, 1, 0] }, background: '#ffeedd', bloom: 0.5 },
}
const entries = unzipSync(new Uint8Array(await (await writePiece(PIECE)).arrayBuffer()))
const zipOf = (files) => new File([zipSync(files)], 'mine.zip')
const withManifest = (json) => zipOf({ ...entries, 'piece.json': strToU8(JSON.stringify(json)) })
const plain = async ({ files, ...rest }) => ({
  ...rest,
  files: await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await file.text()])),
})

test('a piece comes back whole: as saved, zipped again by a system, or unpacked', async () => {
  expect(Object.keys(entries).filter((path) => !/^(assets\/[^./][^/]*|piece.json|preset.json)$/.test(path))).toEqual([])
  const moved = (rename) => Object.fromEntries(Object.entries(entries).map(([path, bytes]) => [rename(path), bytes]))
  const text = new TextDecoder().decode(entries['piece.json'])
  const utf16 = new Uint8Array(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))
  for (const source of [
    await writePiece(PIECE),
    zipOf({ ...moved((path) => `Mine/${path.normalize('NFD')}`), '__MACOSX/Mine/._preset.json': strToU8('?') }),
    zipOf(moved((path) => path.replaceAll('/', '\\'))),
    zipOf({ ...entries, 'piece.json': utf16 }),
    Object.entries(entries).map(([path, bytes]) => new File([bytes], path.split('/').at(-1))),
  ])
    expect(await plain(await readPiece(source))).toEqual(await plain(PIECE))
})

test('a piece with no files and no view is a bare preset', async () => {
  const file = await writePiece({ ...PIECE, files: {}, view: {} })
  expect([file.name, JSON.parse(await file.text())]).toEqual(['Mine.json', PIECE.preset])
})

test('a bad piece says why, and one past a limit is refused unread', async () => {
  const whole = zipSync(entries)
  const bomb = zipSync({ 'preset.json': randomBytes(2 ** 19) })
  new DataView(bomb.buffer).setUint32(Buffer.from(bomb).lastIndexOf('PK\x01\x02') + 24, 2 ** 29, true)
  const many = Object.fromEntries(Array.from({ length: 1025 }, (_, i) => [i, new Uint8Array()]))
  for (const [source, message] of [
    [{ name: 'huge.zip', size: 2 ** 28 + 1 }, 'huge.zip is 257 MB, and the limit is 256 MB'],
    [new File([bomb], 'bomb.zip'), 'Unpacked, bomb.zip is 512 MB'],
    [zipOf(many), 'has 1025 files, and the limit is 1024'],
    [new File([whole.subarray(0, -40)], 'cut.zip'), 'cut.zip is a damaged zip'],
    [zipOf({ 'a.png': strToU8('a'), 'b.png': strToU8('b') }), 'mine.zip must have one preset, and has 0'],
    [withManifest({ piece: 2 }), 'has version 2, and this r3f-compute reads up to 1'],
    [withManifest({ piece: 1, view: { background: 'url(/x)' } }), 'a bad "view.background"'],
    [withManifest({ piece: 1, assets: { 'A.png': 'gone.png' } }), 'mine.zip lacks "gone.png"'],
    [new File([entries['piece.json']], 'piece.json'), 'only a part of a piece'],
    [
      new File([new Uint8Array([0x7b, 0xe9, 0x7d])], 'latin.json'),
      'latin.json is not a preset, because it is not UTF-8',
    ],
  ])
    await expect(readPiece(source)).rejects.toThrow(message)
})

test('a link holds a view, which the first release passes over, and refuses files', async () => {
  const piece = { ...PIECE, files: {} }
  const link = await pieceToLink(piece, 'https://example.com/')
  expect(await pieceFromLink(link)).toEqual(piece)
  expect(JSON.parse(await presetFromLink(link))).toEqual(piece.preset)
  await expect(pieceFromLink(link.slice(0, -9))).rejects.toThrow('The view in this link is damaged')
  await expect(pieceToLink(PIECE, 'https://example.com/')).rejects.toThrow('A link cannot hold été.png')
})

test.each(Object.entries(JSON.parse(read('../fixtures/first-release/links.json'))))(
  "the first release's file and link of %s open whole",
  async (name, hash) => {
    const bytes = read(`../fixtures/first-release/${name}.json`)
    const expected = { preset: JSON.parse(bytes), files: {}, view: {} }
    expect(await readPiece(new File([bytes], `${name}.json`))).toEqual(expected)
    expect(await pieceFromLink(`https://example.com/${hash}`)).toEqual(expected)
    expect(resolvePreset(expected.preset, SAMPLES).children).toHaveLength(expected.preset.children.length)
  },
)

const excessesOf = (preset) => estimateCost(resolvePreset(preset, SAMPLES)).excesses.join()
const texts = { type: 'Target', props: { shapes: Array.from({ length: 32 }, () => ({ text: 'a' })) } }
const solid = { type: 'Collider', props: { shape: 'mesh', mesh: { asset: 'rocket.glb' }, resolution: 192 } }

test.each([
  [particles({ count: 2 ** 24 }, { type: 'NBody' }), /for each frame.*of memory/],
  [particles({ count: { webgpu: 300_000, webgl: 8 } }, { type: 'group', children: [{ type: 'NBody' }] }), /each frame/],
  [particles({ count: 8, prewarm: 60 }, { type: 'ParticleCollisions', props: { substeps: 64 } }), /to start$/],
  [particles({ count: 8 }, ...Array.from({ length: 256 }, () => texts)), /to start,131,07\d MB of memory/],
  [particles({ count: 8, timeStep: 1e-4, maxSteps: 3600 }, { type: 'Liquid', props: { substeps: 16 } }), /each frame/],
  [particles({ count: 1e6 }, { type: 'ParticleTrails', props: { length: 256 } }), /each frame.*of memory/],
  [particles({ count: 500_000 }, { type: 'NeighborCount', props: { radius: 50 } }), /each frame/],
  [particles({ count: 8 }, solid, solid, solid), /to start.*of memory/],
  [field({ size: [256, 256, 256] }, { type: 'Smoke' }), /each frame.*of memory/],
  [field({ size: 1024, prewarm: 60 }, { type: 'ReactionDiffusion' }), /to start/],
])('a costly preset is known before it runs, and has a lighter copy: %#', (preset, pattern) => {
  expect(excessesOf(preset)).toMatch(pattern)
  const lighter = lightenPreset(preset, SAMPLES)
  expect(excessesOf(lighter)).toBe('')
  expect(lighter.children[0].type).toBe(preset.children[0].type)
})

test('the gallery is not costly, and of the modules at their defaults only NBody is', () => {
  const gallery = '../../apps/playground/src/gallery/'
  const names = readdirSync(new URL(gallery, import.meta.url)).filter((name) => name.endsWith('.json'))
  expect(names.filter((name) => excessesOf(String(read(gallery + name))))).toEqual([])
  const costly = Object.entries({ ComputeParticles: particles, ComputeField: field }).flatMap(([root, make]) =>
    [...modulesOf({}, root).keys()].filter((type) => excessesOf(make({}, { type }))),
  )
  expect(costly).toEqual(['NBody'])
})
