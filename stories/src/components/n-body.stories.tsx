import type { Meta } from '@storybook/react-vite'
import { Behavior, ComputeParticles, NBody, Sprites } from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/NBody',
  tags: ['autodocs'],
  ...pageOf(NBody, { strength: 2e-4, softening: 0.1 }),
} satisfies Meta

export const Cluster: StoryOf<typeof NBody> = {
  parameters: { stage: { camera: [0, 1.6, 3] } },
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={2048}>
      <Behavior
        spawn={({ particle: { position, velocity } }) =>
          void velocity.assign(vec3(position.z, 0, position.x.negate()).mul(0.5))
        }
      />
      <NBody {...args} />
      <Sprites size={0.025} opacity={0.8} color={{ stops: ['#4f7dff', '#ffd27a'], by: 'speed', range: [0.2, 1] }} />
    </ComputeParticles>
  ),
}
