// Cuts each story and each sample out of its file, with all that it needs, so that its code can be shown whole.
import { fileURLToPath } from 'node:url'
import type { ESTree, Plugin } from 'vite'
import type { Import, Snippet } from '../../src/workbench/snippet.js'
import { type Declaration, SourceFile } from './source-file.js'

const SAMPLES = 'virtual:samples'

class Gatherer {
  readonly #open: (path: string) => SourceFile
  readonly #imports: Import[] = []
  readonly #declarations: string[] = []
  readonly #seen = new Set<Declaration>()

  constructor(open: (path: string) => SourceFile) {
    this.#open = open
  }

  snippet(file: SourceFile, node: ESTree.Node): Snippet {
    const body = this.#print(file, node)
    return { imports: this.#imports, declarations: this.#declarations, body }
  }

  #print(file: SourceFile, node: ESTree.Node): string {
    return file.print(node, (name) => this.#take(file, name))
  }

  #take(file: SourceFile, name: string): void {
    const [imported, declaration] = [file.imports.get(name), file.declarations.get(name)]
    const path = imported && file.resolve(imported.from)
    if (path) this.#take(this.#open(path), imported.name)
    else if (imported) this.#imports.push(imported)
    else if (declaration && !this.#seen.has(declaration)) {
      this.#seen.add(declaration)
      // What it needs comes before it.
      const text = this.#print(file, declaration.node)
      this.#declarations.push(declaration.comment + text)
    }
  }
}

/** What a story's `render` returns. */
function jsxOf({ node }: Declaration): ESTree.Node {
  const story = node.type === 'VariableDeclaration' ? node.declarations[0]!.init : null
  const render = (story?.type === 'ObjectExpression' ? story.properties : []).find(
    (each) => each.type === 'Property' && Reflect.get(each.key, 'name') === 'render',
  )
  const arrow = render?.type === 'Property' && render.value.type === 'ArrowFunctionExpression' ? render.value : null
  if (!arrow?.expression || arrow.params.some((param) => Reflect.get(param, 'name') !== 'args'))
    throw new Error('Write each story as { render: (args) => <JSX /> }, so that its code can be shown.')
  return arrow.body.type === 'ParenthesizedExpression' ? arrow.body.expression : arrow.body
}

/** Gives each story `parameters.snippet`, and serves `virtual:samples`: the snippet of each sample, by name. */
export function snippetsPlugin(): Plugin {
  return {
    name: 'snippets',
    enforce: 'pre',
    resolveId: (id) => (id === SAMPLES ? `\0${id}` : null),
    load: (id) => (id === `\0${SAMPLES}` ? '' : null),
    transform(code, path) {
      const isSamples = path === `\0${SAMPLES}`
      if (!isSamples && !path.endsWith('.stories.tsx')) return null
      const files = new Map<string, SourceFile>()
      const open = (each: string): SourceFile => {
        this.addWatchFile(each)
        return files.get(each) ?? files.set(each, new SourceFile(each)).get(each)!
      }
      const file = open(isSamples ? fileURLToPath(new URL('../../src/samples.ts', import.meta.url)) : path)
      const snippetOf = (name: string, part: (declaration: Declaration) => ESTree.Node): Snippet =>
        new Gatherer(open).snippet(file, part(file.declarations.get(name)!))
      if (isSamples) {
        const all = file.exports.map((name) => [name, snippetOf(name, ({ node }) => node)])
        return { code: `export default ${JSON.stringify(Object.fromEntries(all))}`, map: null }
      }
      const added = file.exports.map(
        (name) => `;${name}.parameters = { ...${name}.parameters, snippet: ${JSON.stringify(snippetOf(name, jsxOf))} }`,
      )
      return { code: [code, ...added].join('\n'), map: null }
    },
  }
}
