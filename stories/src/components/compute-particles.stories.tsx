import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, CurlNoise, Drag, Emitter, Sprites } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { PARTICLES_PAGE } from '../settings.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/ComputeParticles',
  tags: ['autodocs'],
  ...pageOf(PARTICLES_PAGE, { count: budget(250_000) }),
} satisfies Meta

export const Pool: StoryOf<typeof ComputeParticles> = {
  render: (args) => (
    <ComputeParticles prewarm={4} {...args}>
      <Emitter shape="sphere" radius={0.9} surface speed={0} lifetime={[2, 5]} />
      <CurlNoise strength={1.4} frequency={0.7} />
      <Drag coefficient={3} />
      <Sprites size={0.008} color={['#19c8ff', '#7a4dff', '#ff3d8b', '#ffa53d']} opacity={brightness(0.3)} />
    </ComputeParticles>
  ),
}
