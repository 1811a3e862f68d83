import type { Meta } from '@storybook/react-vite'
import { ComputeParticles, Emitter, Sprites, VectorField } from 'r3f-compute'
import { DataTexture, FloatType, RGFormat } from 'three'
import { brightness, budget } from '../budget.js'
import { keepGoing, pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'

export default {
  title: 'Components/VectorField',
  tags: ['autodocs'],
  ...pageOf(VectorField, { mode: 'velocity', size: [8, 5, 1] }),
} satisfies Meta

const SIDE = 64

/** A current to the right, through rows of eddies. */
const vectors = Array.from({ length: SIDE * SIDE }, (_, i) => {
  const [x, y] = [(16 * (i % SIDE)) / SIDE, (10 * Math.floor(i / SIDE)) / SIDE]
  return [1 + 1.3 * Math.sin(x) * Math.cos(y), -1.3 * Math.cos(x) * Math.sin(y)]
})
const eddies = new DataTexture(Float32Array.from(vectors.flat()), SIDE, SIDE, RGFormat, FloatType)
eddies.needsUpdate = true

export const Eddies: StoryOf<typeof VectorField> = {
  parameters: { stage: { camera: [0, 0, 5.5] } },
  render: (args) => (
    <ComputeParticles onError={keepGoing} count={budget(120_000)} prewarm={7}>
      <Emitter shape="line" length={3.2} position={[-3.5, 0, 0]} rotation-z={Math.PI / 2} speed={0} lifetime={[6, 9]} />
      <VectorField {...args} texture={eddies} />
      <Sprites
        size={0.012}
        color={{ stops: ['#2a3cff', '#19c8ff', '#eaffff'], by: 'speed', range: [0.3, 2.4] }}
        opacity={brightness(0.3)}
      />
    </ComputeParticles>
  ),
}
