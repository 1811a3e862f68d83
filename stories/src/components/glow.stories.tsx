import type { Meta } from '@storybook/react-vite'
import { Attractor, ComputeParticles, CurlNoise, Drag, Emitter, Glow, Vortex } from 'r3f-compute'
import { budget, headStart } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Components/Glow', tags: ['autodocs'], ...pageOf(Glow, {}, { emissive: false }) } satisfies Meta

export const Nebula: StoryOf<typeof Glow> = {
  parameters: { stage: { camera: [0, 2.6, 3.2] } },
  render: (args) => (
    <ComputeParticles count={{ webgpu: budget(1_000_000), webgl: budget(200_000) }} prewarm={headStart(4)}>
      <Emitter shape="ring" radius={1.5} thickness={0.5} speed={0} lifetime={[4, 7]} />
      <Vortex strength={1.6} falloff="constant" />
      <Attractor strength={2.4} falloff="constant" />
      <CurlNoise strength={1.3} frequency={0.7} />
      <Drag coefficient={0.9} />
      <Glow {...args} />
    </ComputeParticles>
  ),
}
