import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Drag, Gravity, LinkLines, Pin, Pointer, Springs, Sprites } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { NET } from './net.js'
import { Turning } from './turning.js'

export default {
  title: 'Components/Pin',
  tags: ['autodocs'],
  ...pageOf(Pin, { position: [0, 0.6, 0], radius: 0.3 }, { radius: false }),
} satisfies Meta

export const Tent: StoryOf<typeof Pin> = {
  parameters: { stage: { camera: [1.6, 1.8, 3.8], hint: 'A pin carries what started near it.' } },
  render: (args) => (
    <ComputeParticles initial={NET.initial}>
      <Gravity />
      <Drag coefficient={1.5} />
      <Pointer strength={-80} radius={0.6} falloff="linear" />
      <Springs links={NET.links} stiffness={20_000} damping={5} />
      <Pin ids={NET.corners} />
      <Turning speed={0.6}>
        <group position-x={0.5}>
          <Pin {...args} />
        </group>
      </Turning>
      <LinkLines width={0.012} />
      <Sprites size={0.04} color="#ffe0b0" />
    </ComputeParticles>
  ),
}
