import type { ThreeElements } from '@react-three/fiber'
import { useContext, useImperativeHandle, useLayoutEffect, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import type { InstanceObject, InstanceOptions, ParticleSimulation } from 'r3f-compute/core'
import { SimulationContext } from './context.js'
import { useLifetime } from './use-lifetime.js'
import type { Lifetime } from './use-lifetime.js'
import { isGroupProp, splitProps, useProps } from './use-props.js'

export type ParticleInstanceProps = Omit<ThreeElements['group'], 'ref' | 'args'> &
  Pick<InstanceOptions, 'seed' | 'enabled' | 'values' | 'onFinished'> & { ref?: Ref<InstanceObject> }

const OWN = ['seed', 'enabled', 'values', 'onFinished', 'name']
const LIFETIME: Lifetime<InstanceObject> = {
  show: (instance) => instance.start(),
  hide: (instance) => instance.stop(),
  end: (instance) => instance.stop(),
}

/** One playing of the `<ComputeParticles instanced>` around it. It is a group, with a clock, a seed and values of its own. */
export function ParticleInstance({ ref, children, ...props }: ParticleInstanceProps): ReactNode {
  const scope = useContext(SimulationContext)
  if (scope?.simulation.type !== 'ComputeParticles')
    throw new Error('<ParticleInstance> must be inside <ComputeParticles instanced>.')
  const simulation = scope.simulation as ParticleSimulation
  const [instance] = useState(() => simulation.createInstance())
  const [own, group] = splitProps(props, (key) => OWN.includes(key) || !isGroupProp(instance, key))
  useProps(instance, own, scope.report)
  // It joins with the layout, before anyone's effects use its ref.
  useLayoutEffect(() => {
    if (simulation.store.getState().settings.instanced) instance.start()
    else scope.report(new Error('<ParticleInstance> must be inside <ComputeParticles instanced>.'))
  }, [scope, simulation, instance])
  useLifetime(instance, LIFETIME)
  useImperativeHandle(ref, () => instance, [instance])
  return (
    <primitive object={instance} {...group}>
      {children}
    </primitive>
  )
}
