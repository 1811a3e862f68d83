// Bundles the benchmark into dist/bench.mjs, which needs only the `webgpu` package beside it, and runs it.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { findBrowser, softwareVulkan } from '../../scripts/browser.js'
import { sourceAlias } from '../../scripts/source-alias.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const bundle = here('dist/bench.mjs')
const args = process.argv.slice(2)

const options = (define) => ({
  resolve: { alias: sourceAlias, mainFields: ['module', 'main'] },
  transform: { define: { 'process.env.NODE_ENV': '"production"', ...define } },
  checks: { moduleLevelDirective: false },
})
const page = await build({
  ...options(),
  input: here('src/webgl/page.ts'),
  write: false,
  output: { codeSplitting: false },
})
await build({
  ...options({ PAGE_SCRIPT: JSON.stringify(page.output[0].code) }),
  input: here('src/main.ts'),
  platform: 'node',
  external: ['webgpu'],
  output: { file: bundle, codeSplitting: false },
})

if (!args.includes('--bundle-only')) {
  const env = { ...(args.includes('--software') && softwareVulkan()), ...process.env, CHROME_PATH: findBrowser() }
  process.exitCode = spawnSync(process.execPath, [bundle, ...args], { env, stdio: 'inherit' }).status ?? 1
}
