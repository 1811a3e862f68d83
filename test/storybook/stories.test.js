import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { modulesOf } from 'r3f-compute/core'
import { beforeAll, expect, inject, test } from 'vitest'
import { watchContexts, withPage } from '../harness/page.js'
import { expectToBuild } from './paste.js'
import { watchStories } from './watch-stories.js'

const url = String(inject('storybook'))

let entries
beforeAll(async () => {
  entries = Object.values((await (await fetch(`${url}index.json`)).json()).entries)
})

async function openPreview(page, host) {
  await page.addInitScript(watchContexts)
  await page.addInitScript(watchStories)
  await page.goto(`${url}iframe.html?id=kernels--use-kernel&share=${1 / 32}&globals=host:${host}`)
  await page.waitForSelector('canvas')
}

/** Drawing is slow in software, so each WebGL host takes a quarter of the stories, unless STORIES gives a pattern for all hosts. */
function storiesFor(host) {
  const { STORIES } = process.env
  const stories = entries.filter(({ type }) => type === 'story')
  if (STORIES) return stories.filter(({ id }) => id.match(STORIES))
  const own = stories.filter((_, i) => host === 'auto' || host === ['webgl', 'auto', 'classic', 'auto'][i % 4])
  expect(own.length).toBeGreaterThanOrEqual(17)
  return own
}

/** Runs in the page. The code that the story shows, and the controls that cannot reach it. */
function inspectStory() {
  const { id, parameters } = window.__STORYBOOK_PREVIEW__.currentRender.story
  const [sent] = window.__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered')
  const { body } = parameters.snippet
  const [tag] = body.match(/<\w[^<]*\{(\.\.\.)?args\}[^>]*>/) ?? []
  const isCutOff = (key) => (tag ? new RegExp(`\\s${key}[=\\s-]`).test(tag) : !body.includes(`args.${key}`))
  return {
    code: sent.id === id && sent.source,
    hasStage: parameters.stage !== false,
    cutOff: Object.entries(parameters.page?.().props ?? {}).flatMap(([key, { isCodeOnly }]) =>
      !isCodeOnly && isCutOff(key) ? [key] : [],
    ),
  }
}

const apps = {}

// With SCREENSHOTS set to a folder, it keeps a picture of each story.
test.for(['auto', 'webgl', 'classic'])(
  'the stories draw on %s, and leave no context',
  { timeout: 1_800_000 },
  async (host) => {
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
        const { code, hasStage, cutOff } = await page.evaluate(inspectStory)
        expect({ id, cutOff }).toEqual({ id, cutOff: [] })
        if (hasStage) apps[id] = code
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

test('every module has a page, the one without a story of its own too', () => {
  const pages = entries.filter(({ type }) => type === 'docs').map(({ title }) => title.split('/')[1])
  expect(pages).toEqual(expect.arrayContaining([...modulesOf().keys(), 'ComputeParticles', 'ComputeField']))
  expect(entries.map(({ id }) => id)).toContain('components-drag--default')
})

test("each story's code type-checks and builds in an empty app", async () => {
  expect(Object.keys(apps).length).toBeGreaterThan(process.env.STORIES ? 0 : 50)
  await expectToBuild(apps)
})
