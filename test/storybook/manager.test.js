// Storybook as people use it: with its sidebar, its panels and its address.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { brightPixels, pixelsOf, watchContexts, withPage } from '../harness/page.js'
import { root } from '../harness/shell.js'
import { expectToBuild } from './paste.js'
import { watchStories } from './watch-stories.js'

const url = String(inject('storybook'))

const WAIT = { timeout: 90_000 }

/** Runs in the page. It counts shaders, finds the camera, and watches the uniforms for a value that no time can equal. */
function watchGPU() {
  const seen = (window.seen = { shaders: 0, pull: false })
  const watch = (owner, method, note) => {
    const original = owner[method]
    owner[method] = function (...args) {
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
  const noteCamera = (_scene, camera) => camera.isPerspectiveCamera && (window.camera = camera)
  window.__THREE_DEVTOOLS__?.addEventListener(
    'observe',
    ({ detail }) => detail.domElement && watch(detail, 'render', noteCamera),
  )
}

function visitorAt(page) {
  const frame = page.frameLocator('#storybook-preview-iframe')
  const inFrame = (work) => frame.locator('#storybook-root').evaluate(work)
  const control = (role, name) => page.getByRole(role, { name, exact: true })
  const canvas = frame.locator('canvas').first()
  return {
    page,
    frame,
    inFrame,
    control,
    canvas,
    alert: async () => (await frame.getByRole('alert').allTextContents()).join(),
    values: () => JSON.parse(new URL(page.url()).searchParams.get('values')),
    open: (query) => page.goto(`${url}?path=${query}&share=${1 / 32}`),
    drawn: () => expect.poll(() => inFrame(() => window.particlePixels()), WAIT).toBeGreaterThan(300),
    /** Pixels of the next frame in which one channel stands out. */
    pixelsIn: async (channel) => {
      await inFrame(() => window.frame())
      const isOfIt = (pixel) => pixel.every((value, i) => i === channel || pixel[channel] > value + 40)
      return pixelsOf(await canvas.screenshot()).filter(isOfIt).length
    },
    type: async (name, text) => {
      await control('textbox', name).fill(text)
      await page.keyboard.press('Enter')
    },
    code: async () => {
      await control('tab', 'Code').click()
      const code = await page.locator('#storybook-panel-root pre').first().innerText()
      await control('tab', 'Controls').click()
      return code
    },
  }
}

const withVisitor = (visit, options) =>
  withPage(
    { width: 1040, height: 440 },
    async (page) => {
      for (const script of [watchContexts, watchStories, watchGPU]) await page.addInitScript(script)
      await visit(visitorAt(page))
    },
    options,
  )

test('it opens on a welcome, which leads to the guides and the components', () =>
  withVisitor(async ({ page, frame, inFrame, canvas, drawn }) => {
    await page.goto(url)
    await frame.getByText('npm install git+').waitFor()
    await drawn()
    const sidebar = (selector) => page.locator(`.sidebar-item${selector}`).allInnerTexts()
    expect((await sidebar(':not([data-parent-id])')).slice(0, 5).map((text) => text.split('\n')[0])).toEqual([
      'Welcome',
      'Gallery',
      'Guides',
      'Components',
      'Recipes',
    ])

    await frame.getByRole('link', { name: 'Designing' }).click()
    await expect
      .poll(() => frame.getByRole('img', { name: /playground/ }).evaluate((img) => img.naturalWidth))
      .toBeGreaterThan(500)
    await frame.locator('a[href*=guides-presets]').first().click()
    await frame.getByRole('heading', { name: 'Presets', level: 1 }).waitFor()
    const guides = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'))
    expect(await sidebar('[data-parent-id=guides]')).toHaveLength(guides.length)

    await page.locator('#components').click()
    await page.locator('#components-gravity').click()
    await frame.getByRole('row', { name: /^acceleration \[x, y, z\] units\/s² \[0, -9.81, 0\]/ }).waitFor()
    await frame.getByRole('textbox', { name: 'acceleration x' }).fill('2')
    await page.keyboard.press('Enter')
    await frame.getByText('<Gravity acceleration={[2, -9.81, 0]} />').waitFor()

    await canvas.hover()
    const top = await inFrame(() => scrollY)
    await page.mouse.wheel(0, 200)
    await expect.poll(() => inFrame(() => scrollY)).toBeGreaterThan(top + 100)
    await expect.poll(() => inFrame(() => window.liveContexts())).toEqual({ webgl: 0, webgpu: 1 })
  }))

test('a control reaches the GPU without a compile, and a bad value shows until a good one or Reset', () =>
  withVisitor(async ({ page, inFrame, control, alert, values, open, drawn, type }) => {
    await open('/story/components-attractor--orbit')
    await drawn()
    const seen = () => inFrame(() => window.frame().then(() => window.seen))
    const { shaders, pull } = await seen()
    expect([shaders > 0, pull]).toEqual([true, false])
    await type('strength', '-1.35')
    await expect.poll(seen, WAIT).toEqual({ shaders, pull: true })

    await type('radius', 'big')
    await expect.poll(alert).toMatch(/^radius must be .*, got "big"\.$/)
    await type('radius', '3')
    await expect.poll(alert).toBe('')
    await expect.poll(values).toEqual({ strength: -1.35, radius: 3 })
    await type('softening', '-1')
    await expect.poll(alert).toMatch(/^softening must be/)
    await control('button', 'Reset').click()
    await expect.poll(() => [values(), new URL(page.url()).searchParams.get('args')]).toEqual([null, null])
    expect([await alert(), await control('textbox', 'strength').inputValue()]).toEqual(['', '3.5'])
  }))

test('an error that only the simulation finds shows on the stage, and Reset brings the picture back', () =>
  withVisitor(
    async ({ control, alert, open, drawn }) => {
      await open(`/story/components-gravity--fountain&values=${encodeURIComponent('{"where":{"charge":1}}')}`)
      await expect.poll(alert, WAIT).toMatch(/charge/)
      await control('button', 'Reset').click()
      await drawn()
      expect(await alert()).toBe('')
    },
    { expected: /charge/ },
  ))

test("values of every form come from Storybook's own addresses, and can be dragged", () =>
  withVisitor(async ({ page, control, alert, values, open, code }) => {
    await open(
      '/story/components-emitter--fountain&args=bursts[0].count:700;bursts[0].every:2;speed:3;lifetime[0]:-1;lifetime[1]:2',
    )
    await expect.poll(alert, WAIT).toMatch(/^lifetime must be .*, got \[-1,2\]\.$/)
    expect(await control('textbox', 'bursts burst 1 count').inputValue()).toBe('700')
    expect(await code()).toMatch(/speed=\{3\}.*lifetime=\{\[2.5, 4\]\}.*bursts=\{\[\{ count: 700, every: 2 \}\]\}/s)

    await open('/story/components-sprites--smoke&args=color[0]:!hex(ff0000);color[2]:lime;size:big')
    await expect.poll(alert, WAIT).toMatch(/^size must be .*, got "big"\.$/)
    for (const stop of ['color stop 3', 'size stop 2', 'opacity stop 4']) await control('slider', stop).waitFor()
    expect(await code()).toContain('color={["#ff0000", "#4a5578", "lime"]}')

    // The controls' code runs in the frame, and the mouse is in the manager.
    for (const name of ['color stop 2', 'fade']) {
      await control('slider', name).hover()
      const { x, y, width, height } = await control('slider', name).boundingBox()
      await page.mouse.down()
      await page.mouse.move(x + width / 2 + 30, y + height / 2, { steps: 3 })
      await page.mouse.up()
    }
    await expect.poll(() => values()?.fade).toBeGreaterThan(0.65)
    expect(values().color.stops[1]).toEqual([expect.closeTo(0.59, 1), '#4a5578'])
  }))

test('text and a picked file survive a reload, and the code that has them runs when pasted', async () => {
  const files = {}
  const text = '{...args} "é" </p> #1&a=b+%41'
  await withVisitor(async ({ page, control, alert, values, open, drawn, type, code, pixelsIn }) => {
    await open('/story/components-emitter--text')
    await type('shape text', text)
    await expect.poll(values).toEqual({ shape: { text, size: 4.6 } })
    await page.reload()
    expect(await control('textbox', 'shape text').inputValue()).toBe(text)
    files.text = await code()
    expect(files.text).toContain('text: "{...args} \\"é\\" \\u003c/p> #1&a=b+%41"')

    await page.getByLabel('File of shape').first().setInputFiles(join(root, 'stories/public/logo.svg'))
    await expect.poll(values, WAIT).toMatchObject({ shape: { image: { asset: 'logo.svg' } } })
    await page.reload()
    await drawn()
    expect(await alert()).toBe('')
    files.logo = await code()

    await open('/story/components-collider--shapes')
    await control('combobox', 'shape').selectOption('mesh')
    await expect.poll(() => pixelsIn(0), WAIT).toBeGreaterThan(1000)
    files.knot = await code()
    expect(files.knot).toMatch(/new TorusKnotGeometry.*<Solid shape="mesh" mesh=\{knot\}/s)
  })
  await expectToBuild(files, (pasted) =>
    withPage({ width: 300, height: 200 }, async (page) => {
      await page.goto(`${pasted}logo.html`)
      await expect.poll(() => brightPixels(page.locator('canvas')), WAIT).toBeGreaterThan(300)
    }),
  )
})

test('a drag in a field story paints, and leaves the camera', () =>
  withVisitor(async ({ page, inFrame, canvas, open, drawn, pixelsIn }) => {
    await open('/story/fields-brush--paint&args=on:press;color:lime;radius:0.6;strength:4')
    await drawn()
    const camera = () => inFrame(() => window.camera.position.toArray().map((part) => Math.round(100 * part) + 0))
    const [before, green] = [await camera(), await pixelsIn(1)]
    const { x, y, width, height } = await canvas.boundingBox()
    const drag = async (button) => {
      await page.mouse.move(x + 0.3 * width, y + 0.5 * height)
      await page.mouse.down({ button })
      for (const part of [0.4, 0.5, 0.6, 0.7]) {
        await page.mouse.move(x + part * width, y + 0.5 * height)
        await inFrame(() => window.frame())
      }
      await page.mouse.up({ button })
    }
    await drag('left')
    expect(await pixelsIn(1)).toBeGreaterThan(green + 300)
    expect(await camera()).toEqual(before)
    await drag('right')
    expect(await camera()).not.toEqual(before)
  }))

test('a lesson says that the GPU is software, and that it has no timer', () =>
  withVisitor(async ({ page, frame, inFrame, open }) => {
    await page.addInitScript(() => {
      const getExtension = Reflect.get(WebGL2RenderingContext.prototype, 'getExtension')
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name.includes('timer_query') ? null : getExtension.call(this, name)
      }
    })
    await open('/story/how-the-gpu-works--divergence&globals=host:classic')
    const notes = () => inFrame(() => window.frame()).then(() => frame.getByRole('note').allTextContents())
    await expect.poll(notes, WAIT).toEqual([expect.stringContaining('software'), expect.stringContaining('no timings')])
  }))
