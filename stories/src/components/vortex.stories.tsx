import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Drag, Emitter, Gravity, Vortex } from 'r3f-compute'
import { budget } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Vortex',
  tags: ['autodocs'],
  ...pageOf(Vortex, { strength: 4, radius: 20 }),
} satisfies Meta

export const Whirl: StoryOf<typeof Vortex> = {
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(100_000)} prewarm={4} position={[0, -1.4, 0]}>
      <Emitter position={[0.15, 0, 0]} speed={[0.3, 0.6]} spread={1} />
      <Emitter position={[-0.15, 0, 0]} speed={[0.3, 0.6]} spread={1} />
      <Vortex {...args} />
      <Drag coefficient={3} />
      <Gravity acceleration={[0, 2.2, 0]} />
    </ComputeParticles>
  ),
}
