import type { Meta } from '@storybook/react-vite'
import { Behavior, ComputeParticles, NBody, Sprites } from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { brightness, budget, headStart } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

const COUNT = budget(16_384)

export default {
  title: 'Components/NBody',
  tags: ['autodocs'],
  ...pageOf(NBody, { strength: 0.5 / COUNT, softening: 0.06 }),
} satisfies Meta

export const Cluster: StoryOf<typeof NBody> = {
  parameters: { stage: { camera: [0, 2.2, 2] } },
  render: (args) => (
    <ComputeParticles count={COUNT} prewarm={headStart(4)}>
      <Behavior
        spawn={({ particle: { position, velocity } }) => {
          position.y.mulAssign(0.05)
          velocity.assign(vec3(position.z, 0, position.x.negate()).mul(0.85))
        }}
      />
      <NBody {...args} />
      <Sprites
        size={[0.005, 0.014]}
        opacity={brightness(0.6)}
        color={{ stops: ['#2a5cff', '#c24dff', '#ffb45e'], by: 'speed', range: [0.3, 1.1] }}
      />
    </ComputeParticles>
  ),
}
