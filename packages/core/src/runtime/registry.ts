import { createStore } from 'zustand/vanilla'
import type { StoreApi } from 'zustand/vanilla'
import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import type { Simulation } from './simulation.js'

type Roster = StoreApi<readonly Simulation[]>

/** The simulations that are running on one renderer. */
export class SimulationRegistry {
  readonly store: Roster = createStore<readonly Simulation[]>(() => [])
}

/** A store of the simulations that are running on a renderer, in the order that they started. */
export const simulationsOf = (renderer: Renderer): Omit<Roster, 'setState'> =>
  gpuContextOf(renderer).service(SimulationRegistry).store
