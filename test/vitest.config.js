import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { findBrowser, SOFTWARE_GPU } from '../scripts/browser.js'
import { sourceAlias } from '../scripts/source-alias.js'

const launchOptions = { executablePath: findBrowser(), args: SOFTWARE_GPU }

export default defineConfig({
  resolve: { alias: sourceAlias },
  // A dependency that Vite only discovers during the run reloads the page under the tests.
  optimizeDeps: {
    entries: ['browser/*.test.jsx'],
    include: ['react/jsx-dev-runtime', 'react/jsx-runtime'],
  },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['unit/*.test.{js,jsx}'], testTimeout: 60_000 } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['browser/*.test.jsx'],
          setupFiles: ['harness/setup.js'],
          testTimeout: 180_000,
          expect: { poll: { timeout: 20_000 } },
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions }),
            instances: [{ browser: 'chromium' }],
            viewport: { width: 900, height: 700 },
          },
        },
      },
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
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
})
