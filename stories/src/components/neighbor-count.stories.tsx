import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Drag, NeighborCount, Sprites } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/NeighborCount',
  tags: ['autodocs'],
  ...pageOf(NeighborCount, { radius: 0.12 }),
} satisfies Meta

export const Density: StoryOf<typeof NeighborCount> = {
  parameters: { stage: { camera: [0, 1, 3.6] } },
  render: (args) => (
    <ComputeParticles count={6000}>
      <NeighborCount {...args} />
      <CurlNoise frequency={1} />
      <Attractor strength={0.5} falloff="constant" />
      <Drag coefficient={1.2} />
      <Sprites
        size={0.025}
        opacity={0.6}
        color={{ stops: ['#2a3cff', '#ff3d8b', '#ffd27a'], by: 'neighborCount', range: [0, 30] }}
      />
    </ComputeParticles>
  ),
}
