import type { Meta } from '@storybook/react-vite'
import { Boundary, Collider, ComputeParticles, Emitter, Gravity, Liquid, LiquidSurface, Pointer } from 'r3f-compute'
import { budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { TiledRoom } from './tiled-room.js'

/** Fewer particles are larger, and fill the same volume. */
const RADIUS = 0.0125 / Math.cbrt(budget(1000) / 1000)

export default {
  title: 'Components/LiquidSurface',
  tags: ['autodocs'],
  ...pageOf(LiquidSurface),
} satisfies Meta

const stage = { camera: [1.1, 1.5, 2.7], target: [0, 0.3, 0], hint: 'Move the pointer through it.' }

export const Water: StoryOf<typeof LiquidSurface> = {
  parameters: { stage },
  render: (args) => (
    <>
      <TiledRoom size={[2.4, 1.2]} />
      <ComputeParticles count={budget(72_000)}>
        <Emitter
          shape="disc"
          radius={0.14}
          position={[-0.9, 1.15, 0]}
          rotation-z={-1.9}
          speed={2.2}
          spread={0}
          rate={budget(8600)}
          lifetime={8.3}
        />
        <Gravity />
        <Liquid radius={RADIUS} depth={0.4} viscosity={0.002} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Collider shape="sphere" position={[0.05, 0.25, 0]} radius={0.25} bounce={0}>
          <mesh>
            <sphereGeometry args={[0.25]} />
            <meshStandardMaterial color="#ff8a4d" />
          </mesh>
        </Collider>
        <Boundary size={[2.4, 3, 1.2]} position={[0, 1.5, 0]} bounce={0} />
        <LiquidSurface {...args} />
      </ComputeParticles>
    </>
  ),
}

export const Honey: StoryOf<typeof LiquidSurface> = {
  args: { color: '#ffa010', absorption: [1.5, 10, 40], ior: 1.5, foam: 0 },
  parameters: { stage },
  render: (args) => (
    <>
      <TiledRoom size={[2.4, 1.2]} />
      <ComputeParticles count={budget(24_000)}>
        <Emitter
          shape="disc"
          radius={0.13}
          position-y={1.25}
          direction={[0, -1, 0]}
          speed={0.7}
          spread={0}
          rate={budget(2400)}
          lifetime={10}
        />
        <Gravity acceleration={[0, -2, 0]} />
        <Liquid radius={RADIUS} depth={0.6} viscosity={0.1} cohesion={6} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Collider shape="sphere" position={[0.04, 0.3, 0]} radius={0.3} bounce={0}>
          <mesh>
            <sphereGeometry args={[0.3]} />
            <meshStandardMaterial color="#f4ead8" />
          </mesh>
        </Collider>
        <Boundary size={[2.4, 3, 1.2]} position={[0, 1.5, 0]} bounce={0} />
        <LiquidSurface {...args} />
      </ComputeParticles>
    </>
  ),
}

export const Milk: StoryOf<typeof LiquidSurface> = {
  args: { color: '#b9b2a4', absorption: 60, roughness: 0.2, foam: 0 },
  parameters: { stage },
  render: (args) => (
    <>
      <TiledRoom size={[2.4, 1.2]} color="#4a6fb0" />
      <ComputeParticles count={budget(40_000)}>
        {[-1, 1].map((side) => (
          <Emitter
            key={side}
            shape="disc"
            radius={0.1}
            position={[0.7 * side, 1.05, 0]}
            rotation-z={1.5 * side}
            speed={2.2}
            spread={0}
            rate={budget(4400)}
            lifetime={4.5}
          />
        ))}
        <Gravity />
        <Liquid radius={RADIUS} depth={0.3} viscosity={0.004} cohesion={8} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Boundary size={[2.4, 3, 1.2]} position={[0, 1.5, 0]} bounce={0} />
        <LiquidSurface {...args} />
      </ComputeParticles>
    </>
  ),
}

export const Mercury: StoryOf<typeof LiquidSurface> = {
  args: { color: '#d8dade', metalness: 1, foam: 0 },
  parameters: { stage },
  render: (args) => (
    <>
      <TiledRoom size={[2.4, 1.2]} color="#7a2e3a" />
      <ComputeParticles count={budget(12_000)}>
        <Emitter
          shape="disc"
          radius={0.09}
          position-y={1.2}
          direction={[0, -1, 0]}
          speed={1}
          spread={0}
          rate={budget(1600)}
          lifetime={7.5}
        />
        <Gravity acceleration={[0, -3, 0]} />
        <Liquid radius={RADIUS} depth={0.6} viscosity={0.003} cohesion={40} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Boundary size={[2.4, 3, 1.2]} position={[0, 1.5, 0]} bounce={0} />
        <LiquidSurface {...args} />
      </ComputeParticles>
    </>
  ),
}
