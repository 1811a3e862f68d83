import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Emitter, Sprites, VectorField } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { pageOf, sample } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/VectorField',
  tags: ['autodocs'],
  ...pageOf(VectorField, { texture: sample('eddies'), mode: 'velocity', size: [8, 5, 1] }),
} satisfies Meta

export const Eddies: StoryOf<typeof VectorField> = {
  parameters: { stage: { camera: [0, 0, 5.5] } },
  render: (args) => (
    <ComputeParticles count={budget(120_000)} prewarm={7}>
      <Emitter shape="line" length={3.2} position={[-3.5, 0, 0]} rotation-z={Math.PI / 2} speed={0} lifetime={[6, 9]} />
      <VectorField {...args} />
      <Sprites
        size={0.012}
        color={{ stops: ['#2a3cff', '#19c8ff', '#eaffff'], by: 'speed', range: [0.3, 2.4] }}
        opacity={brightness(0.3)}
      />
    </ComputeParticles>
  ),
}
