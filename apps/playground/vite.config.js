import { sourceAlias } from '../../scripts/source-alias.js'

export default {
  // It works from any folder of any static host.
  base: './',
  publicDir: '../../stories/public',
  resolve: { alias: sourceAlias },
  build: {
    // A content security policy would block pictures that are inlined as data.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
}
