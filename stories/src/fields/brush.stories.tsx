import type { Meta } from '@storybook/react-vite'
import { Brush, ComputeField, ReactionDiffusion } from 'r3f-compute'
import { sideOf } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Fields/Brush', tags: ['autodocs'], ...pageOf(Brush) } satisfies Meta

export const Paint: StoryOf<typeof Brush> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField onError={keepGoing} size={sideOf(256)} prewarm={1}>
      <ReactionDiffusion feed={0.03} kill={0.062} />
      <Brush {...args} />
    </ComputeField>
  ),
}
