import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import { Collider, ComputeParticles, CurlNoise, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import type { Group } from 'three'

/** It bounces round the arena, and reports each hit. */
function Ball({ onHit, children }: { onHit: (x: number, z: number) => void; children: ReactNode }): ReactNode {
  const ball = useRef<Group>(null)
  const travel = useRef(0)
  useFrame((_state, delta) => {
    const before = travel.current
    const hops = (travel.current += Math.min(delta, 1 / 15) / 1.3)
    const [x, z] = [1.9 * Math.sin(hops * 1.1), 1.3 * Math.cos(hops * 1.1)]
    ball.current?.position.set(x, 0.15 + 6 * (hops % 1) * (1 - (hops % 1)), z)
    if (Math.floor(hops) > before) onHit(x, z)
  })
  return (
    <group ref={ball} position={[0, 0.15, 1.3]}>
      {children}
    </group>
  )
}

export function Fireball({ impacts }: { impacts: number }): ReactNode {
  const sparks = useRef<ComponentRef<typeof Emitter>>(null)
  const explode = (x: number, z: number): void => {
    sparks.current?.burst(900, { position: [x, 0.02, z], speed: [1, 6] })
    for (let i = 1; i < impacts; i++) {
      const [angle, reach] = [i * 2.4, 0.42 * Math.sqrt(i)]
      sparks.current?.burst(90, { position: [x + reach * Math.cos(angle), 0.02, z + reach * Math.sin(angle)] })
    }
  }
  const [fire, smoke, spark] = [{ emitter: 'fire' }, { emitter: 'smoke' }, { emitter: 'sparks' }]
  return (
    <ComputeParticles count={12_000}>
      <Ball onHit={explode}>
        <Emitter
          name="fire"
          share={2}
          shape="sphere"
          radius={0.2}
          speed={0}
          lifetime={[0.2, 0.7]}
          normalSpeed={0.3}
          inheritVelocity={0.4}
        />
        <Emitter name="smoke" shape="sphere" radius={0.1} speed={0.2} lifetime={[1.2, 2.2]} rateOverDistance={40} />
        <pointLight color="#ff8a3d" intensity={16} />
      </Ball>
      <Emitter name="sparks" ref={sparks} share={3} rate={0} speed={[1, 3]} spread={0.8} lifetime={[0.8, 2.2]} />
      <Gravity where={spark} acceleration={[0, -6, 0]} />
      <Collider where={spark} bounce={0.4} friction={0.3} />
      <CurlNoise strength={0.7} frequency={1.4} />
      <Drag coefficient={1} />
      <Sprites
        where={smoke}
        blending="normal"
        sort
        softness={1}
        size={{ stops: [0.2, 0.6, 0.8] }}
        color={['#e0662a', '#8a8296', '#62668a']}
        opacity={{ stops: [0, 0.2, 0.12, 0.05, 0] }}
      />
      <Sprites
        where={fire}
        softness={1}
        size={{ stops: [0.3, 0.24, 0.04] }}
        color={['#ffa53d', '#ff4a0a', '#b3121f']}
        opacity={0.05}
      />
      <Sprites where={spark} size={0.016} stretch={0.04} color={['#ffe2a8', '#ffa53d', '#ff4a0a']} />
    </ComputeParticles>
  )
}
