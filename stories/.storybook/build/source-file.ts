// A TypeScript file's top-level names, and what each of them needs.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type ESTree, parseSync } from 'vite'
import type { Import } from '../../src/workbench/snippet.js'

/** These lighten a story for a software GPU, and on any other give their argument back. */
const SOFTWARE_ONLY = ['budget', 'brightness', 'headStart', 'sideOf']

const isNode = (value: unknown): value is ESTree.Node => typeof value === 'object' && value !== null && 'type' in value

/** Leaves out keys and members, which refer to no name. */
function childrenOf(node: ESTree.Node): ESTree.Node[] {
  const isLabel = (key: string): boolean =>
    node.type === 'JSXAttribute' ? key === 'name' : ['key', 'property'].includes(key) && !Reflect.get(node, 'computed')
  return Object.entries(node).flatMap(([key, value]) => (isLabel(key) ? [] : [value].flat().filter(isNode)))
}

function boundBy(pattern: ESTree.Node): string[] {
  if (pattern.type === 'Identifier') return [pattern.name]
  return childrenOf(pattern).flatMap(boundBy)
}

export interface Declaration {
  readonly node: ESTree.Node
  readonly comment: string
}

export class SourceFile {
  readonly path: string
  readonly imports = new Map<string, Import>()
  readonly declarations = new Map<string, Declaration>()
  readonly exports: string[] = []
  readonly #text: string

  constructor(path: string) {
    this.path = path
    this.#text = readFileSync(path, 'utf8')
    let end = 0
    for (const statement of parseSync(path, this.#text).program.body) {
      if (statement.type === 'ImportDeclaration') this.#import(statement)
      else this.#declare(statement, this.#text.slice(end, statement.start).trimStart())
      end = statement.end
    }
  }

  /** The path of a file of ours that it imports, or `null` for a package. */
  resolve(specifier: string): string | null {
    if (!specifier.startsWith('.')) return null
    const path = join(dirname(this.path), specifier.replace(/\.js$/, '.ts'))
    return existsSync(path) ? path : `${path}x`
  }

  /** A node's source as it is outside Storybook. `onName` is told of each name in it. */
  print(node: ESTree.Node, onName: (name: string) => void): string {
    if (node.type === 'CallExpression' && node.callee.type === 'Identifier' && SOFTWARE_ONLY.includes(node.callee.name))
      return this.print(node.arguments[0]!, onName)
    let [text, end] = ['', node.start]
    if (node.type === 'Identifier' || (node.type === 'JSXIdentifier' && /^[A-Z]/.test(node.name))) {
      onName(node.name)
      ;[text, end] = [this.imports.get(node.name)?.name ?? node.name, node.start + node.name.length]
    }
    for (const child of childrenOf(node).toSorted((a, b) => a.start - b.start)) {
      text += this.#text.slice(end, child.start) + this.print(child, onName)
      end = child.end
    }
    return text + this.#text.slice(end, node.end)
  }

  #import({ specifiers, source, importKind }: ESTree.ImportDeclaration): void {
    for (const each of specifiers) {
      if (each.type !== 'ImportSpecifier' || each.imported.type !== 'Identifier') continue
      const isType = importKind === 'type' || each.importKind === 'type'
      this.imports.set(each.local.name, { from: source.value, name: each.imported.name, isType })
    }
  }

  #declare(statement: ESTree.Node, comment: string): void {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
    const ids =
      node?.type === 'VariableDeclaration' ? node.declarations.map(({ id }) => id) : [Reflect.get(node!, 'id')]
    for (const name of ids.filter(isNode).flatMap(boundBy)) {
      this.declarations.set(name, { node: node!, comment })
      if (node !== statement) this.exports.push(name)
    }
  }
}
