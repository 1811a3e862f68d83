import { sourceAlias } from '../../scripts/source-alias.js'

/** @type {import('@storybook/react-vite').StorybookConfig} */
export default {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.stories.tsx'],
  staticDirs: ['../public'],
  addons: ['@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, interactions: false, backgrounds: false, sidebarOnboardingChecklist: false },
  // Controls come from the modules' schemas.
  typescript: { reactDocgen: false },
  viteFinal: (config) => ({
    ...config,
    resolve: { ...config.resolve, alias: Object.assign({}, config.resolve?.alias, sourceAlias) },
    build: { ...config.build, chunkSizeWarningLimit: 4000 },
  }),
}
