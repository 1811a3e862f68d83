import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, CurlNoise, Drag, Emitter, Sprites } from 'r3f-compute'
import { pageOf, sample } from '../controls.js'
import type { Shown, StoryOf } from '../controls.js'

const hasMap: Shown[string] = ({ map }) => map !== null

const SHOWN: Shown = {
  softness: ({ map }) => map === null,
  sort: ({ blending }) => blending === 'normal',
  angle: hasMap,
  spin: hasMap,
  frames: hasMap,
  frameRate: hasMap,
  frameBlend: ({ map, frameRate }) => map !== null && frameRate !== 0,
  emissive: false,
}

export default {
  title: 'Components/Sprites',
  tags: ['autodocs'],
  ...pageOf(
    Sprites,
    {
      size: { stops: [0.02, 0.16, 0.1] },
      color: ['#ffd27a', '#ff3d8b', '#5b4dff', '#19c8ff'],
      opacity: 0.35,
      fade: 0.5,
      softness: 0.3,
    },
    SHOWN,
  ),
} satisfies Meta

export const Discs: StoryOf<typeof Sprites> = {
  parameters: { shown: { softDepth: false } },
  render: (args) => (
    <ComputeParticles count={3000} prewarm={4}>
      <Emitter position={[-3, 0, 0]} direction={[1, 0, 0]} speed={[1.2, 2.2]} spread={0.2} particleSize={[0.1, 1]} />
      <CurlNoise strength={0.6} />
      <Drag coefficient={0.1} />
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
    map: sample('puffs'),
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
      <ComputeParticles count={160} prewarm={5} position={[0, -1.6, 0]}>
        <Emitter speed={[0.5, 0.9]} spread={0.35} lifetime={[4, 5]} />
        <CurlNoise strength={0.2} />
        <Sprites {...args} />
      </ComputeParticles>
    </>
  ),
}
