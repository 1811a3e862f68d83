// Compiles the packages into dist.
import { execSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'

rmSync('dist', { recursive: true, force: true })
execSync('tsc -p packages/tsconfig.json', { stdio: 'inherit' })

// The tests check the built-in modules' definitions, so an app that defines none of its own need not ship the checks.
const folder = 'dist/core/src/modules'
for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.js'))) {
  const file = join(folder, name)
  const code = readFileSync(file, 'utf8')
  if (!code.includes('*/ defineModule(')) continue
  const define = relative(dirname(file), 'dist/core/src/module/define.js').replaceAll('\\', '/')
  const complete = code.includes('emission: {') ? 'completeEmitter' : 'completeModule'
  writeFileSync(file, `import { ${complete} } from '${define}';\n${code.replaceAll('defineModule(', `${complete}(`)}`)
}
