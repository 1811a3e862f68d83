import { useFrame } from '@react-three/fiber'
import { type ComponentRef, type ReactNode, useMemo, useRef } from 'react'
import { ComputeParticles, CurlNoise, Drag, Emitter, Gravity, Sprites, Target } from 'r3f-compute'
import { MathUtils } from 'three'
import { brightness, budget } from '../budget.js'
import { createRunner, runAt } from './runner.js'

/** The mesh itself is not drawn: one simulation clings to it, and another is born on it. */
export function EmberRunner({ dissolve, inherit }: { dissolve: number; inherit: number }): ReactNode {
  const mesh = useMemo(() => createRunner(), [])
  const body = useRef<ComponentRef<typeof Target>>(null)
  const seconds = useRef(0)
  useFrame((_state, delta) => {
    runAt(mesh, (seconds.current += Math.min(delta, 1 / 15)))
    // Every nine seconds it lets go, the loosest particles first.
    const loose = dissolve * MathUtils.smoothstep(-Math.cos((seconds.current * 2 * Math.PI) / 9), 0.2, 1)
    body.current?.set({ stiffness: [8000 * (1 - loose) ** 12, 30_000 * (1 - loose) ** 7 + 0.3] })
  })
  return (
    <>
      <primitive object={mesh} visible={false} />
      <ComputeParticles count={budget(160_000)}>
        <Target ref={body} shapes={[{ mesh, live: true }]} damping={0.9} />
        <CurlNoise strength={5} frequency={1.6} />
        <Drag coefficient={1.5} />
        <Sprites size={0.009} opacity={brightness(0.16)} />
      </ComputeParticles>
      <ComputeParticles count={budget(30_000)}>
        <Emitter
          shape={{ mesh, live: true }}
          lifetime={[0.4, 2]}
          speed={0}
          normalSpeed={[0, 0.2]}
          inheritVelocity={inherit}
        />
        <Gravity acceleration={[0, 0.7, 0]} />
        <CurlNoise strength={2.5} frequency={1.4} />
        <Drag coefficient={3} />
        <Sprites size={0.007} stretch={0.02} color={['white', '#ff9a5c', '#c2240a']} opacity={brightness(0.3)} />
      </ComputeParticles>
    </>
  )
}
