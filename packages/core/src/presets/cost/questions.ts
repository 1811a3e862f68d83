// Where a costly preset waits for an answer. A `<Preset>` asks, and a panel in the same canvas shows the question.
import { createStore, type StoreApi } from 'zustand/vanilla'
import { getOrCreate } from '../../validation/memo.js'
import type { PresetData } from '../format.js'
import type { Library } from '../library.js'
import type { Cost } from './estimate.js'

export interface CostQuestion {
  readonly preset: PresetData
  readonly library: Library
  readonly cost: Cost
  /** Takes the preset itself, or a lighter copy. */
  run(preset: PresetData): void
  /** Without it, the question stays until its preset goes. */
  decline?(this: void): void
}

interface Questions {
  readonly panels: number
  /** The newest is last. */
  readonly waiting: readonly CostQuestion[]
}

const stores = /* @__PURE__ */ new WeakMap<object, StoreApi<Questions>>()

export const costQuestionsOf = (renderer: object): StoreApi<Questions> =>
  getOrCreate(stores, renderer, () => createStore<Questions>(() => ({ panels: 0, waiting: [] })))

/** Returns a function that withdraws the question. */
export function askAboutCost(renderer: object, question: CostQuestion): () => void {
  const { setState } = costQuestionsOf(renderer)
  setState(({ waiting }) => ({ waiting: [...waiting, question] }))
  return () => setState(({ waiting }) => ({ waiting: waiting.filter((each) => each !== question) }))
}
