import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, CurlNoise, Drag, Emitter, Sprites } from 'r3f-compute'
import { createPuffs } from '../puffs.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Sprites',
  tags: ['autodocs'],
  ...pageOf(Sprites, { size: 0.12, color: '#4fc3ff', opacity: 0.3, fade: 0.5, softness: 0.6 }),
} satisfies Meta

const puffs = createPuffs()

export const Discs: StoryOf<typeof Sprites> = {
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={3000} prewarm={4}>
      <Emitter shape="sphere" radius={1.2} speed={0.2} spread={Math.PI} particleSize={[0.2, 1]} />
      <CurlNoise strength={0.4} />
      <Drag />
      <Sprites {...args} />
    </ComputeParticles>
  ),
}

export const Smoke: StoryOf<typeof Sprites> = {
  args: {
    size: { stops: [0.4, 1.8] },
    color: ['#c9d3ee', '#4a5578'],
    opacity: { stops: [0, 0.5, 0.3, 0.2] },
    blending: 'normal',
    sort: true,
    softDepth: 0.5,
    frames: [2, 2],
    frameRate: 0,
    angle: [-3, 3],
    spin: [-0.4, 0.4],
  },
  render: (args) => (
    <>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} castShadow />
      <mesh position={[0.3, -0.2, 0]}>
        <sphereGeometry args={[0.5]} />
        <meshStandardMaterial color="#ff7a3d" />
      </mesh>
      <ComputeParticles onError={keepGoing} count={160} prewarm={5} position={[0, -1.6, 0]}>
        <Emitter speed={[0.5, 0.9]} spread={0.35} lifetime={[4, 5]} />
        <CurlNoise strength={0.2} />
        <Sprites map={puffs} {...args} />
      </ComputeParticles>
    </>
  ),
}
