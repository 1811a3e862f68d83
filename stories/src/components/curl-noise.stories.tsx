import type { Meta } from '@storybook/react-vite'
import { Attractor, CurlNoise, Drag } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Stream } from './stream.js'

export default { title: 'Components/CurlNoise', tags: ['autodocs'], ...pageOf(CurlNoise) } satisfies Meta

export const Wisps: StoryOf<typeof CurlNoise> = {
  render: (args) => (
    <Stream>
      <CurlNoise {...args} />
      <Attractor strength={0.8} falloff="constant" />
      <Drag coefficient={0.6} />
    </Stream>
  ),
}
