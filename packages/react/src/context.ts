import { createContext, useContext, useMemo } from 'react'
import { particleNodes } from 'r3f-compute/core'
import type { ModuleDefinition, ParticleNodes, Simulation, ParticlesHandle } from 'r3f-compute/core'
import type { Node } from 'three/webgpu'
import { domainsOf } from '../../core/src/internal.js'
import type { HiddenModules } from './hidden-modules.js'

export interface SimulationScope {
  readonly simulation: Simulation
  /** Sends an error to the simulation's `onError`, or else to the nearest error boundary. */
  readonly report: (error: unknown) => void
  readonly hidden: HiddenModules
}

export const SimulationContext = /* @__PURE__ */ createContext<SimulationScope | null>(null)

/** The simulation that a module is inside. */
export function useScope(definition: ModuleDefinition): SimulationScope {
  const scope = useContext(SimulationContext)
  if (!scope) throw new Error(`<${definition.name}> must be inside <${domainsOf(definition).join('> or <')}>.`)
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

/** The particle whose id is `index`, by default that of the instance being drawn, as nodes for a material of your own. */
export function useParticleNodes(index?: Node<'uint'>): ParticleNodes {
  const simulation = useParticles('useParticleNodes')
  return useMemo(() => particleNodes(simulation, index), [simulation, index])
}
