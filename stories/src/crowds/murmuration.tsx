import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import {
  Attractor,
  Behavior,
  ComputeParticles,
  CurlNoise,
  Flock,
  SpatialSort,
  Sprites,
  useSimulation,
} from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { headStart, useBudget } from '../budget.js'

export interface MurmurationProps {
  separation: number
  alignment: number
  cohesion: number
  falcon: number
}

const FULL = 150_000

/** It cuts through the flock, which parts around it. */
function Falcon({ strength }: { strength: number }): ReactNode {
  const falcon = useRef<ComponentRef<typeof Attractor>>(null)
  const simulation = useSimulation()
  useFrame(() => {
    const { time } = simulation
    falcon.current?.position.set(3 * Math.sin(time * 0.5), 0.9 * Math.sin(time * 0.83), 1.2 * Math.cos(time * 0.37))
  })
  return <Attractor ref={falcon} name="falcon" falloff="linear" radius={1} strength={-strength} />
}

export function Murmuration({ falcon, ...flocking }: MurmurationProps): ReactNode {
  const count = useBudget({ webgpu: FULL, webgl: 40_000 })
  // Fewer birds keep farther apart, so that the flock keeps its size.
  const spacing = Math.cbrt(FULL / count)
  return (
    <ComputeParticles count={count} prewarm={headStart(4)}>
      <Behavior
        name="roost"
        spawn={({ particle }) => {
          particle.position.mulAssign(vec3(2.6, 0.7, 1.3))
          particle.velocity.assign(vec3(particle.position.z.add(0.6), 0, particle.position.x.mul(-0.3)))
        }}
        force={({ particle }) => {
          const away = particle.position.div(vec3(2.6, 1.1, 1.8)).toVar()
          particle.acceleration.subAssign(away.mul(away.dot(away)).mul(0.7))
        }}
      />
      <SpatialSort />
      <Flock radius={0.08 * spacing} minSpeed={0.8} maxSpeed={1.4} {...flocking} />
      <CurlNoise strength={0.8} frequency={0.45} />
      <Falcon strength={falcon} />
      <Sprites size={0.011 * spacing ** 1.5} color="#140f1c" opacity={0.8} blending="normal" />
    </ComputeParticles>
  )
}
