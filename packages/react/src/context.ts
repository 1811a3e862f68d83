import { createContext, useContext } from 'react'
import type { ParticleSimulation, ParticlesHandle } from 'r3f-compute/core'

export interface SimulationScope {
  readonly simulation: ParticleSimulation
  /** Sends an error to the simulation's `onError`, or else to the nearest error boundary. */
  readonly report: (error: unknown) => void
}

export const SimulationContext = /* @__PURE__ */ createContext<SimulationScope | null>(null)

export function useScope(user: string): SimulationScope {
  const scope = useContext(SimulationContext)
  if (!scope) throw new Error(`${user} must be inside <ComputeParticles>.`)
  return scope
}

/** The handle of the simulation that this component is inside. */
export function useSimulation(): ParticlesHandle {
  return useScope('A component that calls useSimulation()').simulation
}
