import type { Meta } from '@storybook/react-vite'
import type { ComponentProps, ReactNode } from 'react'
import { Collider, ComputeParticles, Emitter, Gravity, Sprites } from 'r3f-compute'
import { BufferGeometry, DoubleSide } from 'three'
import { brightness, budget } from '../budget.js'
import { pageOf, sample, type StoryOf } from '../controls.js'

export default {
  title: 'Components/Collider',
  tags: ['autodocs'],
  ...pageOf(
    Collider,
    { shape: 'sphere', radius: 0.7, mesh: sample('knot'), bounce: 0.3, rotation: [0, 0, 0.5] },
    { resolution: false },
  ),
} satisfies Meta

/** A collider, and a mesh of the same shape. */
function Solid(props: ComponentProps<typeof Collider>): ReactNode {
  const { shape = 'plane', radius = 0.5, length = 1, size = 1, mesh } = props
  return (
    <Collider {...props}>
      <mesh key={shape} scale={shape === 'box' ? size : 1}>
        {shape === 'sphere' && <sphereGeometry args={[Number(radius)]} />}
        {shape === 'capsule' && <capsuleGeometry args={[Number(radius), Number(length), 12, 32]} />}
        {shape === 'box' && <boxGeometry />}
        {shape === 'plane' && <boxGeometry args={[4, 0, 4]} />}
        {shape === 'mesh' && mesh instanceof BufferGeometry && <primitive object={mesh} />}
        <meshStandardMaterial color="#ff8a4d" side={DoubleSide} wireframe={Boolean(props.inside)} />
      </mesh>
    </Collider>
  )
}

function Shower({ children }: { children: ReactNode }): ReactNode {
  return (
    <ComputeParticles count={budget(80_000)} prewarm={3}>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} />
      <Emitter
        shape="disc"
        radius={0.5}
        position={[0.1, 2.3, 0]}
        direction={[0, -1, 0]}
        spread={0.05}
        lifetime={[2, 2.5]}
      />
      <Gravity acceleration={[0, -4, 0]} />
      {children}
      <Collider position={[0, -1.4, 0]} bounce={[0.1, 0.4]} />
      <Sprites size={0.007} stretch={0.015} color={['#8fd8ff', '#38a8ff', '#7a4dff']} opacity={brightness(0.2)} />
    </ComputeParticles>
  )
}

export const Shapes: StoryOf<typeof Collider> = {
  render: (args) => (
    <Shower>
      <Solid {...args} />
    </Shower>
  ),
}

export const AnyMesh: StoryOf<typeof Collider> = {
  args: { shape: 'mesh', rotation: [0.3, 0, 0] },
  render: (args) => (
    <Shower>
      <Solid {...args} />
    </Shower>
  ),
}
