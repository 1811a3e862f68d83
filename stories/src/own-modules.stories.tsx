import type { Meta, StoryObj } from '@storybook/react-vite'
import { Behavior, ComputeParticles, createComponent, defineModule, Drag, param, Sprites } from 'r3f-compute'
import { sin, vec3 } from 'three/tsl'
import { brightness, budget } from './budget.js'
import { controls, slider } from './controls.js'

export default { title: 'Your own modules' } satisfies Meta

const Thomas = createComponent(
  defineModule({
    name: 'Thomas',
    description: "Carries particles along Thomas' cyclically symmetric attractor.",
    params: {
      damping: param.number(0.19, { min: 0.05, max: 0.33, description: 'Chaos sets in below 0.208.' }),
      pace: param.number(2, { min: 0, max: 8, description: 'How fast the flow runs.' }),
    },
    spawn({ particle }) {
      particle.position.mulAssign(4)
    },
    velocity({ particle: { position, velocity }, params }) {
      velocity.assign(sin(position.yzx).sub(position.mul(params.damping)).mul(params.pace))
    },
  }),
)

export const DefineModule: StoryObj<{ damping: number; pace: number }> = {
  name: 'defineModule',
  ...controls(Thomas.definition.params, { stage: { camera: [3.4, 2.4, 3] } }),
  render: (args) => (
    <ComputeParticles count={budget(150_000)} prewarm={8} scale={0.4}>
      <Thomas {...args} />
      <Sprites
        size={0.02}
        color={{ stops: ['#ff3d8b', '#7a4dff', '#2ad4ff'], by: 'speed', range: [0.4, 2.4] }}
        opacity={brightness(0.2)}
      />
    </ComputeParticles>
  ),
}

export const InlineBehavior: StoryObj<{ height: number; ripples: number }> = {
  name: 'Behavior',
  ...controls({ height: slider(0.35, 0, 1, 0.01, 'Of the waves'), ripples: slider(4, 0, 12, 0.1, 'Radians per unit') }),
  render: (args) => (
    <ComputeParticles count={budget(120_000)} prewarm={2}>
      <Behavior
        params={args}
        spawn={({ particle, random }) => {
          particle.position.assign(
            vec3(particle.position.x, 0, particle.position.z).normalize().mul(random().sqrt()).mul(2.4),
          )
        }}
        force={({ particle, params, time }) => {
          const distance = particle.position.xz.length()
          const surface = sin(distance.mul(params.ripples).sub(time.mul(2)))
            .mul(params.height)
            .div(distance.add(1))
          particle.acceleration.y.addAssign(surface.sub(particle.position.y).mul(40))
        }}
      />
      <Drag coefficient={4} />
      <Sprites
        size={0.01}
        color={{ stops: ['#2a5cff', '#35e0c8'], by: 'speed', range: [0, 0.45] }}
        opacity={brightness(0.6)}
      />
    </ComputeParticles>
  ),
}
