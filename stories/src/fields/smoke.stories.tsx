import type { Meta } from '@storybook/react-vite'
import {
  Brush,
  Collider,
  ComputeField,
  ComputeParticles,
  Emitter,
  FieldPlane,
  Smoke,
  Nozzle,
  Sprites,
  VectorField,
  useFieldTexture,
} from 'r3f-compute'
import type { ReactNode } from 'react'
import { brightness, budget, headStart, sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { Shown, StoryOf } from '../controls.js'

export default { title: 'Fields/Smoke', tags: ['autodocs'], ...pageOf(Smoke) } satisfies Meta

function Tracers(): ReactNode {
  return (
    <ComputeParticles count={budget(100_000)} prewarm={1}>
      <Emitter shape="box" size={[3.9, 3.9, 0]} speed={0} lifetime={[1, 2]} />
      <VectorField texture={useFieldTexture('velocity')} mode="velocity" tightness={30} />
      <Sprites
        size={0.008}
        stretch={0.08}
        opacity={brightness(0.2)}
        color={{ stops: ['#1b2a8f', '#19c8ff', '#ffe2a8'], by: 'speed', range: [0, 1.6] }}
      />
    </ComputeParticles>
  )
}

export const Plume: StoryOf<typeof Smoke> = {
  parameters: { stage: { camera: [0, 0, 5.2] } },
  render: (args) => (
    <ComputeField size={sideOf(256)} prewarm={headStart(3)}>
      <Smoke {...args} />
      <Nozzle position={[0, -1.7, 0]} radius={0.3} strength={2} />
      <Collider shape="sphere" position={[0.03, -0.2, 0]} radius={0.3}>
        <mesh position-z={0.01}>
          <circleGeometry args={[0.3, 48]} />
          <meshBasicMaterial color="#39405e" />
        </mesh>
      </Collider>
      <Brush />
    </ComputeField>
  ),
}

export const CarryingParticles: StoryOf<typeof Smoke> = {
  args: { buoyancy: 0 },
  parameters: {
    stage: { camera: [0, 0, 5.2] },
    shown: { dissipation: false, cooling: ({ buoyancy }) => buoyancy !== 0 } satisfies Shown,
  },
  render: (args) => (
    <ComputeField size={sideOf(128)} prewarm={headStart(3)}>
      <Smoke {...args} />
      <Nozzle position={[-1.7, 0.3, 0]} radius={0.3} velocity={[2.5, 0, 0]} />
      <Nozzle position={[1.7, -0.3, 0]} radius={0.3} velocity={[-2.5, 0, 0]} />
      <Brush />
      <FieldPlane enabled={false} />
      <Tracers />
    </ComputeField>
  ),
}
