import type { Meta } from '@storybook/react-vite'
import { ComputeField, FieldPlane, Smoke, Nozzle } from 'r3f-compute'
import { sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Fields/Nozzle',
  tags: ['autodocs'],
  ...pageOf(Nozzle, { position: [-1.7, -0.6, 0], strength: 2, radius: 0.25, velocity: [2, 0, 0] }),
} satisfies Meta

export const Jet: StoryOf<typeof Nozzle> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField size={sideOf(192)} edges="zero" prewarm={2.5}>
      <Smoke buoyancy={0.6} />
      <Nozzle {...args} />
      <FieldPlane transparent />
    </ComputeField>
  ),
}
