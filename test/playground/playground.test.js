import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { presetToLink } from 'r3f-compute/core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { brightPixels, serveBuilt, withPage } from '../harness/page.js'

const scratch = mkdtempSync(join(tmpdir(), 'r3f-compute-playground-'))
let site
beforeAll(async () => (site = await serveBuilt('apps/playground', '--outDir')))
afterAll(async () => {
  await site?.close()
  rmSync(scratch, { recursive: true })
})

const START = {
  version: 1,
  type: 'ComputeParticles',
  props: { name: 'Mine', count: 2000, prewarm: 2 },
  children: [
    { type: 'Emitter', props: { position: [-1, -1, 0] } },
    { type: 'Attractor', props: { strength: 1 } },
    { type: 'Sprites', props: { size: 0.05, color: ['#ff0000', '#0000ff'] } },
  ],
}
const WAIT = { timeout: 60_000 }

function designerAt(page) {
  const byRole = (role, name) => page.getByRole(role, { name, exact: true })
  /** The preset that a reload would open. */
  const kept = () =>
    page.evaluate(() => JSON.parse(localStorage[`r3f-compute:work:${localStorage['r3f-compute:open']}`]))
  return {
    byRole,
    kept,
    press: (name) => byRole('button', name).click(),
    propsOf: (index) => async () => (await kept()).children[index].props,
    /** From the middle of an element. */
    drag: async (locator, right, down) => {
      await locator.hover()
      const { x, y, width, height } = await locator.boundingBox()
      await page.mouse.down()
      await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 4 })
      await page.mouse.up()
    },
    save: async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), byRole('button', 'Save').click()])
      const path = join(scratch, download.suggestedFilename())
      await download.saveAs(path)
      return { path, preset: JSON.parse(readFileSync(path, 'utf8')) }
    },
  }
}

test.for(['auto', 'webgl', 'classic'])('a designer drags, undoes, exports, reloads and imports on %s', async (host) => {
  await withPage({ width: 1000, height: 620 }, async (page) => {
    const { byRole, kept, press, propsOf, drag, save } = designerAt(page)
    await page.goto(await presetToLink(START, `${site.url}?host=${host}`))
    const canvas = page.locator('canvas').first()
    await byRole('button', 'Mine').waitFor()
    await expect.poll(() => brightPixels(canvas), WAIT).toBeGreaterThan(1000)
    await press('Pause')

    // The attractor is in the middle of the picture. Picking it opens its folder.
    await drag(canvas, 60, 0)
    await expect.poll(async () => (await propsOf(1)()).position, WAIT).toEqual([expect.closeTo(0.538, 2), 0, 0])
    await drag(byRole('slider', 'Attractor strength'), 25, 0)
    await expect.poll(async () => (await propsOf(1)()).strength, WAIT).toBeGreaterThan(8)
    await page.keyboard.press('Control+z')
    await expect.poll(propsOf(1), WAIT).toMatchObject({ strength: 1, position: [expect.any(Number), 0, 0] })

    await press('Sprites')
    await drag(byRole('slider', 'Sprites color stop 2'), -400, 0)
    await drag(byRole('slider', 'Sprites color stop 2'), 149, 0)
    await byRole('textbox', 'Sprites color stop').fill('#00ff00')
    await page.keyboard.press('Enter')
    await expect
      .poll(async () => (await propsOf(2)()).color.stops, WAIT)
      .toEqual([
        [0, '#ff0000'],
        [0.5, '#00ff00'],
      ])
    const { path, preset } = await save()
    expect([path, await kept()]).toEqual([expect.stringMatching(/Mine\.json$/), preset])

    await page.reload()
    expect((await save()).preset).toEqual(preset)
    await byRole('combobox', 'Module to add').selectOption('Drag')
    await press('Add module')
    await press('Earlier')
    const order = async () => (await kept()).children.map(({ type }) => type).join()
    await expect.poll(order, WAIT).toBe('Emitter,Attractor,Drag,Sprites')
    await press('Drag')
    await press('Attractor')
    await press('Remove')
    await expect.poll(order, WAIT).toBe('Emitter,Drag,Sprites')
    await page.locator('input[type=file]').setInputFiles(path)
    await expect.poll(kept, WAIT).toEqual(preset)
    await press('Undo')
    await expect.poll(order, WAIT).toBe('Emitter,Drag,Sprites')
  })
})

