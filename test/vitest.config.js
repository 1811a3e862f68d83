import { readdirSync, readFileSync } from 'node:fs'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { findBrowser, SOFTWARE_GPU } from '../scripts/browser.js'
import { sourceAlias } from '../scripts/source-alias.js'
import { docSamplesPlugin } from './harness/doc-samples.js'

const launchOptions = { executablePath: findBrowser(), args: SOFTWARE_GPU }

const WEBGL = ['WebGPURenderer on WebGL', 'WebGLRenderer']

/** The files of some folders that have tests for these hosts. Those that choose their own hosts go with WebGPU. */
const filesFor = (hosts, folders) =>
  folders
    .flatMap((folder) => readdirSync(new URL(folder, import.meta.url)).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith('.test.jsx'))
    .filter(
      (file) =>
        hosts.includes('WebGPU') || readFileSync(new URL(file, import.meta.url), 'utf8').includes('onEveryHost('),
    )

/** A browser has one thread for all of its GPU work, so each core gets a browser, with one page for all of its files. */
const inChromium = (name, groupOrder, hosts, folders) => ({
  extends: true,
  test: {
    name,
    include: filesFor(hosts, folders),
    provide: { hosts, records: Boolean(process.env.RECORD) },
    setupFiles: ['harness/setup.js'],
    testTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 1,
    isolate: false,
    sequence: { groupOrder },
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium', name: `${name} in Chromium` }],
      viewport: { width: 900, height: 700 },
    },
  },
})

export default defineConfig({
  resolve: { alias: sourceAlias },
  plugins: [docSamplesPlugin()],
  publicDir: '../stories/public',
  // A dependency that Vite only discovers during the run reloads the page under the tests.
  optimizeDeps: {
    entries: ['{browser,long,profiles}/*.test.jsx', '../stories/src/**/*.stories.tsx'],
    include: ['react/jsx-dev-runtime', 'react/jsx-runtime'],
  },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['unit/*.test.{js,jsx}'], testTimeout: 60_000 } },
      inChromium('webgpu', 1, ['WebGPU'], ['browser']),
      inChromium('webgl', 1, WEBGL, ['browser']),
      inChromium('long-webgpu', 2, ['WebGPU'], ['long']),
      inChromium('long-webgl', 2, WEBGL, ['long']),
      inChromium('compatibility', 3, ['WebGPU compatibility'], ['browser', 'long']),
      inChromium('strictest-webgpu', 3, ['WebGPU compatibility'], ['profiles']),
      inChromium('strictest-webgl', 3, WEBGL, ['profiles']),
      { test: { name: 'browsers', include: ['browsers/*.test.js'], sequence: { groupOrder: 4 } } },
      {
        extends: true,
        test: {
          name: 'apps',
          include: ['install/*.test.js', 'playground/*.test.js', 'storybook/*.test.js'],
          globalSetup: ['harness/pack.js'],
          maxWorkers: 2,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 20_000 } },
          sequence: { groupOrder: 5 },
        },
      },
    ],
  },
})
