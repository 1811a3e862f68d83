// Pastes what Storybook shows into an empty app that has only the packed package and its peers.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'
import { inject } from 'vitest'
import { appDependencies, manifest } from '../harness/app-dependencies.js'
import { root, run } from '../harness/shell.js'

/** One recipe needs it. */
const RAPIER = '@react-three/rapier'

const main = (name) => `import { createRoot } from 'react-dom/client'
import App from './${name}'
createRoot(document.querySelector('div')!).render(<App />)
`

/** Each file gets a page of its name. `visit` is given the built site's address. */
export async function expectToBuild(files, visit) {
  const app = mkdtempSync(join(tmpdir(), 'r3f-compute-pasted-'))
  const write = (name, text) => writeFileSync(join(app, name), text)
  try {
    const physics = Object.values(files).some((code) => code.includes(RAPIER)) && {
      [RAPIER]: manifest(join(root, 'stories')).dependencies[RAPIER],
    }
    const dependencies = { ...appDependencies(), ...physics }
    write('package.json', JSON.stringify({ private: true, type: 'module', dependencies }))
    cpSync(join(root, 'test/install/app/tsconfig.json'), join(app, 'tsconfig.json'))
    mkdirSync(join(app, 'public'))
    cpSync(join(root, 'stories/public'), join(app, 'public'), { recursive: true })
    for (const [name, code] of Object.entries(files)) {
      write(`${name}.tsx`, code)
      write(`${name}.main.tsx`, main(name))
      write(`${name}.html`, `<!doctype html><div></div><script type="module" src="/${name}.main.tsx"></script>`)
    }
    const input = Object.keys(files).map((name) => `${name}.html`)
    write(
      'vite.config.js',
      `export default ${JSON.stringify({ build: { minify: false, rolldownOptions: { input } } })}`,
    )
    await run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', inject('tarball'))
    await run(app, 'npx', 'tsc', '--noUnusedLocals')
    await run(app, 'npx', 'vite', 'build')
    if (!visit) return
    const server = await preview({ root: app, configFile: false, preview: { host: '127.0.0.1', port: 0 } })
    await visit(server.resolvedUrls.local[0]).finally(() => server.close())
  } finally {
    rmSync(app, { recursive: true })
  }
}
