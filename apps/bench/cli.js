// Bundles the benchmark into dist/bench.mjs, which needs only the `webgpu` package beside it, and runs it.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { build } from 'rolldown'
import { findBrowser, softwareVulkan } from '../../scripts/browser.js'
import { sourceAlias } from '../../scripts/source-alias.js'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const root = here('../..')
const bundle = here('dist/bench.mjs')
// The bundle checks the options that are its own.
const { values: options, tokens } = parseArgs({
  options: { against: { type: 'string' }, 'bundle-only': { type: 'boolean' } },
  strict: false,
  tokens: true,
})

/** Both halves of the benchmark, on the library whose `packages` folder is in `tree`. */
async function buildOn(tree, name) {
  const alias = Object.fromEntries(
    Object.entries(sourceAlias).map(([entry, source]) => [entry, join(tree, relative(root, source))]),
  )
  const script = async (input, platform) => {
    const { output } = await build({
      input: here(input),
      platform,
      external: ['webgpu'],
      resolve: { alias, mainFields: ['module', 'main'] },
      // The paths in tsconfig.json would win over the aliases, and lead every build to the working tree.
      tsconfig: false,
      shimMissingExports: tree !== root,
      transform: { define: { 'process.env.NODE_ENV': '"production"' } },
      checks: { moduleLevelDirective: false },
      write: false,
      output: { codeSplitting: false },
    })
    const [{ code, moduleIds }] = output
    if (!moduleIds.some((id) => !relative(join(tree, 'packages'), id).startsWith('..')))
      throw new Error(`${input} does not use the library in ${tree}.`)
    return gzipSync(code).toString('base64')
  }
  return {
    name,
    webgpu: await script('src/webgpu/worker.ts', 'node'),
    webgl: await script('src/webgl/page.ts', 'browser'),
    // Earlier revisions have no instances.
    scenes: tree === root ? await script('src/scenes/page.tsx', 'browser') : '',
    liquids: tree === root ? await script('src/scenes/liquids-page.ts', 'browser') : '',
    graphs: tree === root ? await script('src/scenes/graphs-page.ts', 'browser') : '',
  }
}

async function buildOnRevision(revision) {
  const found = spawnSync('git', ['rev-parse', '--verify', '--short', `${revision}^{commit}`], { cwd: root })
  if (found.status !== 0) throw new Error(`--against takes a git revision, got ${revision}.`)
  const commit = String(found.stdout).trim()
  const archive = execFileSync('git', ['archive', commit, 'packages'], { cwd: root, maxBuffer: Infinity })
  // Inside the repository, so that it finds the same three and React.
  const tree = here(`dist/${commit}`)
  mkdirSync(tree, { recursive: true })
  try {
    execFileSync('tar', ['-xf', '-'], { cwd: tree, input: archive })
    return await buildOn(tree, commit)
  } finally {
    rmSync(tree, { recursive: true })
  }
}

const baseline = options.against === undefined ? null : await buildOnRevision(options.against)
await build({
  input: here('src/main.ts'),
  platform: 'node',
  transform: { define: { BUILDS: JSON.stringify({ current: await buildOn(root, 'current'), baseline }) } },
  output: { file: bundle },
})

if (!options['bundle-only']) {
  const own = tokens
    .filter(({ name }) => name === 'against')
    .flatMap(({ index, inlineValue }) => (inlineValue ? [index] : [index, index + 1]))
  const args = process.argv.slice(2).filter((_, i) => !own.includes(i))
  const env = { ...(options.software && softwareVulkan()), ...process.env, CHROME_PATH: findBrowser() }
  process.exitCode = spawnSync(process.execPath, [bundle, ...args], { env, stdio: 'inherit' }).status ?? 1
}
