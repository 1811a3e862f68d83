// Builds apps/next-example from the packed package, outside the checkout, and visits it.
import { spawn } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, inject, test } from 'vitest'
import { brightPixels, watchContexts, withPage } from '../harness/page.js'
import { env, root, run } from '../harness/shell.js'

const scratch = mkdtempSync(join(tmpdir(), 'r3f-compute-next-'))
const app = join(scratch, 'apps/next-example')
let server, url
let serverErrors = ''

beforeAll(async () => {
  Object.assign(env, { NEXT_TELEMETRY_DISABLED: '1', NEXT_PUBLIC_PARTICLES: '8000' })
  const filter = (path) => !/node_modules|\.next$|package-lock/.test(path)
  cpSync(join(root, 'apps/next-example'), app, { recursive: true, filter })
  cpSync(inject('tarball'), join(scratch, 'r3f-compute-0.1.0.tgz'))
  await run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline')
  await run(app, 'npm', 'run', 'build')
  const next = join(app, 'node_modules/next/dist/bin/next')
  server = spawn(process.execPath, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], { cwd: app, env })
  server.stderr.on('data', (text) => (serverErrors += text))
  url = await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /http:\S+/.test(text) && resolve(/http:[\d./:]+/.exec(text)[0]))
    server.on('exit', () => reject(new Error(serverErrors)))
  })
}, 900_000)

afterAll(() => {
  server?.kill()
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
})

test('the server renders the page, with its text and an empty canvas', async () => {
  expect(await (await fetch(url)).text()).toMatch(/<canvas[^>]*><\/canvas>.*<h1>Ideas in motion<\/h1>/)
  expect(serverErrors).toBe('')
})

/** Runs in the page. Each copy of three announces itself, and the renderers can be seen to be collected. */
function watchThree(hasWebGPU) {
  if (!hasWebGPU) delete Navigator.prototype.gpu
  const seen = (window.seen = { copies: 0, renderers: [] })
  window.__THREE_DEVTOOLS__ = new EventTarget()
  window.__THREE_DEVTOOLS__.addEventListener('register', () => seen.copies++)
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isWebGPURenderer) seen.renderers.push(new WeakRef(detail))
  })
}

/** The size of the page's objects, closures and buffers. The heap's own size also counts the code that V8 compiles. */
async function liveBytes(session) {
  let text = ''
  const append = ({ chunk }) => (text += chunk)
  session.on('HeapProfiler.addHeapSnapshotChunk', append)
  await session.send('HeapProfiler.takeHeapSnapshot')
  session.off('HeapProfiler.addHeapSnapshotChunk', append)
  const { snapshot, nodes, strings } = JSON.parse(text)
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta
  let bytes = 0
  for (let i = 0; i < nodes.length; i += fields.length) {
    const [type, size] = [types[nodes[i]], nodes[i + fields.indexOf('self_size')]]
    if (/object$|closure|string/.test(type) || strings[nodes[i + 1]] === 'system / JSArrayBufferData') bytes += size
  }
  return bytes
}

test.for(['webgpu', 'webgl'])(
  'on %s it draws with one copy of three, and twenty route changes leak nothing',
  { timeout: 900_000 },
  async (backend) => {
    await withPage({ width: 480, height: 300 }, async (page) => {
      await page.addInitScript(watchContexts)
      await page.addInitScript(watchThree, backend === 'webgpu')
      const session = await page.context().newCDPSession(page)
      await session.send('Performance.enable')
      const measure = async () => {
        await expect.poll(() => page.evaluate(() => window.liveContexts())).toEqual({ webgl: 0, webgpu: 0 })
        let bytes
        const collect = async () => {
          for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage')
          return (bytes = await liveBytes(session))
        }
        // The points of the two shapes alone take this much, so not even the last simulation is kept. It does live on
        // until the driver has answered a compile that the frame budget began.
        await expect.poll(collect, { timeout: 60_000, interval: 500 }).toBeLessThan(2 ** 24)
        const { metrics } = await session.send('Performance.getMetrics')
        const renderers = await page.evaluate(() => window.seen.renderers.filter((ref) => ref.deref()).length)
        return { renderers, bytes, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) }
      }

      await page.goto(url)
      await page.addStyleTag({ content: 'section, nav { opacity: 0 } body { background: #000 }' })
      const marks = []
      for (let trip = 0; trip < 10; trip++) {
        await expect.poll(() => brightPixels(page), { timeout: 120_000 }).toBeGreaterThan(500)
        expect(await page.evaluate(() => window.liveContexts())).toEqual({ webgl: 0, webgpu: 0, [backend]: 1 })
        await page.getByText('About').click()
        await page.getByText('No canvas here').waitFor()
        // The first trips fill caches and compile code.
        if (trip === 3 || trip === 9) marks.push(await measure())
        await page.getByText('Home', { exact: true }).click()
      }
      const [early, late] = marks
      expect(await page.evaluate(() => window.seen.copies)).toBe(1)
      expect(await page.evaluate(() => window.seen.renderers.length)).toBeGreaterThanOrEqual(10)
      for (const key of ['renderers', 'Nodes', 'JSEventListeners']) expect(late[key]).toBeLessThanOrEqual(early[key])
      expect(late.bytes - early.bytes).toBeLessThan(30_000)
    })
  },
)
