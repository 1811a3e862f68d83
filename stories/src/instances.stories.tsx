import type { Meta, StoryObj } from '@storybook/react-vite'
import { controls, slider } from './controls.js'
import { ShootingGallery as Gallery } from './instances/shooting-gallery.js'
import { TorchHall } from './instances/torch-hall.js'

export default { title: 'Instances' } satisfies Meta

export const HallOfTorches: StoryObj<{ torches: number; draft: number }> = {
  ...controls(
    {
      torches: slider(1000, 20, 2000, 20, 'How many instances play the one effect'),
      draft: slider(0.3, -3, 3, 0.05, 'The sideways acceleration of all flames'),
    },
    { stage: { camera: [0, 2.6, 4.2], target: [0, 0.9, -5] } },
  ),
  render: (args) => <TorchHall {...args} />,
}

export const ShootingGallery: StoryObj<{ shots: number }> = {
  ...controls(
    { shots: slider(5, 0, 30, 1, 'How often it fires by itself in a second. Click to fire too') },
    { stage: { camera: [0.8, 0.3, 5.6] } },
  ),
  render: (args) => <Gallery {...args} />,
}
