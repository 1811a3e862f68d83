import { getOrCreate } from '../validation/memo.js'

/** The traces of one renderer, by definition. A failed one is forgotten. */
export class TraceCache {
  readonly #known = new WeakMap<object, Map<string, Promise<unknown>>>()

  get<Result>(definition: object, key: string, run: () => Promise<Result>): Promise<Result> {
    const traces = getOrCreate(this.#known, definition, () => new Map())
    if (!traces.has(key)) {
      traces.set(key, run())
      traces.get(key)!.catch(() => traces.delete(key))
    }
    return traces.get(key) as Promise<Result>
  }
}
