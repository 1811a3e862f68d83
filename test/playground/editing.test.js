// The playground's panel and gallery, by mouse, finger and keyboard.
import AxeBuilder from '@axe-core/playwright'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LARGE_GRAPH } from '../../apps/playground/src/gallery/large-graph.ts'
import { HOSTS, newDesigner, withBrowser, START, WAIT } from './designer.js'

withBrowser()

const POLICY = "default-src 'self'"

test.for(HOSTS)(`under ${POLICY}, a designer drags, undoes, saves, reloads and loads on %s`, async (host) => {
  const { page, byRole, press, canvas, kept, drag, enter, save, visit, ready, look, titles } = await newDesigner({
    policy: POLICY,
  })
  const propsOf = (index) => async () => (await kept()).children[index].props
  await visit(START, host)
  expect((await look()).lit).toBeGreaterThan(1000)
  expect(await page.locator('.tp-rotv').evaluate((pane) => getComputedStyle(pane).backgroundColor)).toBe(
    'rgb(20, 22, 31)',
  )

  // The attractor is in the middle of the picture. Picking it opens its folder.
  await drag(canvas, 60, 0)
  const { height } = await canvas.boundingBox()
  const unitsPerPixel = (2 * Math.hypot(2, 6.4) * Math.tan(Math.PI / 8)) / height
  await expect.poll(async () => (await propsOf(1)()).position).toEqual([expect.closeTo(60 * unitsPerPixel, 2), 0, 0])
  await drag(byRole('slider', 'Attractor strength'), 25, 0)
  await expect.poll(async () => (await propsOf(1)()).strength).toBeGreaterThan(8)
  await page.keyboard.press('Control+z')
  await expect.poll(propsOf(1)).toMatchObject({ strength: 1, position: [expect.any(Number), 0, 0] })

  await press('Sprites')
  await drag(byRole('slider', 'Sprites color stop 2'), -400, 0)
  await drag(byRole('slider', 'Sprites color stop 2'), 149, 0)
  await enter('Sprites color stop', '#00ff00')
  await expect
    .poll(async () => (await propsOf(2)()).color.stops)
    .toEqual([
      [0, '#ff0000'],
      [0.5, '#00ff00'],
    ])
  const { name, path, bytes } = await save()
  const preset = JSON.parse(bytes)
  expect([name, await kept()]).toEqual(['Mine.json', preset])

  await page.reload()
  await ready('Mine')
  expect(JSON.parse((await save()).bytes)).toEqual(preset)
  await byRole('combobox', 'Module to add').selectOption('Drag')
  await press('Add module')
  await press('Earlier')
  const order = async () => (await kept()).children.map(({ type }) => type).join()
  await expect.poll(order, WAIT).toBe('Emitter,Attractor,Drag,Sprites')
  await press('Drag')
  await press('Attractor')
  await press('Remove')
  await expect.poll(order, WAIT).toBe('Emitter,Drag,Sprites')
  await page.getByLabel('Files to load').setInputFiles(path)
  await expect.poll(kept, WAIT).toEqual(preset)
  expect(await titles()).toEqual(['Mine', 'Mine'])
})

test('JSX, the profiler, and edits while a download hangs', async () => {
  const { page, byRole, press, enter, visit, copied, kept, titles } = await newDesigner()
  await visit(START)
  expect(await copied('JSX')).toContain('<Attractor strength={1} />')
  await press('Profiler')
  await page.getByText(/WebGPU is available.\s+\d+ alive/).waitFor()
  await press('Step')
  await press('step')
  expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toContain('@compute')
  await page.keyboard.press('Escape')
  await press('Profiler')

  const held = []
  await page.route(/\/bake-.*\.js$/, (route) => held.push(route))
  await press('Emitter')
  await byRole('combobox', 'Form of Emitter shape').selectOption('text')
  await enter('Emitter shape text', 'Hi')
  await enter('Emitter shape size', '2')
  const shape = async () => (await kept()).children[0].props.shape
  await expect.poll(shape).toEqual({ text: 'Hi', size: 2 })
  for (const sign of [byRole('progressbar', 'Emitter is loading'), page.getByText('Loading…')]) await sign.waitFor()
  await held[0].continue()
  await page.getByText('Loading…').waitFor({ state: 'hidden' })
  expect([await shape(), await titles()]).toEqual([{ text: 'Hi', size: 2 }, ['Mine']])
})

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 160))])).toEqual([])
}

