// Pieces in the browser's storage.
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { presetToLink } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { newDesigner, withBrowser, START, WAIT } from './designer.js'

withBrowser()

const fixture = (name) => readFileSync(new URL(`../fixtures/first-release/${name}.json`, import.meta.url))
const SMALL = { viewport: { width: 900, height: 400 } }
const SMOKE = {
  version: 1,
  type: 'ComputeField',
  props: { name: 'Haze', size: 16 },
  children: [{ type: 'Waves' }, { type: 'Brush' }],
}
const noise = (side) => encode({ width: side, height: side, data: randomBytes(4 * side * side) })

test('pieces have a name and a picture, and can be renamed, duplicated, deleted and brought back', async () => {
  const { page, byRole, press, enter, visit, ready, titles, kept, drop, copied, drag, canvas, shelf } =
    await newDesigner(SMALL)
  await visit(START)
  const litInThumbnail = () =>
    page
      .locator('.card canvas')
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
        return data.filter((value, i) => i % 4 === 0 && value > 128).length
      })
  await expect.poll(litInThumbnail, WAIT).toBeGreaterThan(50)
  const link = await copied('link')
  await press('Sprites')
  await page
    .getByLabel('File of Sprites map')
    .setInputFiles({ name: 'a.png', mimeType: '', buffer: Buffer.from(noise(4)) })
  await expect.poll(async () => (await kept()).children[2].props.map).toEqual({ asset: 'a.png' })

  const name = '<b>Été</b> & co'
  await press('Rename Mine')
  await enter('Name of Mine', name)
  await ready(name)
  await press(`Duplicate ${name}`)
  await expect.poll(titles).toEqual([`${name} copy`, name])
  await press(`Rename ${name} copy`)
  await enter(`Name of ${name} copy`, 'Twin')
  await press(`Delete ${name}`)
  await press('Delete Twin')
  await expect.poll(titles).toEqual([])
  await press('Undo the delete')
  await press('Open Twin')
  await ready('Twin')
  await page.reload()
  await ready('Twin')
  expect([await titles(), (await kept()).children[2].props.map]).toEqual([['Twin'], { asset: 'a.png' }])
  await expect.poll(litInThumbnail, WAIT).toBeGreaterThan(10)

  // A bad file changes nothing, and any good one is a new piece, whatever is open.
  await drop({ 'bad.json': JSON.stringify({ ...START, children: [{ type: 'Teleport' }] }) })
  await page.getByText('preset.children[0].type is "Teleport"').waitFor()
  await drop({ 'ship.obj': 'v 0 0 0' })
  await page.getByText('Could not open ship.obj. It must be a PNG').waitFor()
  await drop({ 'haze.json': JSON.stringify(SMOKE) }, page.locator('nav'))
  await ready('Haze')
  // Over a brush a drag paints, and leaves the camera alone.
  await drag(canvas, 60, 0)
  await enter('seed', '7')
  await expect.poll(async () => (await kept()).props.seed).toBe(7)
  expect((await shelf()).find(({ isOpen }) => isOpen).view).toEqual({})
  await press('Reset')
  await expect.poll(kept).toEqual(SMOKE)
  await page.reload()
  await ready('Haze')
  expect([await titles(), await kept()]).toEqual([['Haze', 'Twin'], SMOKE])
  await drop({ 'spark.png': noise(4) })
  await byRole('radio', 'A sprite').check()
  await press('Use it')
  await ready('spark')
  await page.goto(link)
  await ready('Mine')
  expect([await titles(), await kept()]).toEqual([['Mine', 'spark', 'Haze', 'Twin'], START])
})

test("an edit to a piece that another tab has changed leaves that tab's work alone", async () => {
  const first = await newDesigner(SMALL)
  await first.visit({ ...START, props: { name: 'Mine', count: 1 } })
  const second = await first.newTab()
  await second.page.goto(first.url)
  await second.ready('Mine')
  await second.enter('name', 'Theirs')
  await expect.poll(first.titles).toEqual(['Theirs'])
  for (const seed of ['1', '2']) await first.enter('seed', seed)
  await expect.poll(async () => (await first.kept()).props).toEqual({ name: 'Mine', count: 1, seed: 2 })
  await expect.poll(second.titles).toEqual(['Mine', 'Theirs'])
})

