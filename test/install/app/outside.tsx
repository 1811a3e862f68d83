// The shape, the drawing and the solver of docs/extending.md, on each host. The test copies them here.
import { Canvas } from '@react-three/fiber'
import { createRoot } from 'react-dom/client'
import { ComputeCanvas, ComputeParticles } from 'r3f-compute'
import type { ParticlesHandle } from 'r3f-compute'
import { Helix } from './docs-extending.md-0'
import { Markers } from './docs-extending.md-1'
import { Spacing } from './docs-extending.md-2'

const results: Record<string, number[][]> = { helix: [], pair: [] }
Object.assign(window, { results })

const record = (name: string, steps: number) => async (handle: ParticlesHandle) => {
  await handle.step(steps)
  results[name]!.push([...(await handle.read('position', { count: 2 }))])
}

const scene = (
  <>
    <ComputeParticles count={400} paused onReady={record('helix', 120)}>
      <Helix />
      <Markers color="#00ff00" />
    </ComputeParticles>
    <ComputeParticles initial={{ position: [0, 0, 0, 0.02, 0, 0] }} visible={false} paused onReady={record('pair', 1)}>
      <Spacing />
    </ComputeParticles>
    <mesh position={[1, 0, 1]}>
      <planeGeometry args={[2, 2]} />
      <meshBasicMaterial color="black" />
    </mesh>
  </>
)
const view = { frameloop: 'demand', flat: true, camera: { position: [0, 0, 2] as const } } as const

createRoot(document.querySelector('#root')!).render(
  <>
    <ComputeCanvas {...view}>{scene}</ComputeCanvas>
    <ComputeCanvas {...view} backend="webgl">
      {scene}
    </ComputeCanvas>
    <Canvas {...view}>{scene}</Canvas>
  </>,
)
