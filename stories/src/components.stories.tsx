import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps, ReactNode } from 'react'
import * as compute from 'r3f-compute'
import { budget } from './budget.js'
import { controlsOf, slider } from './controls.js'

export default { title: 'Components' } satisfies Meta

type StoryOf<Component extends (props: never) => ReactNode> = StoryObj<Parameters<Component>[0]>

/** A half-typed color or vector is an error. With a handler, the story goes on with the last good value. */
const keepGoing = ({ message }: Error): void => console.warn(message)

/** A stream from the left, for a force to act on. */
function Stream({ children }: { children: ReactNode }): ReactNode {
  return (
    <compute.ComputeParticles count={budget(100_000)} prewarm={4}>
      <compute.Emitter
        shape="box"
        size={[0, 0.15, 0.8]}
        position={[-3, 0.9, 0]}
        direction={[1, 0, 0]}
        spread={0.04}
        speed={[1.1, 1.5]}
        lifetime={[5, 6]}
      />
      {children}
    </compute.ComputeParticles>
  )
}

export const ComputeParticles: StoryObj<ComponentProps<typeof compute.ComputeParticles>> = {
  name: 'ComputeParticles',
  args: { count: 65_536, timeScale: 1, paused: false },
  argTypes: { count: slider(0, 1_000_000, 1024, 'Capacity'), timeScale: slider(0, 4, 0.05, 'How fast the clock runs') },
  render: (args) => (
    <compute.ComputeParticles {...args}>
      <compute.Attractor />
      <compute.CurlNoise />
    </compute.ComputeParticles>
  ),
}

export const Emitter: StoryOf<typeof compute.Emitter> = {
  args: { shape: 'point', radius: 0.5, spread: 0.45, enabled: true },
  argTypes: controlsOf(compute.Emitter),
  render: (args) => (
    <compute.ComputeParticles onError={keepGoing} prewarm={3} position={[0, -1.7, 0]}>
      <compute.Emitter {...args} />
    </compute.ComputeParticles>
  ),
}

export const Attractor: StoryOf<typeof compute.Attractor> = {
  args: { strength: 3.5, softening: 0.5, radius: 20, falloff: 'inverse-square', enabled: true },
  argTypes: controlsOf(compute.Attractor),
  render: (args) => (
    <Stream>
      <compute.Attractor {...args} />
      <compute.Drag coefficient={0.15} />
    </Stream>
  ),
}

export const Vortex: StoryOf<typeof compute.Vortex> = {
  args: { strength: 4, softening: 0.5, radius: 20, falloff: 'inverse-square', enabled: true },
  argTypes: controlsOf(compute.Vortex),
  render: (args) => (
    <compute.ComputeParticles count={budget(100_000)} prewarm={4} position={[0, -1.4, 0]}>
      <compute.Emitter position={[0.15, 0, 0]} speed={[0.3, 0.6]} spread={1} />
      <compute.Emitter position={[-0.15, 0, 0]} speed={[0.3, 0.6]} spread={1} />
      <compute.Vortex {...args} />
      <compute.Drag coefficient={3} />
      <compute.Gravity acceleration={[0, 2.2, 0]} />
    </compute.ComputeParticles>
  ),
}

export const Gravity: StoryOf<typeof compute.Gravity> = {
  args: { acceleration: [0, -9.81, 0], enabled: true },
  argTypes: controlsOf(compute.Gravity),
  render: (args) => (
    <compute.ComputeParticles onError={keepGoing} prewarm={2} position={[0, -1.5, 0]}>
      <compute.Emitter speed={[6.5, 7.5]} spread={0.2} lifetime={[1.3, 1.6]} />
      <compute.Gravity {...args} />
      <compute.Sprites size={0.012} color={['#d8f4ff', '#38a8ff', '#2a3cff']} opacity={0.3} />
    </compute.ComputeParticles>
  ),
}

export const CurlNoise: StoryOf<typeof compute.CurlNoise> = {
  name: 'CurlNoise',
  args: { strength: 1, frequency: 0.5, speed: 0.15, enabled: true },
  argTypes: controlsOf(compute.CurlNoise),
  render: (args) => (
    <Stream>
      <compute.CurlNoise {...args} />
      <compute.Attractor strength={0.8} falloff="constant" />
      <compute.Drag coefficient={0.6} />
    </Stream>
  ),
}

export const Drag: StoryOf<typeof compute.Drag> = {
  args: { coefficient: 0.3, enabled: true },
  argTypes: controlsOf(compute.Drag),
  render: (args) => (
    <Stream>
      <compute.Attractor />
      <compute.Drag {...args} />
    </Stream>
  ),
}

export const SpeedLimit: StoryOf<typeof compute.SpeedLimit> = {
  name: 'SpeedLimit',
  args: { min: 0, max: 1.6, enabled: true },
  argTypes: controlsOf(compute.SpeedLimit),
  render: (args) => (
    <Stream>
      <compute.Attractor strength={3} />
      <compute.SpeedLimit {...args} />
    </Stream>
  ),
}

export const Boundary: StoryOf<typeof compute.Boundary> = {
  args: { size: [3, 2, 2], mode: 'bounce', bounce: 0.8, enabled: true },
  argTypes: controlsOf(compute.Boundary),
  render: (args) => (
    <compute.ComputeParticles onError={keepGoing} count={budget(100_000)} prewarm={4}>
      <compute.Emitter position={[-1.2, 0.5, 0]} direction={[1, 0.3, 0]} spread={0.08} speed={[1.8, 2]} />
      <compute.Gravity acceleration={[0, -3, 0]} />
      <compute.Boundary {...args}>
        <mesh scale={args.size}>
          <boxGeometry />
          <meshBasicMaterial color="#8fa0ff" opacity={0.03} transparent depthWrite={false} />
        </mesh>
      </compute.Boundary>
    </compute.ComputeParticles>
  ),
}

export const Sprites: StoryOf<typeof compute.Sprites> = {
  args: { size: 0.12, color: '#4fc3ff', opacity: 0.3, fade: 0.5, softness: 0.6, blending: 'additive', enabled: true },
  argTypes: controlsOf(compute.Sprites),
  render: (args) => (
    <compute.ComputeParticles onError={keepGoing} count={3000} prewarm={4}>
      <compute.Emitter shape="sphere" radius={1.2} speed={0.2} spread={Math.PI} particleSize={[0.2, 1]} />
      <compute.CurlNoise strength={0.4} />
      <compute.Drag />
      <compute.Sprites {...args} />
    </compute.ComputeParticles>
  ),
}
