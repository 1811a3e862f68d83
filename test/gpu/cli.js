// Bundles the numeric browser tests into dist/tests.mjs, which needs only the `webgpu` package beside it, and runs it.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { softwareVulkan } from '../../scripts/browser.js'
import { sourceAlias } from '../../scripts/source-alias.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const STAND_INS = [
  [/^vitest$/, '../harness/standalone-vitest.js'],
  [/^(react-dom\/client|r3f-compute\/controls)$/, 'page.jsx'],
  [/\/hosts\.jsx$/, 'hosts.jsx'],
]
const bundle = here('dist/tests.mjs')
const args = process.argv.slice(2)

await build({
  input: here('main.js'),
  platform: 'node',
  external: ['webgpu'],
  resolve: { alias: sourceAlias, mainFields: ['module', 'main'] },
  transform: { define: { 'process.env.NODE_ENV': '"production"', 'import.meta.env': 'process.env' } },
  checks: { moduleLevelDirective: false },
  plugins: [
    {
      name: 'stand-ins',
      resolveId(id) {
        const standIn = STAND_INS.find(([pattern]) => pattern.test(id))
        return standIn && here(standIn[1])
      },
    },
  ],
  output: { file: bundle, codeSplitting: false, strictExecutionOrder: true },
})

if (!args.includes('--bundle-only')) {
  const env = { ...(args.includes('--software') && softwareVulkan()), ...process.env }
  process.exitCode = spawnSync(process.execPath, [bundle, ...args], { env, stdio: 'inherit' }).status ?? 1
}
