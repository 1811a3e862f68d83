import type { Meta } from '@storybook/react-vite'
import { Boundary, ComputeParticles, ParticleLife, Sprites } from 'r3f-compute'
import { headStart } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/ParticleLife',
  tags: ['autodocs'],
  ...pageOf(ParticleLife, { radius: 0.35, strength: 1 }),
} satisfies Meta

export const Creatures: StoryOf<typeof ParticleLife> = {
  parameters: { stage: { camera: [0, 0, 3.6] } },
  render: (args) => (
    <ComputeParticles count={3000} prewarm={headStart(4)}>
      <ParticleLife {...args} />
      <Boundary size={[3, 2.4, 0.4]} mode="wrap" />
      <Sprites size={0.03} opacity={0.6} />
    </ComputeParticles>
  ),
}
