import type { Meta } from '@storybook/react-vite'
import { Attractor, SpeedLimit } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Stream } from './stream.js'

export default {
  title: 'Components/SpeedLimit',
  tags: ['autodocs'],
  ...pageOf(SpeedLimit, { max: 1.6 }),
} satisfies Meta

export const Capped: StoryOf<typeof SpeedLimit> = {
  render: (args) => (
    <Stream>
      <Attractor strength={3} />
      <SpeedLimit {...args} />
    </Stream>
  ),
}
