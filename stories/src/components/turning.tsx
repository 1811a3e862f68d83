import { useFrame } from '@react-three/fiber'
import { type ReactNode, useRef } from 'react'
import { useSimulation } from 'r3f-compute'
import type { Group } from 'three'

/** Turns its children by simulated time, so that they keep their place in a paused or slow simulation. */
export function Turning({ speed, children }: { speed: number; children: ReactNode }): ReactNode {
  const group = useRef<Group>(null)
  const simulation = useSimulation()
  useFrame(() => group.current?.rotation.set(0, simulation.time * speed, 0))
  return <group ref={group}>{children}</group>
}
