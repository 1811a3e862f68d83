import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Drag, Gravity, LinkLines, Pin, Pointer, Springs, Sprites } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { NET } from './net.js'

export default {
  title: 'Components/LinkLines',
  tags: ['autodocs'],
  ...pageOf(
    LinkLines,
    { width: 0.02, color: { stops: ['#2a8cff', '#ff3d8b', '#ffc02e'], by: 'speed', range: [0, 1.5] } },
    { fade: false },
  ),
} satisfies Meta

export const Net: StoryOf<typeof LinkLines> = {
  parameters: { stage: { camera: [1.6, 1.8, 3.8], hint: 'Push it with the pointer.' } },
  render: (args) => (
    <ComputeParticles initial={NET.initial}>
      <Gravity />
      <Drag coefficient={1.5} />
      <Pointer strength={-80} radius={0.6} falloff="linear" />
      <Springs links={NET.links} stiffness={20_000} damping={5} />
      <Pin ids={NET.corners} />
      <LinkLines {...args} />
      <Sprites size={0.04} color="#ffe0b0" />
    </ComputeParticles>
  ),
}
