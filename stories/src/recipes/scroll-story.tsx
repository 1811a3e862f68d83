import { type ReactNode, useEffect, useRef } from 'react'
import {
  Attractor,
  ComputeParticles,
  CurlNoise,
  Drag,
  Emitter,
  type ParticlesHandle,
  Sprites,
  Vortex,
} from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { HostCanvas } from '../host.js'
import './landing-page.css'

const [FIRST, LAST] = [0.4, 6]

function Collapse(): ReactNode {
  const particles = useRef<ParticlesHandle>(null)
  const count = budget(200_000)
  useEffect(() => {
    const follow = (): void => {
      const part = Math.max(0, scrollY / Math.max(1, document.documentElement.scrollHeight - innerHeight))
      void particles.current?.seek(FIRST + part * (LAST - FIRST))
    }
    follow()
    addEventListener('scroll', follow)
    return () => removeEventListener('scroll', follow)
  }, [])
  return (
    <ComputeParticles ref={particles} count={count} paused seekable>
      <Emitter shape="ring" radius={1.9} thickness={0.25} speed={0} lifetime={8} bursts={[{ count }]} />
      <Vortex strength={1.4} falloff="constant" />
      <Attractor strength={1.3} falloff="constant" />
      <CurlNoise strength={1.2} frequency={0.8} />
      <Drag coefficient={1.4} />
      <Sprites size={0.01} fade={0} color={['#00a2ff', '#6a2dff', '#ff1f6e', '#ff8a00']} opacity={brightness(0.15)} />
    </ComputeParticles>
  )
}

export function ScrollStory(): ReactNode {
  return (
    <main className="landing">
      <HostCanvas
        frameloop="demand"
        style={{ position: 'fixed', left: '30%', width: '70%' }}
        camera={{ position: [0, 4.6, 3], fov: 45 }}
      >
        <Collapse />
      </HostCanvas>
      <section>
        <h1>A ring of dust</h1>
        <p>Scroll down, and time goes on.</p>
      </section>
      <section>
        <h2>It folds</h2>
        <p>Scroll up, and it unfolds.</p>
      </section>
      <section>
        <h2>It burns</h2>
        <p>Each visit is the same, to the last particle.</p>
      </section>
    </main>
  )
}
