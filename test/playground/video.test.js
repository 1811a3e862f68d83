// The playground's export of a video, which is decoded again here.
import AxeBuilder from '@axe-core/playwright'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { newDesigner, withBrowser } from './designer.js'

const { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } = createRequire(
  new URL('../../apps/playground/', import.meta.url),
)('mediabunny')

withBrowser()

const VIEWPORT = { width: 900, height: 420 }
const SMALL = { Length: 1, Width: 96, Height: 64 }

/** A dot that goes right at one unit a second, past a pointer that would throw it off. */
const DOT = {
  version: 1,
  type: 'ComputeParticles',
  props: { name: 'Dot', count: 1, prewarm: 0.1 },
  children: [
    {
      type: 'Emitter',
      props: {
        position: [-1.1, 0, 0],
        direction: [1, 0, 0],
        spread: 0,
        speed: 1,
        lifetime: 'Infinity',
        bursts: [{ time: 0, count: 1 }],
      },
    },
    { type: 'Pointer', props: { strength: -50, radius: 10 } },
    { type: 'Sprites', props: { size: 1.5, color: '#ffffff', opacity: 1 } },
  ],
}

/** Runs in the page. Gives the brightness of each pixel of each frame. */
async function decodeFrames({ config, chunks }) {
  const frames = []
  const output = (frame) => {
    const { displayWidth: width, displayHeight: height } = frame
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    context.drawImage(frame, 0, 0)
    frame.close()
    frames.push(new Uint8Array(context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1)))
  }
  const decoder = new VideoDecoder({ output, error: reportError })
  decoder.configure(config)
  for (const chunk of chunks) decoder.decode(new EncodedVideoChunk(chunk))
  await decoder.flush()
  decoder.close()
  return frames
}

async function videoOf(page, bytes) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS })
  const track = await input.getPrimaryVideoTrack()
  const chunks = []
  for await (const { type, microsecondTimestamp, data } of new EncodedPacketSink(track).packets())
    chunks.push({ type, timestamp: microsecondTimestamp, data: new Uint8Array(data) })
  const config = await track.getDecoderConfig()
  const frames = await page.evaluate(decodeFrames, { config, chunks })
  return { frames, seconds: await input.computeDuration(), size: [config.codedWidth, config.codedHeight] }
}

async function fillIn({ page, press }, { rate = 30, start = 'The start', loops = false, ...numbers } = {}) {
  if (!(await page.getByRole('dialog').isVisible())) await press('Export video')
  for (const [name, value] of Object.entries({ ...SMALL, ...numbers }))
    await page.getByRole('spinbutton', { name }).fill(String(value))
  await page.getByLabel('Frames a second').selectOption(String(rate))
  await page.getByLabel('Start from').selectOption(start)
  await page.getByLabel('Loop without a seam').setChecked(loops)
}

async function exported(designer, options) {
  await fillIn(designer, options)
  const { name, bytes } = await designer.download('Export')
  return { name, ...(await videoOf(designer.page, bytes)) }
}

const distance = (a, b) => Math.sqrt(a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0) / a.length)
const stepsOf = (frames) => frames.slice(1).map((frame, i) => distance(frame, frames[i]))
const seamOf = (frames) => distance(frames.at(-1), frames[0])
const litIn = (frame) => [...frame.keys()].filter((i) => frame[i] >= 64)

/** Where the dot is along X, in the scene's units. */
function placeOf(frame) {
  const lit = litIn(frame)
  const column = lit.reduce((sum, i) => sum + (i % SMALL.Width) + 0.5, 0) / lit.length
  return ((column - SMALL.Width / 2) * 2 * Math.hypot(2, 6.4) * Math.tan(Math.PI / 8)) / SMALL.Height
}

function expectPlaces(frames, first, stride) {
  const errors = frames.map((frame, i) => Math.abs(placeOf(frame) - first - i * stride))
  // Half a pixel.
  expect(Math.max(...errors)).toBeLessThan(0.043)
}

