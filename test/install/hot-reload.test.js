// Edits a user's modules under Vite's dev server, with React Fast Refresh.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { createServer } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { sourceAlias } from '../../scripts/source-alias.js'
import { withPage } from '../harness/page.js'
import { root } from '../harness/shell.js'

const app = mkdtempSync(join(tmpdir(), 'r3f-compute-hot-'))
let server
beforeAll(async () => {
  cpSync(join(root, 'test/install/hot'), app, { recursive: true })
  symlinkSync(join(root, 'node_modules'), join(app, 'node_modules'), 'junction')
  server = await createServer({
    root: app,
    configFile: false,
    cacheDir: join(app, '.vite'),
    plugins: [react()],
    resolve: { alias: sourceAlias },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [app, root] } },
  })
  await server.listen()
})
afterAll(async () => {
  await server?.close()
  rmSync(app, { recursive: true, force: true })
})

function edit(file, from, to) {
  const path = join(app, file)
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
}

test('on every host, an edit takes effect, and keeps the particles', async () => {
  await withPage({ width: 100, height: 200 }, async (page) => {
    await page.goto(server.resolvedUrls.local[0])
    const backends = () => page.evaluate(() => window.simulations?.map(({ backend }) => backend).toSorted())
    await expect.poll(backends, { timeout: 120_000 }).toEqual(['webgl', 'webgl', 'webgpu'])
    const step = () =>
      page.evaluate(() =>
        Promise.all(window.simulations.map((each) => each.step().then(async () => [...(await each.read('velocity'))]))),
      )
    const compiles = () => page.evaluate(() => window.simulations.map(({ store }) => store.getState().compiles))
    const onAll = (value) => [value, value, value]
    expect(await step()).toEqual(onAll([2, 0, 1]))

    edit('wind.jsx', 'acceleration.x', 'acceleration.y')
    await expect.poll(compiles).toEqual(onAll(2))
    expect(await step()).toEqual(onAll([2, 2, 2]))

    // A value set through a ref stays too, as long as its component does.
    await page.evaluate(() => {
      for (const { store } of window.simulations) store.getState().modules[0].module.strength = 7
    })
    edit('effect.jsx', 'addAssign(1)', 'addAssign(10)')
    await expect.poll(compiles).toEqual(onAll(3))
    expect(await step()).toEqual(onAll([2, 9, 12]))
  })
})
