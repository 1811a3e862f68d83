import type { Meta } from '@storybook/react-vite'
import { Cloth, Collider, ComputeParticles, Pointer } from 'r3f-compute'
import { DataTexture, DoubleSide, MeshStandardMaterial, SRGBColorSpace } from 'three'
import { sideOf } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { knot } from '../samples.js'
import { Studio } from './studio.js'

export default {
  title: 'Components/Cloth',
  tags: ['autodocs'],
  ...pageOf(Cloth, { segments: sideOf(64) }),
} satisfies Meta

/** A fabric with a few texels, each of which is a field of its pattern. */
function patterned(width: number, height: number, colorAt: (x: number, y: number) => number[]): MeshStandardMaterial {
  const texels = Array.from({ length: width * height }, (_, i) => [...colorAt(i % width, Math.floor(i / width)), 255])
  const map = new DataTexture(Uint8Array.from(texels.flat()), width, height)
  Object.assign(map, { colorSpace: SRGBColorSpace, needsUpdate: true })
  return new MeshStandardMaterial({ map, side: DoubleSide, roughness: 0.8 })
}

const BANDS = [
  [40, 110, 255],
  [245, 240, 230],
  [255, 70, 110],
  [245, 240, 230],
  [255, 180, 50],
]
const stripes = patterned(1, 5, (_x, y) => BANDS[y]!)
const gingham = patterned(
  21,
  21,
  (x, y) =>
    [
      [245, 240, 232],
      [240, 150, 150],
      [220, 50, 70],
    ][(x % 2) + (y % 2)]!,
)

export const Hanging: StoryOf<typeof Cloth> = {
  parameters: { stage: { camera: [2, 0.5, 3.6], shadows: true } },
  render: (args) => (
    <>
      <Studio floor={-1.3} />
      <ComputeParticles>
        <Cloth {...args} />
      </ComputeParticles>
    </>
  ),
}

export const Flag: StoryOf<typeof Cloth> = {
  args: {
    size: [1.8, 1.1],
    pins: 'left',
    wind: [7, 0, -1],
    turbulence: 0.35,
    drag: 3,
    bending: 0.4,
    position: [0, 0.5, 0],
  },
  parameters: { stage: { camera: [0.6, 0.4, 3.6], shadows: true } },
  render: (args) => (
    <>
      <Studio floor={-1.3} />
      <mesh position={[-0.92, -0.1, 0]} castShadow>
        <cylinderGeometry args={[0.02, 0.03, 2.4]} />
        <meshStandardMaterial color="#c8ccd8" />
      </mesh>
      <ComputeParticles>
        <Cloth material={stripes} {...args} />
      </ComputeParticles>
    </>
  ),
}

export const SheetOnAModel: StoryOf<typeof Cloth> = {
  args: {
    size: [2.6, 2.6],
    pins: 'none',
    wind: [0, 0, 0],
    drag: 0.8,
    bending: 0.3,
    thickness: 2.6 / sideOf(64),
    position: [0, 0.7, 0],
    rotation: [-Math.PI / 2, 0, 0.4],
  },
  parameters: { stage: { camera: [1.6, 1.2, 3.4], target: [0, -0.3, 0], shadows: true } },
  render: (args) => (
    <>
      <Studio floor={-1.1} />
      <ComputeParticles>
        <Cloth material={gingham} {...args} />
        <Collider shape="mesh" mesh={knot} position-y={-0.25} rotation-x={-1.2} margin={0.03} bounce={0} friction={0.8}>
          <mesh geometry={knot} castShadow>
            <meshStandardMaterial color="#49c2ff" roughness={0.3} />
          </mesh>
        </Collider>
        <Collider position-y={-1.08} bounce={0} friction={0.8} />
      </ComputeParticles>
    </>
  ),
}

export const Curtain: StoryOf<typeof Cloth> = {
  args: { size: [2.6, 2], tear: 0.15, color: '#7a4dff' },
  parameters: {
    stage: {
      camera: [0.8, 0.3, 3.9],
      shadows: true,
      hint: 'Push it with the pointer. A hard push tears it.',
    },
  },
  render: (args) => (
    <>
      <Studio floor={-1.3} />
      <mesh position-y={1.02} rotation-z={Math.PI / 2}>
        <cylinderGeometry args={[0.025, 0.025, 2.9]} />
        <meshStandardMaterial color="#c8ccd8" />
      </mesh>
      <ComputeParticles>
        <Cloth {...args} />
        <Pointer strength={-2500} radius={0.3} falloff="linear" />
        <Collider position-y={-1.28} bounce={0} friction={0.8} />
      </ComputeParticles>
    </>
  ),
}
