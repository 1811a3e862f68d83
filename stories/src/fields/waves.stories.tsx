import type { Meta } from '@storybook/react-vite'
import { Brush, Collider, ComputeField, FieldSurface, Nozzle, Waves } from 'r3f-compute'
import { sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Fields/Waves', tags: ['autodocs'], ...pageOf(Waves) } satisfies Meta

export const Pond: StoryOf<typeof Waves> = {
  parameters: { stage: { camera: [0, 3, 4], target: [0, -0.4, 0] } },
  render: (args) => (
    <ComputeField size={sideOf(256)} rotation-x={-Math.PI / 2} prewarm={1.2}>
      <Waves {...args} />
      <Brush />
      <Nozzle position={[-1, 0.6, 0]} radius={0.12} />
      <Collider shape="sphere" position={[0.7, -0.2, 0]} radius={0.3}>
        <mesh>
          <sphereGeometry args={[0.3]} />
          <meshBasicMaterial color="#ffb45e" />
        </mesh>
      </Collider>
      <FieldSurface color={['#04184a', '#1262b8', '#8fe6ff']} />
    </ComputeField>
  ),
}
