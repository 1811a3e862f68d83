import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, CurlNoise, Sprites, Target } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Components/Target', tags: ['autodocs'], ...pageOf(Target, { stagger: 0.5 }) } satisfies Meta

export const Morph: StoryOf<typeof Target> = {
  parameters: { stage: { camera: [0, 0, 5] } },
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(120_000)}>
      <Target
        {...args}
        shapes={[
          { image: 'logo.svg', size: 3.4 },
          { text: 'Hello', color: '#19c8ff' },
          { mesh: 'rocket.glb', size: 3.4 },
        ]}
      />
      <CurlNoise strength={0.6} frequency={1.5} />
      <Sprites size={0.014} opacity={brightness(0.3)} />
    </ComputeParticles>
  ),
}
