import type { Meta } from '@storybook/react-vite'
import { Behavior, ComputeField, ComputeParticles, Deposit, Emitter, FieldPlane, Smoke, Sprites } from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { Mold } from './slime-mold.js'

export default {
  title: 'Fields/Deposit',
  tags: ['autodocs'],
  ...pageOf(Deposit),
} satisfies Meta

export const SlimeMold: StoryOf<typeof Deposit> = {
  args: { channel: 'trail' },
  parameters: { stage: { camera: [0, 0, 4.9] } },
  render: (args) => (
    <Mold>
      <Deposit {...args} />
    </Mold>
  ),
}

/** The embers heat the air, which rises and carries them. */
export const Embers: StoryOf<typeof Deposit> = {
  args: { channel: 'heat', rate: 0.15 },
  parameters: { stage: { camera: [0, 0, 4.9] } },
  render: (args) => (
    <ComputeField size={sideOf(256)} edges="zero">
      <Smoke buoyancy={3} dissipation={0.5} cooling={1.2} />
      <ComputeParticles count={sideOf(sideOf(32_000))}>
        <Emitter shape="box" size={[1.2, 0.1, 0]} position-y={-1.8} speed={0} lifetime={[1, 3.5]} />
        <Behavior
          force={({ particle, field, dt }) => {
            const flow = field.sample<'vec3'>('velocity', particle.position)
            particle.acceleration.addAssign(flow.sub(particle.velocity).mul(9))
            field.add('dye', particle.position, vec3(0.012, 0.008, 0.009).mul(dt))
          }}
        />
        <Deposit {...args} />
        <Sprites size={0.012} stretch={0.02} color={['#ffd98a', '#ff7a1f', '#e0223f']} opacity={0.3} fade={0.5} />
      </ComputeParticles>
      <FieldPlane transparent />
    </ComputeField>
  ),
}
