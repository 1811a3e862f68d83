import type { Meta } from '@storybook/react-vite'
import { Brush, ComputeField, FieldSurface, ReactionDiffusion } from 'r3f-compute'
import { headStart, sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Fields/ReactionDiffusion', tags: ['autodocs'], ...pageOf(ReactionDiffusion) } satisfies Meta

export const Maze: StoryOf<typeof ReactionDiffusion> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField size={sideOf(256)} edges="wrap" prewarm={headStart(2)}>
      <ReactionDiffusion {...args} />
      <Brush />
    </ComputeField>
  ),
}

export const Coral: StoryOf<typeof ReactionDiffusion> = {
  args: { feed: 0.058, kill: 0.063 },
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField size={sideOf(256)} edges="wrap" prewarm={headStart(3)} rotation-x={-0.9}>
      <ReactionDiffusion {...args} />
      <Brush />
      <FieldSurface color={['#06202e', '#0e7a8a', '#ffb38a', '#fff1dc']} />
    </ComputeField>
  ),
}
