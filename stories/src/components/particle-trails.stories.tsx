import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Drag, Emitter, ParticleTrails, Vortex } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/ParticleTrails',
  tags: ['autodocs'],
  ...pageOf(
    ParticleTrails,
    {
      length: 24,
      duration: 1,
      width: 0.018,
      color: '#ffb45e',
      tailColor: '#7a2dff',
      opacity: 0.7,
    },
    { emissive: false },
  ),
} satisfies Meta

export const Ribbons: StoryOf<typeof ParticleTrails> = {
  render: (args) => (
    <ComputeParticles count={400} prewarm={4}>
      <Emitter shape="sphere" radius={1.4} surface speed={0} lifetime={[4, 6]} />
      <Vortex falloff="constant" strength={1} />
      <Attractor strength={1.8} falloff="constant" />
      <CurlNoise strength={1.5} />
      <Drag coefficient={0.7} />
      <ParticleTrails {...args} />
    </ComputeParticles>
  ),
}
