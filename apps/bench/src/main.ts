// Runs each work in fresh processes, so that no figure depends on what ran before it.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { compare, comparisonTable, slowerRows } from './comparison.js'
import type { Comparison } from './comparison.js'
import { runWorkers } from './coordinator.js'
import type { Job, Launcher } from './coordinator.js'
import { inChromium, inNode } from './launchers.js'
import { WORKS } from './order.js'
import type { Half, Order, Work } from './order.js'
import { table } from './report.js'
import type { Section } from './report.js'

/** The workers' scripts on one revision of the library, gzipped and in base64. */
type Build = Readonly<Record<Half | 'name', string>>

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
if (options.only !== undefined && options.only !== 'webgpu' && options.only !== 'webgl') {
  throw new Error(`--only must be webgpu or webgl, got ${options.only}.`)
}
const repeats = Number(options.repeats)
if (!Number.isInteger(repeats) || repeats < 1)
  throw new Error(`--repeats must be a whole number of at least 1, got ${options.repeats}.`)
const works: readonly string[] = options.work?.split(',') ?? WORKS.webgpu
const unknown = works.find((name) => !WORKS.webgpu.some((work) => work === name))
if (unknown !== undefined) throw new Error(`--work takes ${WORKS.webgpu.join(', ')}, got ${unknown}.`)

const halves: [Half, Launcher][] = options.only === 'webgl' ? [] : [['webgpu', inNode]]
if (options.only !== 'webgpu') {
  const browser = process.env.CHROME_PATH
  if (!browser) throw new Error('Set CHROME_PATH to a Chrome, Chromium or Edge, or pass --only webgpu.')
  halves.push(['webgl', inChromium(browser, options.angle ?? (options.software ? 'swiftshader' : 'default'))])
}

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
  failures.push(...slowerRows(comparison))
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

if (failures.length > 0) {
  console.log(failures.join('\n'))
  process.exitCode = 1
} else if (baseline) console.log(`No row is slower than ${baseline.name}.`)
if (!options.json) console.log(JSON.stringify(results))
