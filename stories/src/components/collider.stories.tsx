import type { Meta } from '@storybook/react-vite'
import { Collider, ComputeParticles, Emitter, Gravity, Sprites } from 'r3f-compute'
import type { ComponentProps, ReactNode } from 'react'
import { TorusKnotGeometry } from 'three'
import { brightness, budget } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/Collider',
  tags: ['autodocs'],
  ...pageOf(Collider, { shape: 'sphere', radius: 0.7, bounce: 0.3 }),
} satisfies Meta

const SOLID = '#39405e'
const knot = new TorusKnotGeometry(0.6, 0.2, 96, 12)

function Solid({ shape, radius, length, size }: ComponentProps<typeof Collider>): ReactNode {
  if (shape === 'mesh') return null
  return (
    <mesh scale={shape === 'box' ? size : 1}>
      {shape === 'sphere' && <sphereGeometry args={[Number(radius)]} />}
      {shape === 'capsule' && <capsuleGeometry args={[Number(radius), Number(length), 12, 32]} />}
      {shape === 'box' && <boxGeometry />}
      {shape === 'plane' && <boxGeometry args={[4, 0, 4]} />}
      <meshStandardMaterial color={SOLID} />
    </mesh>
  )
}

export const Shapes: StoryOf<typeof Collider> = {
  render: (args) => (
    <>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} castShadow />
      <ComputeParticles onError={keepGoing} count={budget(80_000)} prewarm={3}>
        <Emitter
          shape="disc"
          radius={0.25}
          position={[0.1, 2, 0]}
          direction={[0, -1, 0]}
          spread={0.05}
          lifetime={[2, 2.5]}
        />
        <Gravity acceleration={[0, -4, 0]} />
        <Collider rotation-z={0.5} {...args}>
          <Solid {...args} />
        </Collider>
        <Collider position={[0, -1.4, 0]} bounce={[0.1, 0.4]} />
        <Sprites size={0.012} color={['#d8f4ff', '#38a8ff', '#7a4dff']} opacity={brightness(0.3)} />
      </ComputeParticles>
    </>
  ),
}

export const AnyMesh: StoryOf<typeof Collider> = {
  args: { shape: 'mesh' },
  render: (args) => (
    <>
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} castShadow />
      <ComputeParticles onError={keepGoing} count={budget(80_000)} prewarm={3}>
        <Emitter
          shape="disc"
          radius={0.25}
          position={[0.1, 2, 0]}
          direction={[0, -1, 0]}
          spread={0.05}
          lifetime={[2, 2.5]}
        />
        <Gravity acceleration={[0, -4, 0]} />
        <Collider rotation-x={1} {...args} mesh={knot}>
          <mesh geometry={knot}>
            <meshStandardMaterial color={SOLID} />
          </mesh>
        </Collider>
        <Collider position={[0, -1.4, 0]} bounce={[0.1, 0.4]} />
        <Sprites size={0.012} color={['#d8f4ff', '#38a8ff', '#7a4dff']} opacity={brightness(0.3)} />
      </ComputeParticles>
    </>
  ),
}