test('links, JSX, dropped files, the profiler and damaged work', async () => {
  await withPage({ width: 1000, height: 620 }, async (page) => {
    const { byRole, kept, press, save } = designerAt(page)
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.goto(await presetToLink(START, site.url))
    await byRole('button', 'Mine').waitFor()
    const copied = async (what) => {
      await press(`Copy ${what}`)
      await page.getByText(`Copied the ${what}.`).waitFor()
      return page.evaluate(() => navigator.clipboard.readText())
    }
    expect(await copied('JSX')).toContain('<Attractor strength={1} />')
    const link = await copied('link')

    await press('Profiler')
    await page.getByText(/WebGPU is available.\s+1,\d{3} alive/).waitFor()
    await press('step')
    expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toContain('@compute')
    await page.keyboard.press('Escape')

    const drop = async (preset) => {
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([text], 'dropped.json'))
        return transfer
      }, JSON.stringify(preset))
      await page.locator('canvas').first().dispatchEvent('drop', { dataTransfer })
    }
    await drop({ ...START, children: [{ type: 'Teleport' }] })
    await page.getByText('preset.children[0].type is "Teleport"').waitFor()
    expect((await save()).preset).toEqual(START)
    await drop({ ...START, props: { name: 'Dropped', count: 10 } })
    await expect.poll(kept, WAIT).toMatchObject({ props: { name: 'Dropped' } })
    await byRole('button', 'Dropped').waitFor()

    // A link is new work, beside what was there.
    await page.goto(link)
    await byRole('button', 'Mine').waitFor()
    expect([await kept(), await page.locator('nav li').count()]).toEqual([START, 2])

    // An edit to a piece that another tab has changed leaves that tab's work alone.
    await page.evaluate(
      (text) => (localStorage[`r3f-compute:work:${localStorage['r3f-compute:open']}`] = text),
      JSON.stringify({ ...START, props: { name: 'Theirs' } }),
    )
    await byRole('switch', 'Attractor enabled').click()
    await expect
      .poll(() => page.locator('nav li').allTextContents(), WAIT)
      .toEqual(['Mine', 'Dropped', 'Theirs'].map((name) => expect.stringContaining(name)))

    const newer = JSON.stringify({ ...START, version: 99 })
    await page.evaluate((text) => (localStorage[`r3f-compute:work:${localStorage['r3f-compute:open']}`] = text), newer)
    await page.reload()
    await page.getByText('preset.version is 99').waitFor()
    expect(await kept()).toEqual(JSON.parse(newer))
  })
})

test.for(['auto', 'webgl', 'classic'])(
  "under default-src 'self' the panel is styled on %s, and nothing is blocked",
  async (host) => {
    await withPage({ width: 1000, height: 620 }, async (page) => {
      await page.route(
        ({ pathname }) => pathname === '/',
        async (route) => {
          const response = await route.fetch()
          await route.fulfill({
            response,
            headers: { ...response.headers(), 'content-security-policy': "default-src 'self'" },
          })
        },
      )
      await page.goto(await presetToLink(START, `${site.url}?host=${host}`))
      await page.getByRole('button', { name: 'Mine', exact: true }).waitFor()
      const background = await page.locator('.tp-rotv').evaluate((pane) => getComputedStyle(pane).backgroundColor)
      expect(background).toBe('rgb(20, 22, 31)')
      await expect.poll(() => brightPixels(page.locator('canvas').first()), WAIT).toBeGreaterThan(1000)
    })
  },
)

test('every gallery preset draws', { timeout: 900_000 }, async () => {
  await withPage({ width: 900, height: 300 }, async (page) => {
    await page.goto(site.url)
    await page.getByRole('button', { name: 'No gizmos' }).click()
    const tiles = await page.locator('.gallery button').all()
    expect(tiles.length).toBeGreaterThan(5)
    for (const tile of tiles) {
      await tile.click()
      const name = (await tile.textContent()).trim()
      await page.locator('aside').getByRole('button', { name, exact: true }).waitFor()
      await expect
        .poll(() => brightPixels(page.locator('canvas').first()), { ...WAIT, message: name })
        .toBeGreaterThan(300)
      expect(await page.getByRole('alert').count()).toBe(0)
    }
  })
})
