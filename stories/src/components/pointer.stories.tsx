import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Pointer, Sprites, Target } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Pointer',
  tags: ['autodocs'],
  ...pageOf(Pointer, { strength: -40, radius: 0.8, falloff: 'linear' }),
} satisfies Meta

export const Repel: StoryOf<typeof Pointer> = {
  parameters: { stage: { camera: [0, 0, 5], hint: 'Move the pointer through the word.' } },
  render: (args) => (
    <ComputeParticles count={budget(100_000)}>
      <Target shapes={[{ text: 'Touch', size: 4.6 }]} />
      <Pointer {...args} />
      <Sprites
        size={0.014}
        color={{ stops: ['#4f7dff', '#ff3d8b', '#ffd27a'], by: 'speed', range: [0, 2] }}
        opacity={brightness(0.3)}
      />
    </ComputeParticles>
  ),
}
