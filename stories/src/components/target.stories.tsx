import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, CurlNoise, Sprites, Target } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { pageOf, sample } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Target',
  tags: ['autodocs'],
  ...pageOf(Target, {
    shapes: [
      { image: sample('logo'), size: 3.8 },
      { text: 'Hello', color: '#19c8ff' },
      { mesh: sample('knot'), size: 3.4 },
    ],
    stagger: 0.5,
  }),
} satisfies Meta

export const Morph: StoryOf<typeof Target> = {
  parameters: { stage: { camera: [0, 0, 5], hint: 'Drag progress to morph.' } },
  render: (args) => (
    <ComputeParticles count={budget(120_000)}>
      <Target {...args} />
      <CurlNoise strength={0.6} frequency={1.5} />
      <Sprites size={0.014} opacity={brightness(0.3)} />
    </ComputeParticles>
  ),
}
