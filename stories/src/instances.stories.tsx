import type { Meta, StoryObj } from '@storybook/react-vite'
import { slider } from './controls.js'
import { ShootingGallery as Gallery } from './instances/shooting-gallery.js'
import { TorchHall } from './instances/torch-hall.js'

export default { title: 'Instances' } satisfies Meta

export const HallOfTorches: StoryObj<{ torches: number; draft: number }> = {
  args: { torches: 1000, draft: 0.3 },
  argTypes: {
    torches: slider(20, 2000, 20, 'How many instances play the one effect'),
    draft: slider(-3, 3, 0.05, 'The sideways acceleration of all flames'),
  },
  parameters: { stage: { camera: [0, 2.6, 4.2], target: [0, 0.9, -5] } },
  render: (args) => <TorchHall {...args} />,
}

export const ShootingGallery: StoryObj<{ shots: number }> = {
  args: { shots: 5 },
  argTypes: { shots: slider(0, 30, 1, 'How often it fires by itself in a second. Click to fire too') },
  parameters: { stage: { camera: [0.8, 0.3, 5.6] } },
  render: (args) => <Gallery {...args} />,
}
