import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'
import { findBrowser, SOFTWARE_GPU } from '../scripts/browser.js'
import { sourceAlias } from '../scripts/source-alias.js'
import { docSamplesPlugin } from './harness/doc-samples.js'

const launchOptions = { executablePath: findBrowser(), args: SOFTWARE_GPU }

const JSX_RUNTIMES = ['react/jsx-dev-runtime', 'react/jsx-runtime']
const ON_OLDEST_THREE = [
  'peers/oldest-three.test.jsx',
  'profiles/families.test.jsx',
  'browser/{three-compat,profiler}.test.jsx',
]

const WEBGL = ['WebGPURenderer on WebGL', 'WebGLRenderer']

/** The files of some folders that have tests for these hosts. Those that choose their own hosts go with WebGPU. */
const filesFor = (hosts, folders) =>
  folders
    .flatMap((folder) => readdirSync(new URL(folder, import.meta.url)).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith('.test.jsx'))
    .filter((file) => {
      const source = readFileSync(new URL(file, import.meta.url), 'utf8')
      if (hosts.includes('WebGPU compatibility') && /ONE_FOR_EACH_BACKEND|THREE_HOSTS/.test(source)) return false
      return hosts.includes('WebGPU') || source.includes('onEveryHost(')
    })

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

const peerPath = (folder, path) =>
  realpathSync(fileURLToPath(new URL(`peers/${folder}/node_modules/${path}`, import.meta.url)))

/** Other versions of the peers. Each set is a package of its own, so that pnpm gives them to nothing else. */
const PEERS = {
  'oldest-three': {
    'three/addons': 'three/examples/jsm',
    'three/examples': 'three/examples',
    'three/tsl': 'three/build/three.tsl.js',
    'three/webgpu': 'three/build/three.webgpu.js',
    three: 'three/build/three.module.js',
  },
  'next-fiber': {
    '@react-three/fiber': '@react-three/fiber/dist/index.mjs',
    'react-dom': 'react-dom',
    react: 'react',
  },
}

const withPeers = (folder, name, hosts, include) => {
  const aliases = Object.entries(PEERS[folder]).map(([id, path]) => [id, peerPath(folder, path)])
  return {
    resolve: { alias: { ...sourceAlias, ...Object.fromEntries(aliases) } },
    optimizeDeps: { entries: include, include: JSX_RUNTIMES },
    test: { ...inChromium(name, 4, hosts, []).test, include },
  }
}

/** The stories take as long as most of the other apps together. Begun last, they would leave a core idle. */
class StoriesFirst extends BaseSequencer {
  async sort(files) {
    const isStories = ({ moduleId }) => Number(moduleId.endsWith('/stories.test.js'))
    return (await super.sort(files)).toSorted((a, b) => isStories(b) - isStories(a))
  }
}

export default defineConfig({
  resolve: { alias: sourceAlias },
  plugins: [docSamplesPlugin()],
  publicDir: '../stories/public',
  // A dependency that Vite only discovers during the run reloads the page under the tests.
  optimizeDeps: {
    entries: [
      '{browser,long,profiles}/*.test.jsx',
      '../stories/src/**/*.stories.tsx',
      '../stories/src/workbench/story-values.ts',
    ],
    include: JSX_RUNTIMES,
  },
  test: {
    sequence: { sequencer: StoriesFirst },
    projects: [
      { extends: true, test: { name: 'unit', include: ['unit/*.test.{js,jsx}'], testTimeout: 60_000 } },
      inChromium('webgpu', 1, ['WebGPU'], ['browser']),
      inChromium('webgl', 1, WEBGL, ['browser']),
      inChromium('long-webgpu', 2, ['WebGPU'], ['long']),
      inChromium('long-webgl', 2, WEBGL, ['long']),
      inChromium('compatibility', 3, ['WebGPU compatibility'], ['browser']),
      inChromium('strictest-webgpu', 3, ['WebGPU compatibility'], ['profiles']),
      inChromium('strictest-webgl', 3, WEBGL, ['profiles']),
      inChromium('long-compatibility', 4, ['WebGPU compatibility'], ['long']),
      withPeers('oldest-three', 'peers-three-webgpu', ['WebGPU'], ON_OLDEST_THREE),
      withPeers('oldest-three', 'peers-three-webgl', WEBGL, ON_OLDEST_THREE),
      withPeers('next-fiber', 'peers-fiber', ['WebGPU', ...WEBGL], ['peers/next-fiber.test.jsx']),
      { test: { name: 'browsers', include: ['browsers/*.test.js'], sequence: { groupOrder: 5 } } },
      {
        extends: true,
        test: {
          name: 'apps',
          include: ['install/*.test.js', 'playground/*.test.js', 'storybook/*.test.js'],
          globalSetup: ['harness/pack.js', 'playground/site.js', 'storybook/site.js'],
          maxWorkers: 2,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 20_000 } },
          sequence: { groupOrder: 6 },
        },
      },
    ],
  },
})
