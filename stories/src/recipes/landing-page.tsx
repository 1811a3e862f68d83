import { useFrame } from '@react-three/fiber'
import { Suspense, useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import { ComputeParticles, CurlNoise, Pointer, Sprites, Target } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { HostCanvas } from '../host.js'
import './landing-page.css'

function Emblem(): ReactNode {
  const target = useRef<ComponentRef<typeof Target>>(null)
  useFrame(({ clock }) => {
    const progress = Math.min(1, scrollY / innerHeight)
    target.current?.set({ progress, rotation: [0, progress * 0.6 * Math.sin(clock.elapsedTime / 2), 0] })
  })
  return (
    <ComputeParticles count={budget(200_000)}>
      <Target
        ref={target}
        shapes={[
          { image: 'logo.svg', size: 4 },
          { mesh: 'rocket.glb', size: 3.4 },
        ]}
        stagger={0.5}
      />
      <Pointer strength={-45} radius={0.8} falloff="linear" />
      <CurlNoise strength={[0, 1.2]} frequency={1.4} speed={0.3} />
      <Sprites size={[0.006, 0.018]} opacity={brightness(0.3)} />
    </ComputeParticles>
  )
}

export function LandingPage(): ReactNode {
  return (
    <main className="landing">
      <HostCanvas style={{ position: 'fixed', left: '30%', width: '70%' }} camera={{ position: [0, 0, 5.6], fov: 45 }}>
        <Suspense>
          <Emblem />
        </Suspense>
      </HostCanvas>
      <section>
        <h1>Ideas in motion</h1>
        <p>Move your pointer, then scroll.</p>
      </section>
      <section>
        <h2>Ready for launch</h2>
        <p>The same particles, on a glTF.</p>
      </section>
    </main>
  )
}
