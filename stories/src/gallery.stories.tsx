import { useFrame } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef } from 'react'
import type { ComponentRef, ReactNode } from 'react'
import {
  Attractor,
  ComputeParticles,
  CurlNoise,
  Drag,
  Emitter,
  Gravity,
  Sprites,
  useSimulation,
  Vortex,
} from 'r3f-compute'
import { Color, MathUtils } from 'three'
import { brightness, budget } from './budget.js'
import { controls, slider } from './controls.js'

export default { title: 'Gallery' } satisfies Meta

export const Swirl: StoryObj<{ pull: number; spin: number; turbulence: number; drag: number }> = {
  ...controls(
    {
      pull: slider(2, -2, 8, 0.05, 'The strength of both attractors'),
      spin: slider(0.8, -4, 4, 0.05, 'The strength of the vortex'),
      turbulence: slider(0.25, 0, 4, 0.05, 'The strength of the curl noise'),
      drag: slider(0.35, 0, 3, 0.05, 'The drag coefficient'),
    },
    { stage: { camera: [0, 3.4, 4], target: [0, -0.45, 0] } },
  ),
  render: (args) => (
    <ComputeParticles count={budget(300_000)} prewarm={7}>
      {[0, 1, 2].map((arm) => (
        <group key={arm} rotation-y={(arm * 2 * Math.PI) / 3}>
          <Emitter
            shape="sphere"
            position={[2.3, 0, 0]}
            radius={0.25}
            direction={[0, 0, -1]}
            speed={[0.7, 1.3]}
            spread={0.12}
            lifetime={[5, 8]}
          />
        </group>
      ))}
      <Attractor position={[0.7, 0.1, 0]} strength={args.pull} softening={0.35} />
      <Attractor position={[-0.7, -0.1, 0]} strength={args.pull} softening={0.35} />
      <Vortex strength={args.spin} softening={0.8} />
      <CurlNoise strength={args.turbulence} />
      <Drag coefficient={args.drag} />
      <Sprites
        size={0.009}
        color={{ stops: ['#1f3dff', '#9a3dff', '#ff3d8b', '#ffb45e'], by: 'speed', range: [0.5, 2.1] }}
        opacity={brightness(0.3)}
      />
    </ComputeParticles>
  ),
}

export const NoProps: StoryObj = {
  name: 'No props',
  render: () => (
    <ComputeParticles>
      <Attractor />
      <Vortex />
      <CurlNoise />
      <Drag />
    </ComputeParticles>
  ),
}

export const Embers: StoryObj<{ lift: number; turbulence: number }> = {
  ...controls(
    {
      lift: slider(0.9, -1, 3, 0.05, 'Upward acceleration'),
      turbulence: slider(1.6, 0, 5, 0.05, 'The strength of the curl noise'),
    },
    { stage: { camera: [0, 0.3, 5] } },
  ),
  render: (args) => (
    <ComputeParticles count={budget(150_000)} prewarm={3} position={[0, -1.5, 0]}>
      <Emitter shape="sphere" radius={0.3} speed={[0.1, 0.5]} spread={1.2} lifetime={[2, 4]} />
      <Gravity acceleration={[0, args.lift, 0]} />
      <CurlNoise strength={args.turbulence} frequency={0.8} speed={0.4} />
      <Drag coefficient={1} />
      <Sprites
        size={[0.006, 0.016]}
        color={['#ffc46b', '#ff6a1f', '#e0223f', '#4a1f8f']}
        opacity={brightness(0.16)}
        fade={0.5}
      />
    </ComputeParticles>
  ),
}

function Launcher({ interval }: { interval: number }): ReactNode {
  const emitter = useRef<ComponentRef<typeof Emitter>>(null)
  const simulation = useSimulation()
  const shots = useRef({ count: 0, due: 0 })
  useFrame(() => {
    if (simulation.time < shots.current.due) return
    const shot = shots.current.count
    shots.current = { count: shot + 1, due: simulation.time + interval }
    const [x, y, z] = [0, 1, 2].map((axis) => MathUtils.seededRandom(shot * 3 + axis) - 0.5) as [number, number, number]
    emitter.current?.burst(1400, {
      position: [x * 4.5, 0.6 + y * 1.4, z * 2],
      color: new Color().setHSL((shot * 0.382) % 1, 1, 0.52),
    })
  })
  return <Emitter ref={emitter} rate={0} speed={[1.4, 3.2]} spread={Math.PI} lifetime={[1.2, 2.6]} />
}

export const Fireworks: StoryObj<{ interval: number }> = {
  ...controls({ interval: slider(0.4, 0.1, 2, 0.05, 'Seconds between bursts') }, { stage: { camera: [0, 0, 6] } }),
  render: (args) => (
    <ComputeParticles count={80_000}>
      <Launcher interval={args.interval} />
      <Gravity acceleration={[0, -0.7, 0]} />
      <Drag coefficient={[1.9, 2.2]} />
      <Sprites size={{ stops: [0.018, 0.012] }} stretch={0.22} opacity={{ stops: [0.03, 0.7, 1, 1, 1] }} fade={0.6} />
    </ComputeParticles>
  ),
}
