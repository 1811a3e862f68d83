import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { brightPixels, withPage } from '../harness/page.js'

/** Runs in the page. It counts shaders, and watches the uniforms for one value. */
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
  watch(GPUQueue.prototype, 'writeBuffer', (_buffer, _offset, data) => (seen.pull ||= data.includes?.(7.25)))
}

test('Storybook opens on swirling particles, and a control reaches the GPU without a compile', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'r3f-compute-storybook-'))
  const env = { ...process.env, NODE_ENV: 'production', VITEST: undefined }
  execSync(`npm run build -- --output-dir "${outDir}"`, {
    cwd: new URL('../../stories', import.meta.url),
    env,
    stdio: 'pipe',
  })
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } })
  onTestFinished(async () => {
    await server.close()
    rmSync(outDir, { recursive: true })
  })

  await withPage({ width: 900, height: 640 }, async (page) => {
    page.setDefaultTimeout(120_000)
    await page.addInitScript(watchGPU)
    await page.goto(server.resolvedUrls.local[0])
    const canvas = page.frameLocator('#storybook-preview-iframe').locator('canvas')
    await expect.poll(() => brightPixels(canvas), { timeout: 120_000 }).toBeGreaterThan(3000)

    const seen = () => canvas.evaluate(() => window.seen)
    const { shaders, pull } = await seen()
    expect([shaders > 0, pull]).toEqual([true, false])
    await page.locator('input[type=range][id*=pull]').fill('7.25')
    await expect.poll(seen, { timeout: 60_000 }).toEqual({ shaders, pull: true })
  })
})
