import { fileURLToPath } from 'node:url'
import type { StorybookConfig } from '@storybook/react-vite'
import { sourceAlias } from '../../scripts/source-alias.js'
import { generatePages } from './build/generate-pages.js'
import { snippetsPlugin } from './build/snippets-plugin.js'

await generatePages(sourceAlias)

export default {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.mdx', '../src/**/*.stories.tsx'],
  staticDirs: ['../public', { from: '../../docs', to: '/docs' }],
  addons: ['@storybook/addon-docs'],
  // First, so that its tab is.
  managerEntries: (entries = []) => [fileURLToPath(new URL('controls-addon.ts', import.meta.url)), ...entries],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Storybook's own controls know no range, curve or gradient. The workbench has ours.
  features: {
    actions: false,
    backgrounds: false,
    controls: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: { reactDocgen: false },
  viteFinal: (config) => ({
    ...config,
    plugins: [snippetsPlugin(), ...(config.plugins ?? [])],
    resolve: { ...config.resolve, alias: Object.assign({}, config.resolve?.alias, sourceAlias) },
    build: { ...config.build, chunkSizeWarningLimit: 4000 },
  }),
} satisfies StorybookConfig & { managerEntries(entries?: string[]): string[] }
