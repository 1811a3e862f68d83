import { chromium } from 'playwright'
import { expect } from 'vitest'
import { findBrowser, SOFTWARE_GPU } from '../../scripts/browser.js'

/** Opens a page for a test that drives a whole app. Any error in it fails the test. */
export async function withPage(viewport, visit) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: SOFTWARE_GPU })
  try {
    const page = await browser.newPage({ viewport })
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await visit(page)
    expect(errors).toEqual([])
  } finally {
    await browser.close()
  }
}

/** How many pixels of an element are clearly lit, in a screenshot of what the user sees. */
export async function brightPixels(locator) {
  const bytes = [...(await locator.screenshot())]
  return locator.evaluate(async (_element, png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(png)]))
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.width, image.height)
    return new Uint32Array(data.buffer).filter((pixel) => pixel & 0xc0c0c0).length
  }, bytes)
}
