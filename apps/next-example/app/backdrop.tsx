'use client'

import { useFrame } from '@react-three/fiber'
import { Suspense, useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import { ComputeCanvas, ComputeParticles, CurlNoise, Pointer, Sprites, Target } from 'r3f-compute'

const COUNT = Number(process.env.NEXT_PUBLIC_PARTICLES ?? 200_000)
const SHAPES = [
  { image: '/logo.svg', size: 4 },
  { mesh: '/rocket.glb', size: 3.4 },
]

function Emblem(): ReactNode {
  const target = useRef<ComponentRef<typeof Target>>(null)
  useFrame(({ clock }) => {
    const progress = Math.min(1, scrollY / innerHeight)
    target.current?.set({ progress, rotation: [0, progress * 0.6 * Math.sin(clock.elapsedTime / 2), 0] })
  })
  return (
    <ComputeParticles count={COUNT} frameBudget={34}>
      <Target ref={target} shapes={SHAPES} stagger={0.5} />
      <Pointer strength={-45} radius={0.8} falloff="linear" />
      <CurlNoise strength={[0, 1.2]} frequency={1.4} speed={0.3} />
      <Sprites size={[0.006, 0.018]} opacity={Math.min(1, 60_000 / COUNT)} />
    </ComputeParticles>
  )
}

export function Backdrop(): ReactNode {
  return (
    <ComputeCanvas style={{ position: 'fixed', inset: 0 }} camera={{ position: [0, 0, 5.6], fov: 45 }} fallback={null}>
      <Suspense>
        <Emblem />
      </Suspense>
    </ComputeCanvas>
  )
}
