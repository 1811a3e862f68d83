import { Canvas } from '@react-three/fiber'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Attractor, ComputeCanvas, ComputeParticles, Emitter } from 'r3f-compute'

const ready: string[] = []
Object.assign(window, { ready })

const effect = (
  <ComputeParticles count={4000} prewarm={2} paused onReady={({ backend }) => ready.push(backend)}>
    <Emitter shape="sphere" />
    <Attractor position={[0, 1, 0]} />
  </ComputeParticles>
)

createRoot(document.querySelector('#root')!).render(
  <StrictMode>
    <ComputeCanvas frameloop="demand" camera={{ position: [0, 0, 3] }}>
      {effect}
    </ComputeCanvas>
    <Canvas frameloop="demand" camera={{ position: [0, 0, 3] }}>
      {effect}
    </Canvas>
  </StrictMode>,
)
