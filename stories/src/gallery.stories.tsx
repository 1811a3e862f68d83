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
import type { Group } from 'three'
import { brightness, budget } from './budget.js'
import { slider } from './controls.js'

export default { title: 'Gallery' } satisfies Meta

/** Turns its children by simulated time, so that they keep their place in a paused or slow simulation. */
function Turning({ speed, children }: { speed: number; children: ReactNode }): ReactNode {
  const group = useRef<Group>(null)
  const simulation = useSimulation()
  useFrame(() => group.current?.rotation.set(0, simulation.time * speed, 0))
  return <group ref={group}>{children}</group>
}

export const Swirl: StoryObj<{ pull: number; spin: number; turbulence: number; drag: number; paused: boolean }> = {
  args: { pull: 2, spin: 0.8, turbulence: 0.25, drag: 0.35, paused: false },
  argTypes: {
    pull: slider(-2, 8, 0.05, 'The strength of both attractors'),
    spin: slider(-4, 4, 0.05, 'The strength of the vortex'),
    turbulence: slider(0, 4, 0.05, 'The strength of the curl noise'),
    drag: slider(0, 3, 0.05, 'The drag coefficient'),
  },
  parameters: { stage: { camera: [0, 3.9, 4.6], target: [0, -0.55, 0] } },
  render: ({ pull, spin, turbulence, drag, paused }) => (
    <ComputeParticles count={budget(300_000)} prewarm={7} paused={paused}>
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
      <Attractor position={[0.7, 0.1, 0]} strength={pull} softening={0.35} />
      <Attractor position={[-0.7, -0.1, 0]} strength={pull} softening={0.35} />
      <Vortex strength={spin} softening={0.8} />
      <CurlNoise strength={turbulence} />
      <Drag coefficient={drag} />
      <Sprites />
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
  args: { lift: 0.9, turbulence: 1.6 },
  argTypes: {
    lift: slider(-1, 3, 0.05, 'Upward acceleration'),
    turbulence: slider(0, 5, 0.05, 'The strength of the curl noise'),
  },
  parameters: { stage: { camera: [0, 0.3, 5] } },
  render: ({ lift, turbulence }) => (
    <ComputeParticles count={budget(150_000)} prewarm={3} position={[0, -1.5, 0]}>
      <Emitter shape="sphere" radius={0.3} speed={[0.1, 0.5]} spread={1.2} lifetime={[2, 4]} />
      <Gravity acceleration={[0, lift, 0]} />
      <CurlNoise strength={turbulence} frequency={0.8} speed={0.4} />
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

export const Comets: StoryObj<{ speed: number }> = {
  args: { speed: 1.6 },
  argTypes: { speed: slider(0, 6, 0.05, 'Radians per second') },
  render: ({ speed }) => (
    <ComputeParticles count={budget(120_000)}>
      <group rotation={[0.25, 0, 0.2]}>
        <Turning speed={speed}>
          <Emitter position={[1.7, 0, 0]} color="#37b6ff" speed={[0, 0.2]} spread={Math.PI} lifetime={[1, 2.4]} />
          <Emitter position={[-1.3, 0.3, 0]} color="#ff7a3d" speed={[0, 0.2]} spread={Math.PI} lifetime={[1, 2.4]} />
        </Turning>
      </group>
      <CurlNoise strength={0.6} frequency={1.1} />
      <Drag coefficient={1.2} />
      <Sprites size={[0.006, 0.016]} opacity={brightness(0.25)} fade={0.8} />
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
    emitter.current?.burst(2000, {
      position: [x * 4.5, 0.6 + y * 1.4, z * 2],
      color: new Color().setHSL((shot * 0.382) % 1, 1, 0.6),
    })
  })
  return <Emitter ref={emitter} rate={0} speed={[1.9, 2.3]} spread={Math.PI} lifetime={[1.2, 2.6]} />
}

export const Fireworks: StoryObj<{ interval: number }> = {
  args: { interval: 0.4 },
  argTypes: { interval: slider(0.1, 2, 0.05, 'Seconds between bursts') },
  parameters: { stage: { camera: [0, 0, 6] } },
  render: ({ interval }) => (
    <ComputeParticles count={80_000}>
      <Launcher interval={interval} />
      <Gravity acceleration={[0, -0.7, 0]} />
      <Drag coefficient={[1.9, 2.2]} />
      <Sprites size={{ stops: [0.025, 0.012] }} opacity={{ stops: [0.04, 0.8, 1, 1, 1] }} fade={0.6} />
    </ComputeParticles>
  ),
}
