import { useFrame } from '@react-three/fiber'
import type { Meta } from '@storybook/react-vite'
import { type ComponentProps, type ReactNode, useRef } from 'react'
import { Collider, ComputeParticles, Pointer, Rope } from 'r3f-compute'
import type { Mesh } from 'three'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Studio } from './studio.js'

export default {
  title: 'Components/Rope',
  tags: ['autodocs'],
  ...pageOf(Rope, { length: 2.6, radius: 0.03 }, { from: false, to: false, color: false }),
} satisfies Meta

const COLORS = ['#ff3d6b', '#ffc02e', '#3fe07a', '#49a2ff', '#a05cff']

/** A cable from each of five posts to a ball that flies about. */
function Tethered(props: ComponentProps<typeof Rope>): ReactNode {
  const ball = useRef<Mesh>(null)
  const seconds = useRef(0)
  useFrame((_, delta) => {
    // A slow frame steps the ropes by no more than this. A ball on the wall clock would whip them.
    const time = (seconds.current += Math.min(delta, 1 / 15))
    ball.current?.position.set(
      0.6 * Math.sin(1.3 * time),
      0.7 + 0.25 * Math.sin(2.1 * time),
      0.6 * Math.cos(0.9 * time),
    )
  })
  return (
    <>
      <Studio floor={-1} />
      <mesh ref={ball} position={[0, 0.7, 0.6]} castShadow>
        <sphereGeometry args={[0.16]} />
        <meshStandardMaterial color="#e8ecf8" roughness={0.3} />
      </mesh>
      {COLORS.map((color, i) => {
        const [x, z] = [1.7 * Math.cos(1.257 * i), 1.7 * Math.sin(1.257 * i)]
        return (
          <ComputeParticles key={color}>
            <Rope from={[x, 0, z]} to={ball} color={color} {...props} />
            <Pointer strength={-60} radius={0.5} falloff="linear" />
            <Collider position-y={-1} margin={0.03} bounce={0} friction={0.5} />
            <mesh position={[x, -0.47, z]} castShadow>
              <cylinderGeometry args={[0.06, 0.06, 1.06]} />
              <meshStandardMaterial color="#c8ccd8" />
            </mesh>
          </ComputeParticles>
        )
      })}
    </>
  )
}

export const Cables: StoryOf<typeof Rope> = {
  parameters: {
    stage: { camera: [0, 1.2, 4.4], target: [0, -0.2, 0], shadows: true, hint: 'Push them with the pointer.' },
  },
  render: (args) => <Tethered {...args} />,
}
