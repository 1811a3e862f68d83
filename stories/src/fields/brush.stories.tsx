import type { Meta } from '@storybook/react-vite'
import { Brush } from 'r3f-compute'
import { pageOf, type StoryOf } from '../controls.js'
import { Plume } from './plume.js'

export default { title: 'Fields/Brush', tags: ['autodocs'], ...pageOf(Brush, {}, { position: false }) } satisfies Meta

export const Paint: StoryOf<typeof Brush> = {
  parameters: { stage: { camera: [0, 0, 5.2], hint: 'Drag to paint. The other button turns the camera.' } },
  render: (args) => (
    <Plume>
      <Brush {...args} />
    </Plume>
  ),
}
