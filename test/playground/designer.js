// The built playground in one browser, and what a designer does in it.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { decode } from 'fast-png'
import { chromium } from 'playwright'
import { presetToLink } from 'r3f-compute/core'
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest'
import { findBrowser, SOFTWARE_GPU } from '../../scripts/browser.js'

export const HOSTS = ['auto', 'webgl', 'classic']
export const WAIT = { timeout: 60_000 }

export const START = {
  version: 1,
  type: 'ComputeParticles',
  props: { name: 'Mine', count: 1000, prewarm: 1 },
  children: [
    { type: 'Emitter', props: { position: [-1, -1, 0] } },
    { type: 'Attractor', props: { strength: 1 } },
    { type: 'Sprites', props: { size: 0.08, color: ['#ff0000', '#0000ff'] } },
  ],
}

const url = String(inject('playground'))
let browser, scratch

/** Starts one browser for all tests of a file. */
export function withBrowser() {
  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'r3f-compute-playground-'))
    browser = await chromium.launch({ executablePath: findBrowser(), args: SOFTWARE_GPU })
  })
  afterAll(async () => {
    await browser?.close()
    rmSync(scratch, { recursive: true })
  })
}

/** Runs in the page. In software a free-running loop queues seconds of work ahead of every click. */
function drawOnRequest() {
  const waiting = new Map()
  let handles = 0
  window.requestAnimationFrame = (callback) => waiting.set(++handles, callback) && handles
  window.cancelAnimationFrame = (handle) => waiting.delete(handle)
  window.drawFrame = () => {
    for (const [handle, callback] of Array.from(waiting)) if (waiting.delete(handle)) callback(performance.now())
  }
}

/** Runs in the page. */
async function readShelf() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
  if ((await indexedDB.databases()).length === 0) return []
  const database = await answer(indexedDB.open('r3f-compute'))
  const all = await answer(database.transaction('pieces').objectStore('pieces').getAll())
  database.close()
  return all
    .filter(({ id }) => id)
    .map(({ id, preset, view }) => ({ id, preset, view, isOpen: id === sessionStorage['r3f-compute:open'] }))
}

export function imageOf(png) {
  const { data, width, height, channels } = decode(png)
  const pixels = Array.from({ length: width * height }, (_, i) => [...data.subarray(i * channels, (i + 1) * channels)])
  const count = (test) => pixels.filter((pixel, i) => test(pixel, (i % width) / width, i / width / height)).length
  return { width, height, pixels, count, lit: count((pixel) => Math.max(...pixel.slice(0, 3)) >= 64) }
}

function actionsIn(page) {
  const byRole = (role, name) => page.getByRole(role, { name, exact: true })
  const press = (name) => byRole('button', name).click()
  const canvas = page.locator('main canvas')
  const shelf = () => page.evaluate(readShelf)
  const frame = () => page.evaluate(() => window.drawFrame())
  const download = async (button) => {
    const [file] = await Promise.all([page.waitForEvent('download'), press(button)])
    const path = join(mkdtempSync(join(scratch, 'saved-')), file.suggestedFilename())
    await file.saveAs(path)
    return { path, name: file.suggestedFilename(), bytes: readFileSync(path) }
  }
  /** Until the panel has the piece of this name, loaded and compiled. */
  const ready = async (name) => {
    await page.locator('aside').getByRole('button', { name, exact: true }).waitFor()
    await page.getByText('Loading…').waitFor({ state: 'hidden' })
  }
  return {
    page,
    byRole,
    press,
    canvas,
    shelf,
    frame,
    download,
    ready,
    url,
    /** The preset that a reload would open. */
    kept: async () => JSON.parse((await shelf()).find(({ isOpen }) => isOpen)?.preset ?? '{}'),
    titles: () => page.locator('.card b').allTextContents(),
    visit: async (preset, host = 'auto') => {
      await page.goto(await presetToLink(preset, `${url}?host=${host}`))
      await ready(preset.props.name)
    },
    enter: async (name, text) => {
      await byRole('textbox', name).fill(text)
      await page.keyboard.press('Enter')
    },
    /** What the user sees on the canvas after one more frame. */
    look: async () => {
      await frame()
      return imageOf(await page.screenshot({ clip: await canvas.boundingBox() }))
    },
    /** From the middle of an element. */
    drag: async (locator, right, down) => {
      await locator.hover()
      const { x, y, width, height } = await locator.boundingBox()
      await page.mouse.down()
      await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 4 })
      await page.mouse.up()
    },
    /** `files` has the contents of each by its name. */
    drop: async (files, target = canvas) => {
      const dataTransfer = await page.evaluateHandle(
        (all) => {
          const transfer = new DataTransfer()
          for (const [name, bytes] of all) transfer.items.add(new File([bytes], name))
          return transfer
        },
        Object.entries(files).map(([name, contents]) => [name, new Uint8Array(Buffer.from(contents))]),
      )
      await target.dispatchEvent('drop', { dataTransfer })
    },
    save: () => download('Save'),
    copied: async (what) => {
      await page.evaluate(() => navigator.clipboard.writeText(''))
      await press(`Copy ${what}`)
      const read = () => page.evaluate(() => navigator.clipboard.readText())
      await expect.poll(read).not.toBe('')
      return read()
    },
  }
}

/** A designer with an empty browser. Any error in a page of theirs, and any request to another site, fails the test. */
export async function newDesigner({ policy, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1000, height: 620 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  })
  context.setDefaultTimeout(WAIT.timeout)
  await context.addInitScript(drawOnRequest)
  const [errors, requests] = [[], []]
  context.on('weberror', (error) => errors.push(error.error().message))
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico')) errors.push(message.text())
  })
  context.on('request', (request) => requests.push(request.url()))
  if (policy)
    await context.route(
      ({ pathname }) => pathname === '/',
      async (route) => {
        const response = await route.fetch()
        await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } })
      },
    )
  onTestFinished(async () => {
    await context.close()
    expect(errors).toEqual([])
    expect(requests.filter((each) => each.startsWith('http') && !each.startsWith(url))).toEqual([])
  })
  const newTab = async () => actionsIn(await context.newPage())
  return { ...(await newTab()), newTab, errors, requests }
}
