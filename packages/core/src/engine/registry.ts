import { createStore } from 'zustand/vanilla'
import type { StoreApi } from 'zustand/vanilla'
import type { Renderer } from '../backends/backend.js'

/** What is running on each renderer, in the order that it started. */
export class Registry<Item> {
  readonly #stores = new WeakMap<Renderer, StoreApi<readonly Item[]>>()

  of(renderer: Renderer): StoreApi<readonly Item[]> {
    const store = this.#stores.get(renderer) ?? createStore<readonly Item[]>(() => [])
    this.#stores.set(renderer, store)
    return store
  }

  enter(renderer: Renderer, item: Item): void {
    this.of(renderer).setState((all) => [...all, item], true)
  }

  leave(renderer: Renderer, item: Item): void {
    this.of(renderer).setState((all) => all.filter((each) => each !== item), true)
  }
}
