import { useThree } from '@react-three/fiber'
import type { ThreeElements } from '@react-three/fiber'
import { useEffect, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import { ParticleSimulation } from 'r3f-compute/core'
import type { ParticleSettings, ParticlesHandle, SimulationEvents } from 'r3f-compute/core'
import { SimulationContext } from './context.js'
import type { SimulationScope } from './context.js'
import { isGroupProp, splitProps, useProps } from './use-props.js'
import { useStepFrame } from './use-step-frame.js'

type Events = Omit<SimulationEvents, 'onInvalidate'>

export interface ComputeParticlesProps
  extends Omit<ThreeElements['group'], 'ref' | 'args' | keyof ParticleSettings>, Partial<ParticleSettings>, Events {
  ref?: Ref<ParticlesHandle>
}

/** It is the first child, because effects run children first, and the other children's may already use the handle. */
function Configure({
  scope,
  settings,
  events,
}: {
  scope: SimulationScope
  settings: Record<string, unknown>
  events: SimulationEvents
}): null {
  const camera = useThree((state) => state.camera)
  useLayoutEffect(() => void Object.assign(scope.simulation.events, events))
  useLayoutEffect(() => void Object.assign(scope.simulation, { camera }), [scope, camera])
  useProps(scope.simulation, settings, scope.report)
  return null
}

/** Runs a simulation while it is mounted. Effects that React replays, and Suspense fallbacks, do not restart it. */
function useLifetime(simulation: ParticleSimulation): void {
  const mounted = useRef<ParticleSimulation | null>(null)
  useEffect(() => {
    mounted.current = simulation
    simulation.start()
    return () => {
      mounted.current = null
      queueMicrotask(() => {
        if (mounted.current !== simulation) simulation.dispose()
      })
    }
  }, [simulation])
}

/** A pool of particles on the GPU. Its children say how they are born, move and look. */
export function ComputeParticles({
  ref,
  children,
  onReady,
  onStep,
  onError,
  ...props
}: ComputeParticlesProps): ReactNode {
  const renderer = useThree((state) => state.gl)
  const invalidate = useThree((state) => state.invalidate)
  const [failure, setFailure] = useState<{ error: Error } | null>(null)
  const [scope] = useState((): SimulationScope => {
    const simulation = new ParticleSimulation(renderer)
    return {
      simulation,
      report: (error) => simulation.events.onError?.(error instanceof Error ? error : new Error(String(error))),
    }
  })
  const { simulation } = scope

  useLifetime(simulation)
  useImperativeHandle(ref, () => simulation, [simulation])
  useStepFrame((delta) => simulation.advance(delta))
  if (failure) throw failure.error

  const [settings, group] = splitProps(props, (key) => key === 'name' || !isGroupProp(simulation.object, key))
  const escalate = (error: Error): void => setFailure((first) => first ?? { error })
  const events = { onReady, onStep, onError: onError ?? escalate, onInvalidate: () => invalidate() }
  return (
    <primitive object={simulation.object} {...group}>
      <Configure scope={scope} settings={settings} events={events} />
      <SimulationContext value={scope}>{children}</SimulationContext>
    </primitive>
  )
}
