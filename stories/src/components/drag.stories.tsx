import type { Meta } from '@storybook/react-vite'
import { Attractor, Drag } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Stream } from './stream.js'

export default { title: 'Components/Drag', tags: ['autodocs'], ...pageOf(Drag, { coefficient: 0.3 }) } satisfies Meta

export const Spiral: StoryOf<typeof Drag> = {
  render: (args) => (
    <Stream>
      <Attractor />
      <Drag {...args} />
    </Stream>
  ),
}
