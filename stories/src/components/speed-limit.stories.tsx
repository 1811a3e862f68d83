import type { Meta } from '@storybook/react-vite'
import { SpeedLimit } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Spiral } from './spiral.js'

export default {
  title: 'Components/SpeedLimit',
  tags: ['autodocs'],
  ...pageOf(SpeedLimit, { max: 1.3 }),
} satisfies Meta

export const Capped: StoryOf<typeof SpeedLimit> = {
  render: (args) => (
    <Spiral>
      <SpeedLimit {...args} />
    </Spiral>
  ),
}
