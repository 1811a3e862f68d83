import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
// oxlint-disable-next-line import/no-unassigned-import -- It sets up the globals that the modules below load against.
import './webgpu/host.js'
import { table } from './report.js'
import type { Section } from './report.js'
import { runInChromium } from './webgl/chromium.js'
import { frameRows } from './webgpu/frame.js'
import { openGPU } from './webgpu/gpu.js'
import { stepRows } from './webgpu/step.js'

const { values: options } = parseArgs({
  options: {
    only: { type: 'string' },
    count: { type: 'string' },
    json: { type: 'string' },
    angle: { type: 'string' },
    software: { type: 'boolean', default: false },
  },
})
if (options.only !== undefined && options.only !== 'webgpu' && options.only !== 'webgl') {
  throw new Error(`--only must be webgpu or webgl, got ${options.only}.`)
}
const effort = options.software ? { rounds: 3, frames: 2 } : { rounds: 9, frames: 20 }
const count = Number(options.count ?? (options.software ? 2 ** 14 : 2 ** 24))

const sections: Section[] = []
function report(section: Section): void {
  sections.push(section)
  console.log(`${table(section)}\n`)
}

if (options.only !== 'webgl') {
  const gpu = await openGPU()
  report({ title: 'A frame with 10 modules', device: gpu.name, rows: await frameRows(gpu, effort) })
  report({ title: `WebGPU step, ${count} particles`, device: gpu.name, rows: await stepRows(gpu, count, effort) })
}

if (options.only !== 'webgpu') {
  const browser = process.env.CHROME_PATH
  if (!browser) throw new Error('Set CHROME_PATH to a Chrome, Chromium or Edge, or pass --only webgpu.')
  const angle = options.angle ?? (options.software ? 'swiftshader' : 'default')
  const flags = ['--enable-gpu', '--ignore-gpu-blocklist', `--use-angle=${angle}`]
  // A WebGL step is so short that a round needs more of them.
  report(await runInChromium(browser, flags, { ...effort, frames: effort.frames * (options.software ? 1 : 10) }))
}

if (options.json) writeFileSync(options.json, `${JSON.stringify(sections, null, 2)}\n`)
else console.log(JSON.stringify(sections))
// Dawn keeps the process alive.
process.exit(0)
