import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Drag, Emitter, Gravity, MeshParticles, Vortex } from 'r3f-compute'
import { budget } from '../budget.js'
import { pageOf, sample } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/MeshParticles',
  tags: ['autodocs'],
  ...pageOf(MeshParticles, { size: 0.16, color: ['#19c8ff', '#7a4dff', '#ff3d8b'] }),
} satisfies Meta

export const Darts: StoryOf<typeof MeshParticles> = {
  parameters: { stage: { shadows: true }, shown: { opacity: false } },
  render: (args) => (
    <>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} castShadow />
      <mesh rotation-x={-Math.PI / 2} position-y={-1.3} receiveShadow>
        <circleGeometry args={[3.5, 64]} />
        <meshStandardMaterial color="#39405e" />
      </mesh>
      <ComputeParticles count={900} prewarm={5}>
        <Emitter shape="ring" radius={1.4} thickness={0.8} speed={0} lifetime={[4, 6]} />
        <Vortex strength={2} falloff="constant" />
        <Attractor strength={2.6} falloff="constant" />
        <CurlNoise />
        <Drag coefficient={1.1} />
        <MeshParticles {...args} />
      </ComputeParticles>
    </>
  ),
}

export const OwnGeometry: StoryOf<typeof MeshParticles> = {
  args: { geometry: sample('knot'), align: 'random', spin: [-4, 4] },
  parameters: { shown: { shadows: false } },
  render: (args) => (
    <>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} castShadow />
      <ComputeParticles count={budget(320)} prewarm={4}>
        <Emitter shape="disc" radius={1.6} position={[0, 2, 0]} speed={0} />
        <Gravity acceleration={[0, -1.6, 0]} />
        <CurlNoise />
        <Drag coefficient={1.5} />
        <MeshParticles {...args}>
          <meshStandardMaterial roughness={0.3} transparent />
        </MeshParticles>
      </ComputeParticles>
    </>
  ),
}
