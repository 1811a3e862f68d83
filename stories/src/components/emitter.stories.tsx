import type { Meta } from '@storybook/react-vite'
import { Collider, ComputeParticles, CurlNoise, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { Turning } from './turning.js'
import { pageOf } from '../controls.js'
import type { Shown, StoryOf } from '../controls.js'

const SHOWN: Shown = {
  scale: ({ shape }) => shape !== 'point',
  // These need a parent emitter, a second one, or motion.
  on: false,
  share: false,
  rateOverDistance: false,
  inheritVelocity: false,
}

export default { title: 'Components/Emitter', tags: ['autodocs'], ...pageOf(Emitter, {}, SHOWN) } satisfies Meta

export const Fountain: StoryOf<typeof Emitter> = {
  args: { speed: [3.2, 4], spread: 0.16, lifetime: [2.5, 4], color: '#38a8ff' },
  render: (args) => (
    <ComputeParticles count={budget(65_536)} prewarm={3} position={[0, -1, 0]}>
      <Emitter {...args} />
      <Gravity acceleration={[0, -3.2, 0]} />
      <Collider position-y={-0.01} bounce={[0.1, 0.35]} />
      <Sprites size={0.008} stretch={0.02} opacity={brightness(0.22)} />
    </ComputeParticles>
  ),
}

export const Ring: StoryOf<typeof Emitter> = {
  args: { shape: 'ring', radius: 1.5, thickness: 0.08, speed: [0, 0.5], normalSpeed: [0, 0.2] },
  render: (args) => (
    <ComputeParticles count={budget(100_000)} prewarm={3}>
      <Emitter {...args} />
      <CurlNoise strength={0.5} frequency={1} />
      <Drag coefficient={1} />
      <Sprites color={['#ffd27a', '#ff3d6e', '#5b4dff']} opacity={brightness(0.2)} />
    </ComputeParticles>
  ),
}

export const Text: StoryOf<typeof Emitter> = {
  args: { shape: { text: 'Ember', size: 4.6 }, speed: [0, 0.02], lifetime: [0.3, 2] },
  parameters: { stage: { camera: [0, 0, 5] } },
  render: (args) => (
    <ComputeParticles count={budget(150_000)} prewarm={2}>
      <Emitter {...args} />
      <CurlNoise strength={0.35} frequency={1.6} />
      <Gravity acceleration={[0.1, 0.12, 0]} />
      <Sprites size={0.012} color={['#ffe2a8', '#ff6a1f', '#a01f5f']} opacity={brightness(0.35)} fade={0.9} />
    </ComputeParticles>
  ),
}

export const Moving: StoryOf<typeof Emitter> = {
  args: {
    position: [1.7, 0, 0],
    color: '#37b6ff',
    speed: [0, 0.2],
    spread: 3.14,
    lifetime: [1, 2.4],
    inheritVelocity: 0.2,
  },
  parameters: { shown: { share: true, rateOverDistance: true, inheritVelocity: true } },
  render: (args) => (
    <ComputeParticles count={budget(120_000)} rotation-x={0.4}>
      <Turning speed={1.6}>
        <Emitter {...args} />
        <Emitter position={[-1.3, 0.3, 0]} color="#ff7a3d" speed={[0, 0.2]} spread={Math.PI} lifetime={[1, 2.4]} />
      </Turning>
      <CurlNoise strength={0.6} frequency={1.1} />
      <Drag coefficient={1.2} />
      <Sprites size={[0.006, 0.016]} opacity={brightness(0.25)} fade={0.8} />
    </ComputeParticles>
  ),
}

export const SubEmitters: StoryOf<typeof Emitter> = {
  name: 'Sub-emitters',
  args: { on: 'death', count: 500, speed: [1.7, 2], spread: Math.PI, lifetime: [0.9, 1.8], color: '#ff5fa8' },
  parameters: {
    stage: { camera: [0, 0, 6] },
    shown: { on: true, inheritVelocity: true, position: ({ on }) => on === 'time' } satisfies Shown,
  },
  render: (args) => (
    <ComputeParticles count={8000} prewarm={3}>
      <Emitter
        name="rockets"
        shape="line"
        length={3}
        position={[0, -2.2, 0]}
        speed={[2.9, 3.5]}
        spread={0.25}
        lifetime={[1.1, 1.4]}
        color="#ffc46b"
        particleSize={3}
      >
        <Emitter name="stars" {...args} />
      </Emitter>
      <Gravity acceleration={[0, -1.1, 0]} />
      <Collider where={{ emitter: 'rockets' }} position-y={1.2} rotation-x={Math.PI} bounce={0} />
      <Drag coefficient={1.8} where={{ emitter: 'stars' }} />
      <Sprites size={0.014} stretch={0.08} opacity={{ stops: [0.2, 1, 1, 1] }} fade={0.6} />
    </ComputeParticles>
  ),
}
