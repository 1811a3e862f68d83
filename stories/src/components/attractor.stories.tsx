import type { Meta } from '@storybook/react-vite'
import { Attractor, Drag } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Stream } from './stream.js'

export default {
  title: 'Components/Attractor',
  tags: ['autodocs'],
  ...pageOf(Attractor, { strength: 3.5, radius: 20 }),
} satisfies Meta

export const Orbit: StoryOf<typeof Attractor> = {
  render: (args) => (
    <Stream>
      <Attractor {...args} />
      <Drag coefficient={0.15} />
    </Stream>
  ),
}
