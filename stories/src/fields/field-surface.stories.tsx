import type { Meta } from '@storybook/react-vite'
import { Brush, ComputeField, FieldSurface, ReactionDiffusion } from 'r3f-compute'
import { sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Fields/FieldSurface', tags: ['autodocs'], ...pageOf(FieldSurface) } satisfies Meta

export const Relief: StoryOf<typeof FieldSurface> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField size={sideOf(192)} edges="wrap" prewarm={2} rotation-x={-0.9}>
      <ReactionDiffusion />
      <Brush />
      <FieldSurface {...args} />
    </ComputeField>
  ),
}
