import type { Meta } from '@storybook/react-vite'
import { Brush, ComputeField, FieldVolume, Smoke, Nozzle } from 'r3f-compute'
import { sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Fields/FieldVolume',
  tags: ['autodocs'],
  ...pageOf(FieldVolume, { samples: sideOf(64) }, { color: ({ channel }) => !['auto', 'dye'].includes(channel) }),
} satisfies Meta

export const Cloud: StoryOf<typeof FieldVolume> = {
  parameters: { stage: { camera: [2.5, 0.8, 5] } },
  render: (args) => (
    <ComputeField size={[sideOf(48), sideOf(64), sideOf(48)]} edges="zero" prewarm={2}>
      <Smoke iterations={8} />
      <Nozzle position={[0, -1.5, 0]} radius={0.45} />
      <Brush radius={0.4} />
      <FieldVolume {...args} />
    </ComputeField>
  ),
}
