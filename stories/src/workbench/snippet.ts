export interface Import {
  readonly from: string
  readonly name: string
  readonly isType: boolean
}

/** A piece of a source file, with the imports and top-level declarations that it needs. */
export interface Snippet {
  readonly imports: readonly Import[]
  readonly declarations: readonly string[]
  readonly body: string
}
