import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { brightPixels, serveBuilt, watchContexts, withPage } from '../harness/page.js'

let site, entries
beforeAll(async () => {
  site = await serveBuilt('stories', '--output-dir')
  entries = Object.values((await (await fetch(`${site.url}index.json`)).json()).entries)
})
afterAll(() => site?.close())

/** Runs in the page. It counts shaders, and watches the uniforms for one value, which no time can equal. */
function watchGPU() {
  const seen = (window.seen = { shaders: 0, pull: false })
  const watch = (prototype, method, note) => {
    const original = prototype[method]
    prototype[method] = function (...args) {
      note(...args)
      return original.apply(this, args)
    }
  }
  watch(GPUDevice.prototype, 'createShaderModule', () => seen.shaders++)
  watch(
    GPUQueue.prototype,
    'writeBuffer',
    (_buffer, _offset, data) => (seen.pull ||= data.includes?.(Math.fround(-1.35))),
  )
}

test('Storybook opens on swirling particles, and a control reaches the GPU without a compile', async () => {
  await withPage({ width: 900, height: 640 }, async (page) => {
    await page.addInitScript(watchGPU)
    await page.goto(site.url)
    const canvas = page.frameLocator('#storybook-preview-iframe').locator('canvas')
    await expect.poll(() => brightPixels(canvas), { timeout: 120_000 }).toBeGreaterThan(3000)

    const seen = () => canvas.evaluate(() => window.seen)
    const { shaders, pull } = await seen()
    expect(shaders).toBeGreaterThan(0)
    expect(pull).toBe(false)
    await page.locator('input[type=range][id*=pull]').fill('-1.35')
    await expect.poll(seen, { timeout: 60_000 }).toEqual({ shaders, pull: true })
  })
})

/** Runs in the page. It finds our drawings through three's devtools hook. */
function watchStories() {
  const scenes = []
  window.__THREE_DEVTOOLS__ = new EventTarget()
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.isScene && scenes.push(detail))
  // Frames only happen on request. In software a free-running loop queues seconds of work ahead of each look.
  const waiting = new Map()
  let handles = 0
  window.requestAnimationFrame = (callback) => waiting.set(++handles, callback) && handles
  window.cancelAnimationFrame = (handle) => waiting.delete(handle)
  const shoot = (visible) => {
    for (const scene of scenes)
      scene.traverse(({ material }) => {
        if (material?.isNodeMaterial) material.visible = visible
      })
    for (const [handle, callback] of Array.from(waiting)) if (waiting.delete(handle)) callback(performance.now())
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d', { willReadFrequently: true })
    const canvas = document.querySelector('canvas')
    // The canvas is transparent. Both dark and bright particles show on gray.
    context.fillStyle = '#606060'
    context.fillRect(0, 0, innerWidth, innerHeight)
    if (canvas) context.drawImage(canvas, 0, 0)
    return context.getImageData(0, 0, innerWidth, innerHeight).data
  }
  const changed = (a, b) =>
    a.filter((_, i) => i % 4 === 0 && [0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 24))
      .length
  // A frame that is at least this long takes all the steps that a simulation allows.
  const longFrame = (visible) => new Promise((resolve) => setTimeout(() => resolve(shoot(visible)), 67))
  window.frame = () => longFrame(true).then(() => {})
  /** A canvas that has just appeared differs from the picture before it, but not from the one after. */
  window.particlePixels = async () => {
    const [before, shown, after] = [await longFrame(false), await longFrame(true), await longFrame(false)]
    return Math.min(changed(before, shown), changed(shown, after))
  }
  window.visit = (storyId, viewMode) => {
    scenes.length = 0
    window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode })
    return new Promise((resolve) => window.__STORYBOOK_ADDONS_CHANNEL__.once(`${viewMode}Rendered`, () => resolve()))
  }
}

async function openPreview(page, host) {
  await page.addInitScript(watchContexts)
  await page.addInitScript(watchStories)
  await page.goto(`${site.url}iframe.html?id=components-drag--spiral&globals=host:${host}`)
  await page.waitForSelector('canvas')
}

/** Drawing is slow in software, so the two WebGL hosts take turns, unless STORIES gives a pattern for all hosts. */
function storiesFor(host) {
  const { STORIES } = process.env
  const stories = entries.filter(({ type }) => type === 'story')
  if (STORIES) return stories.filter(({ id }) => id.match(STORIES))
  const own = stories.filter((_, i) => host === 'auto' || host === ['webgl', 'classic'][i % 2])
  expect(own.length).toBeGreaterThanOrEqual(30)
  return own
}

// With SCREENSHOTS set to a folder, it keeps a picture of each story.
test.concurrent.for(['auto', 'webgl', 'classic'])(
  'the stories draw on %s, and leave no context',
  { timeout: 1_800_000 },
  async (host, { expect }) => {
    await withPage({ width: 480, height: 300 }, async (page) => {
      await openPreview(page, host)
      for (const { id } of storiesFor(host)) {
        await page.evaluate((story) => window.visit(story, 'story'), id)
        // An experiment draws bars, and only workgroup memory may be missing from them.
        const isPlotted = async () => {
          await page.evaluate(() => window.frame())
          return /^(\d[^|]*×\|)+(\d[^|]*×|Needs WebGPU)$/.test(
            (await page.locator('output').allTextContents()).join('|'),
          )
        }
        const isDrawn = id.startsWith('how-the-gpu-works')
          ? isPlotted
          : async () => (await page.evaluate(() => window.particlePixels())) > 300
        await expect.poll(isDrawn, { timeout: 180_000, message: id }).toBe(true)
        if (!process.env.SCREENSHOTS) continue
        for (let i = 0; i < 30; i++) await page.evaluate(() => window.frame())
        mkdirSync(process.env.SCREENSHOTS, { recursive: true })
        writeFileSync(join(process.env.SCREENSHOTS, `${id}-${host}.png`), await page.screenshot())
      }
      const expected = host === 'auto' ? { webgl: 0, webgpu: 1 } : { webgl: 1, webgpu: 0 }
      await expect.poll(() => page.evaluate(() => window.liveContexts()), { timeout: 30_000 }).toEqual(expected)
    })
  },
)

test('a docs page shows its props table, and holds only its own contexts', async () => {
  await withPage({ width: 480, height: 300 }, async (page) => {
    await openPreview(page, 'classic')
    for (const id of ['components-sprites--docs', 'components-emitter--docs'])
      await page.evaluate((docs) => window.visit(docs, 'docs'), id)
    await page.getByRole('row', { name: /rateOverDistance.*Births for each unit/ }).waitFor()
    await expect.poll(() => page.locator('canvas').count(), { timeout: 60_000 }).toBeGreaterThanOrEqual(4)
    await page.waitForTimeout(3000)
    const canvases = await page.locator('canvas').count()
    // A browser allows 16.
    expect(canvases).toBeLessThan(8)
    await expect.poll(() => page.evaluate(() => window.liveContexts().webgl), { timeout: 60_000 }).toBe(canvases)
  })
})
