import type { Meta } from '@storybook/react-vite'
import { Boundary, ComputeParticles, Emitter, Gravity } from 'r3f-compute'
import { budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Boundary',
  tags: ['autodocs'],
  ...pageOf(Boundary, { size: [3, 2, 2], bounce: 0.8 }),
} satisfies Meta

export const Box: StoryOf<typeof Boundary> = {
  render: (args) => (
    <ComputeParticles count={budget(100_000)} prewarm={4}>
      <Emitter position={[-1.2, 0.5, 0]} direction={[1, 0.3, 0]} spread={0.08} speed={[1.8, 2]} />
      <Gravity acceleration={[0, -3, 0]} />
      <Boundary {...args}>
        <mesh scale={args.size}>
          <boxGeometry />
          <meshBasicMaterial color="#8fa0ff" opacity={0.03} transparent depthWrite={false} />
        </mesh>
      </Boundary>
    </ComputeParticles>
  ),
}
