import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Flock, MeshParticles } from 'r3f-compute'
import { headStart } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Flock',
  tags: ['autodocs'],
  ...pageOf(Flock, { radius: 0.3, separation: 1 }),
} satisfies Meta

export const School: StoryOf<typeof Flock> = {
  render: (args) => (
    <ComputeParticles count={2500} prewarm={headStart(3)}>
      <Flock {...args} />
      <CurlNoise strength={0.6} />
      <Attractor strength={0.5} falloff="constant" />
      <MeshParticles size={0.08} color={{ stops: ['#2a5cff', '#35e0c8'], by: 'speed', range: [0.2, 1] }} />
    </ComputeParticles>
  ),
}
