import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Drag, Emitter, Gravity, Sprites, Vortex } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Vortex',
  tags: ['autodocs'],
  ...pageOf(Vortex, { strength: 5, falloff: 'constant' }, { rotation: true }),
} satisfies Meta

export const Whirl: StoryOf<typeof Vortex> = {
  render: (args) => (
    <ComputeParticles count={budget(100_000)} prewarm={4} position={[0, -1.4, 0]}>
      <Emitter position={[0.1, 0, 0]} speed={[0, 1]} spread={1} color="#19c8ff" lifetime={[4, 5]} />
      <Emitter position={[-0.1, 0, 0]} speed={[0, 1]} spread={1} color="#ff3d8b" lifetime={[4, 5]} />
      <Vortex {...args} />
      <Drag coefficient={[5, 7]} />
      <Gravity acceleration={[0, 3.8, 0]} />
      <Sprites size={0.01} opacity={brightness(0.25)} />
    </ComputeParticles>
  ),
}
