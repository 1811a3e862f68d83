import { useThree } from '@react-three/fiber'
import type { ThreeElements } from '@react-three/fiber'
import { useImperativeHandle, useLayoutEffect, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import type { Simulation, SimulationEvents } from 'r3f-compute/core'
import type { WebGLRenderer } from 'three'
import { asError } from '../../core/src/internal.js'
import { SimulationContext } from './context.js'
import type { SimulationScope } from './context.js'
import { HiddenModules } from './hidden-modules.js'
import { useLifetime } from './use-lifetime.js'
import type { Lifetime } from './use-lifetime.js'
import { isGroupProp, splitProps, useProps } from './use-props.js'
import { useInvalidate, useStepFrame } from './use-step-frame.js'

/** A group's props, a simulation's settings and its events. */
export type RootProps<Settings, Handle, Events = SimulationEvents<Handle>> = Omit<
  ThreeElements['group'],
  'ref' | 'args' | keyof Settings
> &
  Partial<Settings> &
  Omit<Events, 'onInvalidate'> & { ref?: Ref<Handle> }

const SIMULATION_LIFETIME: Lifetime<SimulationScope> = {
  show({ simulation, hidden }) {
    hidden.followSimulation(true)
    simulation.start()
  },
  hide({ simulation, hidden }) {
    hidden.followSimulation(false)
    simulation.interrupt()
  },
  end: ({ simulation }) => simulation.dispose(),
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

/** Any kind of simulation in the scene, with the modules among its children. */
export function SimulationRoot({
  create,
  props: all,
  events: ownEvents,
}: {
  create: (renderer: WebGLRenderer) => Simulation
  props: object
  /** Those that only this kind has. */
  events?: object
}): ReactNode {
  const { ref, children, onReady, onStep, onError, onDeviceLost, ...props } = all as RootProps<object, unknown>
  const renderer = useThree((state) => state.gl)
  const invalidate = useInvalidate()
  const [failure, setFailure] = useState<{ error: Error } | null>(null)
  const [scope] = useState((): SimulationScope => {
    const simulation = create(renderer)
    return {
      simulation,
      hidden: new HiddenModules(),
      report: (error) => simulation.events.onError?.(asError(error)),
    }
  })
  const { simulation } = scope

  useLifetime(scope, SIMULATION_LIFETIME)
  useImperativeHandle(ref, () => simulation, [simulation])
  useStepFrame((delta) => simulation.advance(delta))
  if (failure) throw failure.error

  const [settings, group] = splitProps(props, (key) => key === 'name' || !isGroupProp(simulation.object, key))
  const escalate = (error: Error): void => setFailure((first) => first ?? { error })
  const events = {
    ...ownEvents,
    onReady,
    onStep,
    onDeviceLost,
    onError: onError ?? escalate,
    onInvalidate: () => invalidate(),
  }
  return (
    <primitive object={simulation.object} {...group}>
      <Configure scope={scope} settings={settings} events={events} />
      <SimulationContext value={scope}>{children}</SimulationContext>
    </primitive>
  )
}
