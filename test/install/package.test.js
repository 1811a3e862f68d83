// What is published: its manifest, its types, its public API and its weight.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor'
import { build } from 'vite'
import { afterAll, expect, inject, onTestFinished, test } from 'vitest'
import { root, run } from '../harness/shell.js'

const scratch = mkdtempSync(join(tmpdir(), 'r3f-compute-package-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))
const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const check = (...args) => run(join(root, 'test'), 'npx', ...args)

test('publint and are-the-types-wrong find nothing', async () => {
  expect(await check('publint', '--strict', inject('tarball'))).toContain('All good')
  await expect(check('attw', '--profile', 'esm-only', inject('tarball'))).resolves.toContain('r3f-compute/controls')
})

test('the public API is as api.md says', async () => {
  // Only what lies inside the package is reported in full.
  const entry = join(root, 'dist/entries.d.ts')
  const lines = Object.entries({ react: '.', core: './core', controls: './controls' }).map(
    ([name, path]) => `import * as ${name} from '../${exports[path].default}'\nexport { ${name} }\n`,
  )
  writeFileSync(entry, lines.join(''))
  onTestFinished(() => rmSync(entry))
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'NodeNext', target: 'ES2023', strict: true, skipLibCheck: true, types: [] },
          files: [entry],
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: 'all',
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
      },
    },
  })
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) })
  const report = readFileSync(join(scratch, 'all.api.md'), 'utf8').replaceAll(/^ *\/\/.*\n/gm, '')
  expect(report).not.toMatch(/\bany\b/)
  // A schema that was not inferred lets a component take any prop.
  expect(report).not.toMatch(/ModuleComponent<\s*(Readonly<Record<string|Schema)/)
  await expect(report).toMatchFileSnapshot(join(root, 'api.md'))
})

/** Builds an app that uses some exports. */
async function appWith(names) {
  const entry = join(scratch, 'entry.js')
  const library = JSON.stringify(join(root, exports['.'].default))
  writeFileSync(entry, `import { ${names} } from ${library}\nwindow.used = [${names}]`)
  const { output } = await build({
    root: scratch,
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: entry, external: /^(react|three|@react-three\/fiber)(\/|$)/ },
    },
  })
  const filesOf = (chunks) =>
    chunks.flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength > 0))
  const loadedWith = (...facades) => {
    const chunks = new Set(facades.map((end) => output.find(({ facadeModuleId }) => facadeModuleId?.endsWith(end))))
    for (const { imports } of chunks)
      for (const chunk of output) if (imports.includes(chunk.fileName)) chunks.add(chunk)
    return [...chunks]
  }
  return { output, filesOf, loadedWith }
}

test('particles with an attractor and sprites stay within their weight, and bring nothing else', async () => {
  const { output, filesOf, loadedWith } = await appWith('Attractor, ComputeParticles, Sprites')
  const weigh = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0)

  const atStart = loadedWith('entry.js')
  const running = ['webgpu/chunk.js', 'webgl/chunk.js', 'webgl/classic-chunk.js'].map((name) =>
    loadedWith('entry.js', name),
  )
  console.log(`Gzipped bytes: ${running.map(weigh).join(', ')} on WebGPU, on WebGL and on the classic renderer.`)
  expect(Math.max(...running.map(weigh))).toBeLessThanOrEqual(50_000)

  const matching = (chunks, pattern) => filesOf(chunks).filter((id) => pattern.test(id))
  expect(matching(atStart, /forces\/attractor/).length).toBe(1)
  expect(
    matching(output, /liquid|matter|links|flatqueue|bvh|tweakpane|controls\/|valibot|presets\/|fields\/|shapes\//),
  ).toEqual([])
  // The sort is a chunk of its own, for <Sprites sort> and modules that look for neighbors.
  expect(matching(running.flat(), /particles\/(neighbors|grid|tree)\/|primitives\/.*(sort|scan)/)).toEqual([])
})

test('liquids and fields load no grid, surface or scatter that they do not use', async () => {
  const { filesOf, loadedWith } = await appWith('ComputeField, ComputeParticles, Liquid, Smoke')
  const files = filesOf(loadedWith('entry.js', 'webgpu/chunk.js', 'advanced/chunk.js', 'neighbor-search.js'))
  expect(files.filter((id) => /solvers\/liquid|fields\/smoke/.test(id))).toHaveLength(2)
  expect(files.filter((id) => /matter|liquid-surface|particles\/grid\/|scatter-add|exchange/.test(id))).toEqual([])
})

test('gravity between all pairs loads no tree, and springs no cloth', async () => {
  const { output, filesOf, loadedWith } = await appWith('ComputeParticles, NBody, Pin, Springs')
  const isTree = (id) => id.includes('particles/tree/')
  expect(
    filesOf(loadedWith('entry.js', 'webgpu/chunk.js', 'advanced/chunk.js', 'neighbor-search.js')).some(isTree),
  ).toBe(false)
  expect(filesOf(output).some(isTree)).toBe(true)
  expect(filesOf(output).filter((id) => /cloth|fabric|rope|flatqueue/.test(id))).toEqual([])
})
