import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, CurlNoise, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import { brightness, budget } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default { title: 'Components/Emitter', tags: ['autodocs'], ...pageOf(Emitter) } satisfies Meta

export const Fountain: StoryOf<typeof Emitter> = {
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(65_536)} prewarm={3} position={[0, -1.7, 0]}>
      <Emitter {...args} />
    </ComputeParticles>
  ),
}

export const Ring: StoryOf<typeof Emitter> = {
  args: { shape: 'ring', radius: 1.5, thickness: 0.08, speed: [0, 0.5], normalSpeed: [0, 0.2] },
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(100_000)} prewarm={3}>
      <Emitter {...args} />
      <CurlNoise strength={0.5} frequency={1} />
      <Drag coefficient={1} />
      <Sprites color={['#ffd27a', '#ff3d6e', '#5b4dff']} opacity={brightness(0.2)} />
    </ComputeParticles>
  ),
}

export const Text: StoryOf<typeof Emitter> = {
  args: { speed: [0, 0.02], lifetime: [0.3, 2] },
  parameters: { stage: { camera: [0, 0, 5] } },
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(150_000)} prewarm={2}>
      <Emitter {...args} shape={{ text: 'Ember', size: 4.6 }} />
      <CurlNoise strength={0.35} frequency={1.6} />
      <Gravity acceleration={[0.1, 0.12, 0]} />
      <Sprites size={0.012} color={['#ffe2a8', '#ff6a1f', '#a01f5f']} opacity={brightness(0.35)} fade={0.9} />
    </ComputeParticles>
  ),
}

export const SubEmitters: StoryOf<typeof Emitter> = {
  name: 'Sub-emitters',
  args: { on: 'death', count: 500, speed: [1.7, 2], spread: Math.PI, lifetime: [0.9, 1.8], color: '#ff5fa8' },
  parameters: { stage: { camera: [0, 0, 6] } },
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={8000} prewarm={3}>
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
      <Drag coefficient={1.8} where={{ emitter: 'stars' }} />
      <Sprites size={0.014} stretch={0.08} opacity={{ stops: [0.2, 1, 1, 1] }} fade={0.6} />
    </ComputeParticles>
  ),
}
