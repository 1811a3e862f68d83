import { useContext } from 'react'
import type { ClockedSettings, SimulationState, SimulationStore } from 'r3f-compute/core'
import { createStore, useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { SimulationContext } from './context.js'

interface HasStore<Settings> {
  readonly store: SimulationStore<Settings>
}

const NO_STORE = /* @__PURE__ */ createStore(() => null)

/**
 * Subscribes to a simulation's store, inside the canvas or out. It renders again when the selection changes, by a shallow
 * comparison. The handle defaults to the simulation around the component; while it is `null`, the result is `undefined`.
 */
export function useSimulationState<Selected, Settings = ClockedSettings>(
  selector: (state: SimulationState<Settings>) => Selected,
  handle?: HasStore<Settings>,
): Selected
export function useSimulationState<Selected, Settings = ClockedSettings>(
  selector: (state: SimulationState<Settings>) => Selected,
  handle: HasStore<Settings> | null,
): Selected | undefined
export function useSimulationState(
  selector: (state: SimulationState<ClockedSettings>) => unknown,
  handle?: HasStore<ClockedSettings> | null,
): unknown {
  const enclosing = useContext(SimulationContext)?.simulation
  if (handle === undefined && !enclosing)
    throw new Error('useSimulationState() needs a handle, or to be inside <ComputeParticles> or <ComputeField>.')
  const store = (handle === undefined ? enclosing : handle)?.store ?? NO_STORE
  const select = useShallow((state: SimulationState<ClockedSettings> | null) => (state ? selector(state) : undefined))
  return useStore(store, select)
}
