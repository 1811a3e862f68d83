// Runs each work in fresh processes, so that no figure depends on what ran before it.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { compare, comparisonTable, slowerRows } from './comparison.js'
import type { Comparison } from './comparison.js'
import { runWorkers } from './coordinator.js'
import type { Job, Launcher } from './coordinator.js'
import { inChromium, inNode, SOFTWARE_FLAGS, WEBGPU_FLAGS } from './launchers.js'
import { WORKS } from './order.js'
import type { Half, Order, Work } from './order.js'
import { table } from './report.js'
import type { Section } from './report.js'
import type { Scene } from './scenes/scene.js'
import { SCENE_WORKS } from './scenes/sections.js'

/** The workers' scripts on one revision of the library, gzipped and in base64. */
type Build = Readonly<Record<Half | 'scenes' | 'liquids' | 'graphs' | 'name', string>>

/** From cli.js. There is a baseline if it was given `--against`. */
declare const BUILDS: { readonly current: Build; readonly baseline: Build | null }
const { current, baseline } = BUILDS

const { values: options } = parseArgs({
  options: {
    only: { type: 'string' },
    work: { type: 'string' },
    count: { type: 'string' },
    repeats: { type: 'string', default: '3' },
    json: { type: 'string' },
    picture: { type: 'string' },
    angle: { type: 'string' },
    software: { type: 'boolean', default: false },
  },
})
const isWanted = (part: string): boolean => (options.only ?? part) === part
if (!['webgpu', 'webgl', 'scenes'].some(isWanted))
  throw new Error(`--only must be webgpu, webgl or scenes, got ${options.only}.`)
const repeats = Number(options.repeats)
if (!Number.isInteger(repeats) || repeats < 1)
  throw new Error(`--repeats must be a whole number of at least 1, got ${options.repeats}.`)
const known = [...WORKS.webgpu, ...Object.keys(SCENE_WORKS)]
/** The first release cannot do these, so a comparison only has them if they are named. */
const NEWER = ['jelly', 'water', 'cloth', 'tree', 'live', 'pick', 'hits', 'seek']
const works = options.work?.split(',') ?? known.filter((name) => !baseline || !NEWER.includes(name))
const unknown = works.find((name) => !known.includes(name))
if (unknown !== undefined) throw new Error(`--work takes ${known.join(', ')}, got ${unknown}.`)

const browser = process.env.CHROME_PATH
if (!browser && options.only !== 'webgpu')
  throw new Error('Set CHROME_PATH to a Chrome, Chromium or Edge, or pass --only webgpu.')
const angle = options.angle ?? (options.software ? 'swiftshader' : 'default')
const halves = (
  [
    ['webgpu', inNode],
    ['webgl', inChromium(browser!, angle)],
  ] as [Half, Launcher][]
).filter(([half]) => isWanted(half))

const sizes: Omit<Order, 'work'> = {
  // A comparison has several workers for each build, so each of them takes fewer rounds.
  effort: options.software ? { rounds: 3, frames: 2 } : { rounds: baseline ? 5 : 9, frames: 20 },
  count: Number(options.count ?? (options.software ? 2 ** 14 : 2 ** 24)),
  flockSide: options.software ? 32 : 256,
}
const results: (Section | Comparison)[] = []
const failures: string[] = []

async function measure(half: Half, work: Work, launch: Launcher): Promise<void> {
  const builds = baseline ? Array.from({ length: repeats }, () => [current, baseline]).flat() : [current]
  const jobs = builds.map((build, rank): Job => ({
    script: gunzipSync(Buffer.from(build[half], 'base64')),
    order: { ...sizes, work, pictureFile: rank === 0 && options.picture ? resolve(options.picture) : undefined },
  }))
  const sections = await runWorkers(jobs, launch)
  if (!baseline) {
    results.push(sections[0]!)
    return console.log(`${table(sections[0]!)}\n`)
  }
  const sectionsOf = (build: Build): Section[] => sections.filter((_, rank) => builds[rank] === build)
  const comparison = compare(sectionsOf(baseline), sectionsOf(current))
  results.push(comparison)
  // The first release did other work there: it walked a distance field, and particles fell through it.
  if (work !== 'collider') failures.push(...slowerRows(comparison))
  console.log(`${comparisonTable(comparison, baseline.name)}\n`)
}

for (const [half, launch] of halves) {
  for (const work of WORKS[half].filter((each) => works.includes(each))) {
    await measure(half, work, launch).catch((error: unknown) => {
      console.error(error)
      failures.push(`${work} failed on ${half}.`)
    })
    if (options.json) writeFileSync(options.json, `${JSON.stringify(results, null, 2)}\n`)
  }
}

const PAGES: Partial<Record<Scene['measure'], keyof Build>> = { surface: 'liquids', water: 'liquids', graph: 'graphs' }

async function measureScene(scene: Scene): Promise<{ device: string; figures: Record<string, number> }> {
  const job = {
    script: gunzipSync(Buffer.from(current[PAGES[scene.measure] ?? 'scenes'], 'base64')),
    order: { ...sizes, work: 'frame' as const, scene },
  }
  const flags = options.software ? SOFTWARE_FLAGS : scene.host === 'webgpu' ? WEBGPU_FLAGS : []
  const [section] = await runWorkers([job], inChromium(browser!, angle, flags))
  if (options.picture && section!.picture && !scene.isHalved)
    writeFileSync(
      `${options.picture}-${scene.isRival ? 'rival' : 'ours'}.jpg`,
      section!.picture.split(',')[1]!,
      'base64',
    )
  return { device: section!.device, figures: Object.fromEntries(section!.rows.map(({ name, value }) => [name, value])) }
}

for (const [work, sectionOf] of isWanted('scenes') && !baseline ? Object.entries(SCENE_WORKS) : []) {
  if (!works.includes(work)) continue
  const section = await sectionOf(measureScene, options.software)
  results.push(section)
  console.log(`${table(section)}\n`)
  if (options.json) writeFileSync(options.json, `${JSON.stringify(results, null, 2)}\n`)
}

if (failures.length > 0) {
  console.log(failures.join('\n'))
  process.exitCode = 1
} else if (baseline) console.log(`No row is slower than ${baseline.name}.`)
if (!options.json) console.log(JSON.stringify(results))
