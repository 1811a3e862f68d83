import type { Meta } from '@storybook/react-vite'
import { Boundary, ComputeParticles, Emitter, Gravity, MeshParticles, ParticleCollisions } from 'r3f-compute'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/ParticleCollisions',
  tags: ['autodocs'],
  ...pageOf(ParticleCollisions, { radius: 0.07, substeps: 4 }),
} satisfies Meta

export const Marbles: StoryOf<typeof ParticleCollisions> = {
  parameters: { stage: { camera: [0, 0.6, 4] } },
  render: (args) => (
    <ComputeParticles count={700}>
      <Emitter shape="disc" position={[0, 1, 0]} speed={0} rate={200} lifetime={Infinity} duration={3.5} />
      <Gravity />
      <ParticleCollisions {...args} />
      <Boundary size={[2, 2.4, 1]} bounce={0.1} friction={0.5} />
      <MeshParticles size={Number(args.radius)} color={['#19c8ff', '#7a4dff', '#ff3d8b', '#ffa53d']} align="none">
        <icosahedronGeometry args={[1, 1]} />
      </MeshParticles>
    </ComputeParticles>
  ),
}
