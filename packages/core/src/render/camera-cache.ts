import { getOrCreate } from '../validation/memo.js'

/** After so many tasks that asked only for others, an entry is freed. */
const MAX_AGE = 3

/** Memory for each camera and size. That of a camera or a size that has gone is freed. */
export class CameraCache<Value extends { dispose(): void }> {
  readonly #entries = new Map<string, { readonly value: Value; age: number }>()
  readonly #onTaskEnd: ((value: Value) => void) | undefined
  #isAging = false

  /** `onTaskEnd` gets each value after a task that has used the cache. */
  constructor(onTaskEnd?: (value: Value) => void) {
    this.#onTaskEnd = onTaskEnd
  }

  get(key: readonly unknown[], create: () => Value): Value {
    const entry = getOrCreate(this.#entries, key.join(), () => ({ value: create(), age: 0 }))
    entry.age = 0
    if (!this.#isAging) queueMicrotask(() => this.#age())
    this.#isAging = true
    return entry.value
  }

  dispose(): void {
    for (const { value } of this.#entries.values()) value.dispose()
    this.#entries.clear()
  }

  #age(): void {
    this.#isAging = false
    for (const [key, entry] of this.#entries) {
      this.#onTaskEnd?.(entry.value)
      if (entry.age++ < MAX_AGE) continue
      entry.value.dispose()
      this.#entries.delete(key)
    }
  }
}
