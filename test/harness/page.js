import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { decode } from 'fast-png'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { expect } from 'vitest'
import { findBrowser, SOFTWARE_GPU } from '../../scripts/browser.js'

/** Builds a site of the workspace into a temporary folder, which `flag` names, and serves it. */
export async function serveBuilt(folder, flag) {
  const outDir = mkdtempSync(join(tmpdir(), 'r3f-compute-site-'))
  const env = { ...process.env, NODE_ENV: 'production', VITEST: undefined }
  execSync(`npm run build -- ${flag} "${outDir}"`, {
    cwd: new URL(`../../${folder}`, import.meta.url),
    env,
    stdio: 'pipe',
  })
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } })
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}

/** Opens a page for a test that drives a whole app. Any error in it but an `expected` one fails the test. */
export async function withPage(viewport, visit, { expected } = {}) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: SOFTWARE_GPU })
  try {
    const page = await (await browser.newContext({ viewport })).newPage()
    page.setDefaultTimeout(120_000)
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => {
      const isIcon = message.location().url.endsWith('/favicon.ico')
      if (message.type() === 'error' && !isIcon) errors.push(message.text())
    })
    await visit(page)
    expect(errors.filter((message) => !expected?.test(message))).toEqual([])
  } finally {
    await browser.close()
  }
}

export function pixelsOf(png) {
  const { data, channels } = decode(png)
  return Array.from({ length: data.length / channels }, (_, i) => data.subarray(i * channels, i * channels + 3))
}

/** How many pixels of an element are clearly lit, in a screenshot of what the user sees. */
export async function brightPixels(locator) {
  return pixelsOf(await locator.screenshot()).filter((pixel) => Math.max(...pixel) >= 64).length
}

/** Runs in a page. It counts the contexts and devices that are alive. */
export function watchContexts() {
  const [contexts, devices] = [new Set(), new Set()]
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext')
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest)
    if (context && kind === 'webgl2') contexts.add(new WeakRef(context))
    return context
  }
  const requestDevice = Reflect.get(GPUAdapter.prototype, 'requestDevice')
  GPUAdapter.prototype.requestDevice = async function (...args) {
    const device = await requestDevice.apply(this, args)
    devices.add(device)
    void device.lost.then(() => devices.delete(device))
    return device
  }
  window.liveContexts = () => ({
    webgl: new Set([...contexts].map((ref) => ref.deref()).filter((gl) => gl?.isContextLost() === false)).size,
    webgpu: devices.size,
  })
}
