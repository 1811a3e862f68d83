import { createContext, useContext, useMemo } from 'react'
import { particleNodes } from 'r3f-compute/core'
import type { ParticleNodes, ParticleSimulation, ParticlesHandle } from 'r3f-compute/core'
import type { Node } from 'three/webgpu'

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

/** The particle at `index`, by default that of the instance being drawn, as nodes for a material of your own. */
export function useParticleNodes(index?: Node<'uint'>): ParticleNodes {
  const { simulation } = useScope('A component that calls useParticleNodes()')
  return useMemo(() => particleNodes(simulation, index), [simulation, index])
}
