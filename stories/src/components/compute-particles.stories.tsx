import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise } from 'r3f-compute'
import { budget } from '../budget.js'
import { slider } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/ComputeParticles',
  tags: ['autodocs'],
  parameters: {
    docs: { description: { component: 'A pool of particles. Its children say how they are born, move and look.' } },
  },
  args: { count: budget(65_536), timeScale: 1, seed: 0, paused: false },
  argTypes: {
    count: slider(0, 1_000_000, 1024, 'Capacity. A change keeps the particles that exist.'),
    timeScale: slider(0, 4, 0.05, 'How fast the clock runs.'),
    seed: slider(0, 100, 1, 'The same seed gives the same particles on every host.'),
    paused: { description: 'A paused simulation requests no frames.' },
  },
} satisfies Meta

export const Pool: StoryOf<typeof ComputeParticles> = {
  render: (args) => (
    <ComputeParticles {...args}>
      <Attractor />
      <CurlNoise />
    </ComputeParticles>
  ),
}
