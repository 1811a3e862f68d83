import { createContext, useContext, useMemo } from 'react'
import { particleNodes } from 'r3f-compute/core'
import type { ParticleNodes, Simulation, ParticlesHandle } from 'r3f-compute/core'
import type { Node } from 'three/webgpu'

export interface SimulationScope {
  readonly simulation: Simulation
  /** Sends an error to the simulation's `onError`, or else to the nearest error boundary. */
  readonly report: (error: unknown) => void
}

export const SimulationContext = /* @__PURE__ */ createContext<SimulationScope | null>(null)

export function useScope(user: string): SimulationScope {
  const scope = useContext(SimulationContext)
  if (!scope) throw new Error(`${user} must be inside <ComputeParticles>, or <ComputeField> if it is for cells.`)
  return scope
}

function useParticles(hook: string): ParticlesHandle {
  const simulation = useContext(SimulationContext)?.simulation
  if (simulation?.type !== 'ComputeParticles')
    throw new Error(`A component that calls ${hook}() must be inside <ComputeParticles>.`)
  return simulation as unknown as ParticlesHandle
}

/** The handle of the simulation that this component is inside. */
export function useSimulation(): ParticlesHandle {
  return useParticles('useSimulation')
}

/** The particle at `index`, by default that of the instance being drawn, as nodes for a material of your own. */
export function useParticleNodes(index?: Node<'uint'>): ParticleNodes {
  const simulation = useParticles('useParticleNodes')
  return useMemo(() => particleNodes(simulation, index), [simulation, index])
}
