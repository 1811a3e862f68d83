declare module '*.css'

declare module 'virtual:samples' {
  const snippets: Readonly<Record<string, import('./workbench/snippet.js').Snippet>>
  export default snippets
}