test('the keyboard alone edits, turns the camera and deletes, and axe finds nothing', async () => {
  const { page, byRole, press, visit, kept, shelf, titles, drop } = await newDesigner()
  await visit(START)
  const tabTo = async (locator, key = 'Tab') => {
    for (let presses = 0; !(await locator.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(60)
      await page.keyboard.press(key)
    }
  }
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key)
  }
  await keys('Tab', 'Enter')
  await tabTo(byRole('button', 'Attractor'))
  await keys('Enter')
  await tabTo(byRole('slider', 'Attractor strength'))
  await keys('ArrowRight')
  await expect.poll(async () => (await kept()).children[1].props.strength).toBeGreaterThan(1)
  await tabTo(page.getByRole('application'), 'Shift+Tab')
  await keys('ArrowLeft', '+')
  await expect
    .poll(async () => Math.hypot(...((await shelf())[0].view.camera?.position ?? [])))
    .toBeCloseTo(0.9 * Math.hypot(2, 6.4), 2)
  expect((await shelf())[0].view.camera.position[0]).toBeLessThan(-0.5)
  await keys('Shift+Tab', 'Enter')
  await expect.poll(titles).toEqual([])
  await keys('Enter')
  await expect.poll(titles).toEqual(['Mine'])

  for (const name of ['Emitter', 'Sprites', 'Pick Sprites color stop', 'Profiler']) await press(name)
  await drop({ 'sheet_2x2.svg': readFileSync(new URL('../../stories/public/logo.svg', import.meta.url)) })
  await byRole('button', 'Use it').waitFor()
  await expectAccessible(page)
})

test('on a phone names are whole, a swipe scrolls, and a sideways drag slides', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
  const { page, byRole, press, visit, kept } = await newDesigner(phone)
  await visit(START)
  await press('Emitter')
  const clipped = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent))
  expect(await clipped('html, .tp-lblv_l, .tp-fldv_t, .rc-button')).toEqual([])

  const touch = await page.context().newCDPSession(page)
  const slider = byRole('slider', 'seed')
  const swipe = async (right, down) => {
    await slider.evaluate((track) => track.scrollIntoView({ block: 'center' }))
    const { x, y, width, height } = await slider.boundingBox()
    const at = (part) => [{ x: x + width / 2 + part * right, y: y + height / 2 + part * down }]
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
    for (const part of [0.2, 0.5, 1, 1])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(part) })
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    return y
  }
  await swipe(100, 2)
  await expect.poll(async () => (await kept()).props.seed).toBe(100)
  const before = await swipe(6, -120)
  await expect.poll(async () => (await slider.boundingBox()).y).toBeLessThan(before - 60)
  expect(await byRole('textbox', 'seed').inputValue()).toBe('100')

  await press('Pieces')
  await byRole('button', 'Rename Mine').waitFor()
  expect(await clipped('html, .gallery button, .card b')).toEqual([])
  await expectAccessible(page)
})

test('every gallery preset draws, and a tile starts it', { timeout: 900_000 }, async () => {
  const { page, press, visit, drop, ready, look, titles } = await newDesigner({ viewport: { width: 900, height: 300 } })
  const folder = new URL('../../apps/playground/src/gallery/', import.meta.url)
  const presets = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(new URL(name, folder))))
  await visit(START)
  await press('No gizmos')
  expect(await page.locator('.gallery button').allTextContents()).toEqual(
    presets.flatMap(({ props: { name } }) => (name === 'Network' ? [name, 'Large graph'] : name)),
  )
  await page.locator('.gallery').getByText('Ribbons').click()
  await ready('Ribbons')
  expect((await look()).lit).toBeGreaterThan(300)
  expect(await titles()).toEqual(['Mine'])
  for (const { props, ...preset } of presets.filter((each) => each.props.name !== 'Ribbons')) {
    // In software the whole of them takes minutes.
    const smaller = props.size
      ? { size: 48 }
      : {
          count: Math.min(
            props.count?.webgpu ?? props.count ?? Infinity,
            props.name === 'School' ? 400 : /"(Matter|NBody)"/.test(JSON.stringify(preset)) ? 1200 : 9000,
          ),
        }
    await drop({ 'preset.json': JSON.stringify({ ...preset, props: { ...props, ...smaller } }) })
    await ready(props.name)
    const { lit } = await look()
    expect({ name: props.name, lit: Math.min(lit, 300) }).toEqual({ name: props.name, lit: 300 })
    expect(await page.getByRole('alert').count()).toBe(0)
  }
  // One step of this takes seconds in software.
  await drop({ 'preset.json': JSON.stringify({ ...LARGE_GRAPH, props: { ...LARGE_GRAPH.props, timeScale: 0 } }) })
  await ready('Large graph')
  expect([(await look()).lit > 300, await page.getByRole('alert').count()]).toEqual([true, 0])
})