test('a video shows exact steps, a loop has no seam, and the effect is left as it was', async () => {
  const designer = await newDesigner({ viewport: VIEWPORT, policy: "default-src 'self'" })
  const { page, byRole, press, enter, visit, frame, look, shelf, requests } = designer
  await visit(DOT)
  await press('Pause')
  await byRole('slider', 'time').fill('0.6')
  // The timeline shows a seek's goal at once, and the step after it only when both are done.
  await press('Step')
  const timeShown = () => frame().then(() => byRole('slider', 'time').getAttribute('aria-valuetext'))
  await expect.poll(timeShown).toBe('0.62 seconds')
  const before = { picture: (await look()).pixels, shelf: await shelf() }
  const isEncoder = (url) => url.includes('/encoder-')
  expect(requests.filter(isEncoder)).toEqual([])

  const plain = await exported(designer)
  expect(requests.filter(isEncoder)).toHaveLength(1)
  expect(plain).toMatchObject({ name: expect.stringMatching(/^Dot\.(mp4|webm)$/), size: [96, 64] })
  expect([plain.frames.length, plain.seconds]).toEqual([30, expect.closeTo(1, 2)])
  expectPlaces(plain.frames, -1, 1 / 30)
  const step = Math.max(...stepsOf(plain.frames))
  expect(seamOf(plain.frames)).toBeGreaterThan(5 * step)

  const loop = await exported(designer, { loops: true })
  expect([loop.frames.length, loop.seconds]).toEqual([30, expect.closeTo(1, 2)])
  expect(seamOf(loop.frames)).toBeLessThanOrEqual(step)
  // Nor has the jump only moved.
  expect(Math.max(...stepsOf(loop.frames))).toBeLessThan(2 * step)

  const changed = (await look()).pixels.filter((pixel, i) => String(pixel) !== String(before.picture[i]))
  expect([changed.length, await timeShown(), await shelf()]).toEqual([0, '0.62 seconds', before.shelf])
  await byRole('button', 'Play').waitFor()
  expect(await byRole('button', 'Undo').getAttribute('aria-disabled')).toBe('true')

  await enter('timeScale', '1.5')
  const later = await exported(designer, { rate: 60, start: 'Now', Length: 0.5 })
  expect([later.frames.length, later.seconds]).toEqual([30, expect.closeTo(0.5, 2)])
  expectPlaces(later.frames, -0.5 + 1 / 60, 1.5 / 60)
  expect(await page.getByRole('alert').count()).toBe(0)
})

const SMOKE = {
  version: 1,
  type: 'ComputeField',
  props: { name: 'Plume', size: 16, prewarm: 0.3, timeScale: 4 },
  children: [
    { type: 'Smoke' },
    { type: 'Nozzle', props: { position: [0, -1, 0], radius: 0.6 } },
    { type: 'FieldPlane' },
  ],
}

test("on WebGL, the page's own frames add no steps to a playing effect's video", async () => {
  const designer = await newDesigner({ viewport: VIEWPORT })
  await designer.visit(DOT, 'webgl')
  await designer.page.evaluate(() =>
    setInterval(() => document.querySelector('.video progress')?.value > 0 && window.drawFrame(), 10),
  )
  const { frames } = await exported(designer, { Length: 0.5 })
  expect(frames).toHaveLength(15)
  expectPlaces(frames, -1, 1 / 30)
})

test.for(['auto', 'classic'])('a video of a field with bloom moves on %s', async (host) => {
  const designer = await newDesigner({ viewport: VIEWPORT })
  await designer.visit(SMOKE, host)
  await designer.byRole('slider', 'Bloom').fill('0.3')
  const { frames } = await exported(designer, { Length: 0.5 })
  expect(frames).toHaveLength(15)
  expect(Math.min(...frames.map((frame) => litIn(frame).length))).toBeGreaterThan(30)
  expect(Math.min(...stepsOf(frames))).toBeGreaterThan(1)
})

test('on a phone, by keyboard: refusals name their cause, and a cancel leaves nothing behind', async () => {
  const designer = await newDesigner({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true })
  const { page, byRole, visit, canvas } = designer
  await page.addInitScript(() => {
    window.encoders = []
    window.VideoEncoder = class extends VideoEncoder {
      static isConfigSupported = async (config) => (config.width === 66 ? {} : super.isConfigSupported(config))
      constructor(init) {
        super(init)
        window.encoders.push(this)
      }
    }
  })
  const downloads = []
  page.on('download', (file) => downloads.push(file))
  await visit(DOT)
  const sizeOf = () => canvas.evaluate(({ width, height }) => [width, height])
  const size = await sizeOf()
  const submit = async (options) => {
    await fillIn(designer, options)
    await page.getByRole('spinbutton', { name: 'Length' }).press('Enter')
  }
  const expectRefusal = async (options, message) => {
    await submit(options)
    await expect.poll(() => page.getByRole('alert').allTextContents()).toEqual([expect.stringContaining(message)])
  }
  await expectRefusal({ Length: 61 }, 'length must be from 0.5 to 60 seconds, got 61')
  await expectRefusal({ Width: 97 }, 'width must be an even number from 64 to 4096, got 97')
  await expectRefusal({ Height: '' }, 'height must be an even number from 64 to 4096, got no number')
  await expectRefusal({ Width: 66 }, 'no H.264, VP9, AV1 or VP8 encoder for 66 × 64')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  const { x, width } = await page.getByRole('dialog').boundingBox()
  expect(Math.min(x, 390 - x - width)).toBeGreaterThan(0)

  for (const key of ['Enter', 'Escape']) {
    await submit({ Length: 60 })
    await page.waitForFunction(() => document.querySelector('.video progress')?.value >= 1, null, { polling: 20 })
    await page.keyboard.press(key)
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    expect(await byRole('button', 'Export video').evaluate((button) => button.matches(':focus'))).toBe(true)
    expect(new Set(await page.evaluate(() => window.encoders.map(({ state }) => state)))).toEqual(new Set(['closed']))
    expect([await sizeOf(), downloads]).toEqual([size, []])
    await byRole('button', 'Pause').waitFor()
  }

  await page.evaluate(() => delete window.VideoEncoder)
  await expectRefusal({}, 'it has no WebCodecs')
})
