import type { Meta } from '@storybook/react-vite'
import { Brush, ComputeField, FieldPlane, Smoke, Nozzle } from 'r3f-compute'
import { headStart, sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Fields/FieldPlane',
  tags: ['autodocs'],
  ...pageOf(
    FieldPlane,
    { channel: 'curl', range: [0, 12] },
    { slice: false, color: ({ channel }) => !['auto', 'dye'].includes(channel) },
  ),
} satisfies Meta

export const Vorticity: StoryOf<typeof FieldPlane> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField size={sideOf(192)} prewarm={headStart(3)}>
      <Smoke />
      <Nozzle position={[0, -1.7, 0]} radius={0.25} />
      <Brush />
      <FieldPlane {...args} />
    </ComputeField>
  ),
}
