// Installs the package as a user would, outside the checkout, and runs it in a plain Vite app.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { preview } from 'vite'
import { afterAll, expect, inject, test } from 'vitest'
import { appDependencies, manifest } from '../harness/app-dependencies.js'
import { docSamples } from '../harness/doc-samples.js'
import { expectClose } from '../harness/numbers.js'
import { brightPixels, pixelsOf, withPage } from '../harness/page.js'
import { root, run } from '../harness/shell.js'

const scratch = mkdtempSync(join(tmpdir(), 'r3f-compute-install-'))

const SOURCES = {
  'npm pack': () => inject('tarball'),
  /** A bare repository of the working tree, so that it holds what a commit would: no built files. */
  async 'a git URL'() {
    const [tree, bare] = [join(scratch, 'tree'), join(scratch, 'r3f-compute.git')]
    const files = (await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0')
    for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(tree, file))
    expect(existsSync(join(tree, 'dist'))).toBe(false)
    await run(tree, 'git', 'init', '--quiet')
    await run(tree, 'git', 'add', '.')
    await run(
      tree,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '--quiet',
      '-m',
      'test',
    )
    await run(scratch, 'git', 'clone', '--quiet', '--bare', tree, bare)
    return `git+${pathToFileURL(bare).href}`
  },
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }))

async function withApp(app, check) {
  const server = await preview({ root: app, configFile: false, preview: { host: '127.0.0.1', port: 0 } })
  try {
    await withPage({ width: 600, height: 200 }, async (page) => {
      await page.goto(server.resolvedUrls.local[0])
      await check(page)
    })
  } finally {
    await server.close()
  }
}

test.each(Object.keys(SOURCES))('installed from %s, it type-checks and draws', async (name) => {
  const app = join(scratch, name.replaceAll(' ', '-'))
  mkdirSync(app)
  cpSync(fileURLToPath(new URL('app', import.meta.url)), app, { recursive: true })
  writeFileSync(
    join(app, 'package.json'),
    JSON.stringify({ private: true, type: 'module', dependencies: appDependencies() }),
  )
  await run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await SOURCES[name]())

  const installed = join(app, 'node_modules/r3f-compute')
  const entry = (path) => readFileSync(join(installed, manifest(installed).exports[path].default), 'utf8')
  expect(entry('.')).toMatch(/^['"]use client['"]/)
  expect(entry('./controls')).toMatch(/^['"]use client['"]/)
  expect(existsSync(join(installed, 'preset.schema.json'))).toBe(true)
  expect(entry('./core')).not.toContain('use client')

  expect(docSamples().length).toBeGreaterThan(5)
  for (const [file, code] of docSamples()) writeFileSync(join(app, file), code)
  cpSync(join(root, 'test/fixtures/preset-v1.tsx'), join(app, 'exported.tsx'))
  await run(app, 'npx', 'tsc')
  await run(app, 'npx', 'vite', 'build')
  // The app imports neither the panel nor presets.
  const bundled = readdirSync(join(app, 'dist/assets')).map((file) =>
    readFileSync(join(app, 'dist/assets', file), 'utf8'),
  )
  expect(
    bundled
      .join()
      .match(/ComputeParticles|rc-panel|tp-rotv|is no known module|strict_object/g)
      .filter((word) => word !== 'ComputeParticles'),
  ).toEqual([])
  await withApp(app, async (page) => {
    await expect
      .poll(() => page.evaluate(() => window.ready?.toSorted()), { timeout: 60_000 })
      .toEqual(['webgl', 'webgpu'])
    for (const canvas of await page.locator('canvas').all())
      await expect.poll(() => brightPixels(canvas), { timeout: 30_000 }).toBeGreaterThan(300)
  })
})

test('the shape, drawing and solver of the guide run from the packed package, on each host', async () => {
  const app = join(scratch, 'npm-pack')
  const html = join(app, 'index.html')
  writeFileSync(html, readFileSync(html, 'utf8').replace('main.tsx', 'outside.tsx'))
  await run(app, 'npx', 'vite', 'build')
  await withApp(app, async (page) => {
    const results = () => page.evaluate(() => window.results ?? {})
    await expect.poll(async () => Object.values(await results()).flat().length, { timeout: 90_000 }).toBe(6)
    const { helix, pair } = await results()
    expectClose(
      helix.map(([x, , z]) => Math.hypot(x, z)),
      0.5,
      1e-3,
    )
    // Each of four rounds halves what is missing from the distance of 0.1.
    expectClose(
      pair.map((position) => position[3] - position[0]),
      0.1 - 0.08 / 16,
      1e-5,
    )
    for (const canvas of await page.locator('canvas').all()) {
      const pixels = async (channel) =>
        pixelsOf(await canvas.screenshot()).filter((pixel) => pixel[channel] > 200 && pixel[1 - channel] < 50).length
      for (const channel of [0, 1]) await expect.poll(() => pixels(channel)).toBeGreaterThan(300)
    }
  })
})
