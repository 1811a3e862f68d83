import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './shell.js'

/** Every TypeScript sample in the docs, as a file name and its code. */
export function docSamples() {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'))
  return ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    Array.from(readFileSync(join(root, page), 'utf8').matchAll(/```tsx?\r?\n(.*?)```/gs), ([, code], i) => [
      `${page.replaceAll('/', '-')}-${i}.tsx`,
      code,
    ]),
  )
}

/** Serves `virtual:doc-samples`: a list of `{ name, code, load }`. */
export function docSamplesPlugin() {
  const folder = join(root, 'test/doc-samples/').replaceAll('\\', '/')
  const samples = new Map(docSamples())
  const entry = ([name, code]) =>
    `{ ...${JSON.stringify({ name, code })}, load: () => import(${JSON.stringify(folder + name)}) }`
  return {
    name: 'doc-samples',
    resolveId(id) {
      if (id === 'virtual:doc-samples') return id
      return id.includes('/doc-samples/') ? folder + id.split('/').at(-1) : undefined
    },
    load: (id) =>
      id === 'virtual:doc-samples'
        ? `export default [${[...samples].map(entry).join()}]`
        : samples.get(id.replace(folder, '')),
  }
}
