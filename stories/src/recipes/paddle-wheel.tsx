import { Physics, type RapierRigidBody } from '@react-three/rapier'
import { type ReactNode, Suspense, useRef } from 'react'
import { Behavior, ComputeParticles, Emitter, Gravity, Sprites } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { Wheel } from './wheel.js'

/** `flow` is the jet's mass in a second. */
export function PaddleWheel({ flow }: { flow: number }): ReactNode {
  const body = useRef<RapierRigidBody>(null)
  const [count, lifetime] = [budget(60_000), 2]
  return (
    <Suspense>
      <hemisphereLight args={['#b8c8ff', '#2a2030', 1.6]} />
      <directionalLight position={[2, 4, 3]} intensity={1.8} />
      <Physics>
        <ComputeParticles count={count}>
          <Emitter
            shape="box"
            size={[0.08, 0.08, 0.5]}
            position={[-1.4, 2, 0]}
            direction={[1, -0.1, 0]}
            spread={0.03}
            speed={[3.2, 3.5]}
            lifetime={lifetime}
          />
          <Behavior
            params={{ mass: (flow * lifetime) / count }}
            spawn={({ particle, params }) => void particle.mass.assign(params.mass)}
          />
          <Gravity acceleration={[0, -6, 0]} />
          <Wheel body={body} damping={0.4} />
          <Sprites size={0.009} stretch={0.02} color={['#bfe6ff', '#2f8fff']} opacity={brightness(0.06)} />
        </ComputeParticles>
      </Physics>
    </Suspense>
  )
}