test("the first release's storage, files and links open whole, and its storage is left as it is", async () => {
  const { page, url, press, enter, ready, titles, save, drop, kept, look } = await newDesigner(SMALL)
  const newer = JSON.stringify({ ...START, version: 99, props: { name: 'Newer' } })
  const stored = { ...JSON.parse(fixture('local-storage')), 'r3f-compute:work:1-a': newer, 'r3f-compute:work:0-a': '{' }
  await page.goto(`${url}logo.svg`)
  await page.evaluate((all) => void Object.assign(localStorage, all), stored)
  await page.goto(url)
  const expectOpen = async (file) => {
    const preset = JSON.parse(fixture(file))
    await ready(preset.props.name)
    expect(JSON.parse((await save()).bytes)).toEqual(preset)
  }
  await expectOpen('logo')
  await press('No gizmos')
  expect((await look()).lit).toBeGreaterThan(300)
  const all = ['Logo and text', 'Logo', 'Wide smoke', 'Feu d’artifice <été>', 'Newer', 'Damaged']
  expect(await titles()).toEqual(all)
  await press('Open Newer')
  await page.getByText('preset.version is 99').waitFor()
  await press('Open Feu d’artifice <été>')
  await expectOpen('fireworks')
  await enter('seed', '3')
  await expect.poll(async () => (await kept()).props?.seed).toBe(3)
  expect(await titles()).toEqual(all)

  await page.goto(url + JSON.parse(fixture('links')).smoke)
  await expectOpen('smoke')
  await drop({ 'fireworks.json': fixture('fireworks') })
  await expectOpen('fireworks')
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toEqual({
    ...stored,
    'r3f-compute:open': expect.any(String),
  })
})

test('full storage says so, keeps what it has, and takes the rest when there is room', async () => {
  const { page, press, visit, url, kept, ready, enter } = await newDesigner(SMALL)
  const browser = await page.context().newCDPSession(page)
  const limit = (quotaSize) =>
    browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize })
  await page.goto(`${url}logo.svg`)
  await limit(300_000)
  const preset = { ...START, props: { name: 'Mine', count: 1 } }
  await visit(preset)
  await press('Sprites')
  await page
    .getByLabel('File of Sprites map')
    .setInputFiles({ name: 'big.png', mimeType: '', buffer: Buffer.from(noise(512)) })
  await page.getByText("This browser's storage is full").waitFor()
  await page.getByText('Not stored', { exact: true }).waitFor()
  expect(await kept()).toEqual(preset)
  await limit(1e9)
  await enter('seed', '1')
  await page.getByRole('alert').waitFor({ state: 'hidden' })
  await page.reload()
  await ready('Mine')
  expect((await kept()).children[2].props.map).toEqual({ asset: 'big.png' })
})

test('forbidden storage says so, and pieces can still be opened, edited and saved', async () => {
  const { page, press, visit, ready, enter, save, drop, titles } = await newDesigner(SMALL)
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError')
    }
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse })
    IDBFactory.prototype.open = refuse
  })
  await visit({ ...START, props: { name: 'Mine', count: 1 } })
  await page.getByText('This browser will not store your work.').waitFor()
  await enter('seed', '4')
  await drop({ 'haze.json': JSON.stringify(SMOKE) })
  await ready('Haze')
  await press('Open Mine')
  await ready('Mine')
  expect([JSON.parse((await save()).bytes).props.seed, await titles()]).toEqual([4, ['Haze', 'Mine']])
})

test('a costly link or file opens paused and asks, on the next visit too', async () => {
  const { page, url, byRole, press, ready, titles, kept, shelf, drop } = await newDesigner(SMALL)
  const costly = (name, props, ...children) => ({ ...START, props: { name, ...props }, children })
  const texts = { type: 'Target', props: { shapes: Array.from({ length: 32 }, () => ({ text: 'a' })) } }
  const galaxy = costly('Galaxy', { count: 2 ** 24 }, { type: 'NBody' })
  const pile = costly('Pile', { count: 8, prewarm: 60 }, { type: 'ParticleCollisions', props: { substeps: 64 } })
  const expectAsked = async (name, reason) => {
    expect(await byRole('alertdialog', `${name} is paused`).textContent()).toContain(reason)
    expect(await page.locator('.rc-simulation').count()).toBe(0)
  }
  await page.goto(await presetToLink(galaxy, url))
  await expectAsked('Galaxy', 'for each frame')
  await expect.poll(kept).toEqual(galaxy)
  await page.reload()
  await expectAsked('Galaxy', 'for each frame')
  await drop({ 'words.json': JSON.stringify(costly('Words', {}, ...Array.from({ length: 256 }, () => texts))) })
  await expectAsked('Words', 'MB of memory')
  await page.goto(await presetToLink(pile, url))
  await expectAsked('Pile', 'to start')
  await press('Run a lighter copy')
  await ready('Pile, lighter')
  expect(await titles()).toEqual(['Pile, lighter', 'Pile', 'Words', 'Galaxy'])
  expect((await shelf()).map(({ preset }) => preset)).toContain(JSON.stringify(pile))
})
