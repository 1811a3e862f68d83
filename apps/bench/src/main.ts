import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
// oxlint-disable-next-line import/no-unassigned-import -- It sets up the globals that the modules below load against.
import './webgpu/host.js'
import { table } from './report.js'
import type { Section } from './report.js'
import { runInChromium } from './webgl/chromium.js'
import { drawingRows } from './webgpu/drawing.js'
import { fieldRows } from './webgpu/field.js'
import { frameRows } from './webgpu/frame.js'
import { openGPU } from './webgpu/gpu.js'
import type { GPU } from './webgpu/gpu.js'
import { kernelRows } from './webgpu/kernel.js'
import { liquidRows } from './webgpu/liquid.js'
import { nBodyRows } from './webgpu/n-body.js'
import { flockRows, reorderRows, searchRows } from './webgpu/neighbors.js'
import { pairRows } from './webgpu/pairs.js'
import { stepRows } from './webgpu/step.js'

const { values: options } = parseArgs({
  options: {
    only: { type: 'string' },
    work: { type: 'string' },
    count: { type: 'string' },
    json: { type: 'string' },
    picture: { type: 'string' },
    angle: { type: 'string' },
    software: { type: 'boolean', default: false },
  },
})
if (options.only !== undefined && options.only !== 'webgpu' && options.only !== 'webgl') {
  throw new Error(`--only must be webgpu or webgl, got ${options.only}.`)
}
const effort = options.software ? { rounds: 3, frames: 2 } : { rounds: 9, frames: 20 }
const count = Number(options.count ?? (options.software ? 2 ** 14 : 2 ** 24))
const [crowd, bodies] = [count / 4, 16 * Math.round(Math.sqrt(count))]
const side = 2 * Math.round(Math.sqrt(count) / 2)
// Past 65,535 workgroups, three dispatches up to half again as many as it needs, which would flatter us.
const floats = Math.min(count, 65_535 * 128)

const ON_WEBGPU = {
  frame: ['A frame with 10 modules', frameRows],
  step: [`WebGPU step, ${count} particles`, (gpu: GPU) => stepRows(gpu, count, effort)],
  reorder: [`Sort and reorder ${crowd} particles`, (gpu: GPU) => reorderRows(gpu, crowd, effort)],
  search: [`Neighbor pass, ${crowd} particles`, (gpu: GPU) => searchRows(gpu, crowd, effort)],
  flock: ['Whole Flock step', (gpu: GPU) => flockRows(gpu, crowd, effort)],
  nbody: [`NBody, ${bodies} bodies`, (gpu: GPU) => nBodyRows(gpu, bodies, effort)],
  pairs: [`Stable sort of ${crowd} pairs`, (gpu: GPU) => pairRows(gpu, crowd, effort)],
  field: [`Reaction-diffusion, ${side}² cells`, (gpu: GPU) => fieldRows(gpu, side, effort)],
  kernel: [`A kernel over ${floats} floats`, (gpu: GPU) => kernelRows(gpu, floats, effort)],
  liquid: ['Liquid', (gpu: GPU) => liquidRows(gpu, count / 16, effort)],
  draw: [
    `A frame of ${crowd} small particles at 1080p`,
    (gpu: GPU) => drawingRows(gpu, crowd, effort, options.picture),
  ],
} as const
const works = options.work?.split(',') ?? Object.keys(ON_WEBGPU)
const unknown = works.find((work) => !Object.hasOwn(ON_WEBGPU, work))
if (unknown !== undefined) throw new Error(`--work takes ${Object.keys(ON_WEBGPU).join(', ')}, got ${unknown}.`)

const sections: Section[] = []
function report(section: Section): void {
  sections.push(section)
  console.log(`${table(section)}\n`)
}

if (options.only !== 'webgl') {
  const gpu = await openGPU()
  for (const [work, [title, rows]] of Object.entries(ON_WEBGPU))
    if (works.includes(work)) report({ title, device: gpu.name, rows: await rows(gpu, effort) })
}

if (options.only !== 'webgpu') {
  const browser = process.env.CHROME_PATH
  if (!browser) throw new Error('Set CHROME_PATH to a Chrome, Chromium or Edge, or pass --only webgpu.')
  const angle = options.angle ?? (options.software ? 'swiftshader' : 'default')
  const flags = ['--enable-gpu', '--ignore-gpu-blocklist', `--use-angle=${angle}`]
  const order = { ...effort, works, flockSide: options.software ? 32 : 256 }
  for (const section of await runInChromium(browser, flags, order)) report(section)
}

if (options.json) writeFileSync(options.json, `${JSON.stringify(sections, null, 2)}\n`)
else console.log(JSON.stringify(sections))
// Dawn keeps the process alive.
process.exit(0)
