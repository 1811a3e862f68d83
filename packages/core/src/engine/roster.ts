import type { StoreApi } from 'zustand/vanilla'
import { createStore } from 'zustand/vanilla'
import type { Renderer } from '../backends/backend.js'
import type { Simulation } from './simulation.js'

type Roster = StoreApi<readonly Simulation[]>

const rosters = /* @__PURE__ */ new WeakMap<Renderer, Roster>()

export function rosterOf(renderer: Renderer): Roster {
  const roster = rosters.get(renderer) ?? createStore<readonly Simulation[]>(() => [])
  rosters.set(renderer, roster)
  return roster
}

/** A store of the simulations that are running on a renderer, in the order that they started. */
export const simulationsOf: (renderer: Renderer) => Omit<Roster, 'setState'> = rosterOf
