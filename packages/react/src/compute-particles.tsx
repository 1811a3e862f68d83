import { lazy, type ReactNode, Suspense } from 'react'
import { ParticleSimulation } from 'r3f-compute/core'
import type { ParticleEvents, ParticleSettings, ParticlesHandle } from 'r3f-compute/core'
import type { ParticlePointerProps } from './pointer-props.js'
import { type RootProps, SimulationRoot } from './simulation-root.js'

export type ComputeParticlesProps = Omit<
  RootProps<ParticleSettings, ParticlesHandle, ParticleEvents>,
  keyof ParticlePointerProps
> &
  ParticlePointerProps

const PointerEvents = /* @__PURE__ */ lazy(() => import('./pointer-events.js'))

/** A pool of particles on the GPU. Its children say how they are born, move and look. */
export function ComputeParticles(all: ComputeParticlesProps): ReactNode {
  const { onThrottle, pickRadius, ...props } = all
  const isPicked = pickRadius !== undefined
  // Fiber cannot see the particles, so it would call every click on one a miss.
  if (isPicked) props.onPointerMissed = undefined
  const children = (
    <>
      {props.children}
      <Suspense>{isPicked && <PointerEvents {...all} />}</Suspense>
    </>
  )
  return (
    <SimulationRoot
      create={(renderer) => new ParticleSimulation(renderer)}
      props={{ ...props, children }}
      events={{ onThrottle }}
    />
  )
}
