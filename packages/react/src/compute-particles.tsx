import type { ReactNode } from 'react'
import { ParticleSimulation } from 'r3f-compute/core'
import type { ParticleEvents, ParticleSettings, ParticlesHandle } from 'r3f-compute/core'
import { SimulationRoot } from './simulation-root.js'
import type { RootProps } from './simulation-root.js'

export type ComputeParticlesProps = RootProps<ParticleSettings, ParticlesHandle, ParticleEvents>

/** A pool of particles on the GPU. Its children say how they are born, move and look. */
export function ComputeParticles({ onThrottle, ...props }: ComputeParticlesProps): ReactNode {
  return (
    <SimulationRoot create={(renderer) => new ParticleSimulation(renderer)} props={props} events={{ onThrottle }} />
  )
}
