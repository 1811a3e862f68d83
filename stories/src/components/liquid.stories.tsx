import type { Meta } from '@storybook/react-vite'
import { Boundary, Collider, ComputeParticles, Emitter, Gravity, Liquid, MeshParticles, Pointer } from 'r3f-compute'
import { budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

/** Fewer particles are larger, and fill the same volume. */
const RADIUS = 0.02 / Math.cbrt(budget(1000) / 1000)

export default {
  title: 'Components/Liquid',
  tags: ['autodocs'],
  ...pageOf(Liquid, { radius: RADIUS, depth: 0.6 }),
} satisfies Meta

export const Pouring: StoryOf<typeof Liquid> = {
  parameters: { stage: { camera: [0, 0.9, 2.9], target: [0, -0.15, 0] } },
  render: (args) => (
    <>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} />
      <ComputeParticles count={budget(24_000)}>
        <Emitter
          shape="disc"
          radius={0.17}
          position={[-0.75, 0.75, 0]}
          rotation-z={-2}
          speed={2}
          spread={0}
          rate={budget(2800)}
          lifetime={8.5}
        />
        <Gravity />
        <Liquid {...args} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Collider shape="sphere" position={[0.05, -0.45, 0]} radius={0.3} bounce={0}>
          <mesh>
            <sphereGeometry args={[0.3]} />
            <meshStandardMaterial color="#ff8a4d" />
          </mesh>
        </Collider>
        <Boundary size={[2.2, 2, 1]} position={[0, 0.25, 0]} bounce={0} />
        <MeshParticles
          size={1.25 * Number(args.radius)}
          align="none"
          fade={0.03}
          color={{ stops: ['#0f5cff', '#2ec5ff', '#eaffff'], by: 'speed', range: [0, 4] }}
        >
          <icosahedronGeometry args={[1, 1]} />
          <meshStandardMaterial roughness={0.25} />
        </MeshParticles>
      </ComputeParticles>
    </>
  ),
}
