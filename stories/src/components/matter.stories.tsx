import type { Meta } from '@storybook/react-vite'
import {
  Boundary,
  Collider,
  ComputeParticles,
  Emitter,
  Gravity,
  LiquidSurface,
  Matter,
  MeshParticles,
  Pointer,
} from 'r3f-compute'
import { budget } from '../budget.js'
import { pageOf } from '../controls.js'
import type { StoryOf } from '../controls.js'
import { TiledRoom } from './tiled-room.js'

/** Fewer particles are larger, and fill the same volume. A browser without WebGPU gets a quarter. */
const RADIUS = 0.01 / Math.cbrt(Math.min(budget(1000) / 1000, 'gpu' in navigator ? 1 : 0.25))

/** The props of an emitter that fills a volume at once, and again after so many seconds. */
function filling(volume: number, every?: number, time = 0) {
  const count = Math.round(volume / (2 * RADIUS) ** 3)
  return {
    bursts: [{ time, count, every }],
    share: count,
    lifetime: every ? every - 0.2 : Infinity,
    speed: 0,
    spread: 0,
  }
}

const ballOf = (radius: number): number => (4 / 3) * Math.PI * radius ** 3
const poolFor = (volume: number): number => Math.ceil((1.01 * volume) / (2 * RADIUS) ** 3)

export default {
  title: 'Components/Matter',
  tags: ['autodocs'],
  ...pageOf(Matter, { radius: RADIUS }),
} satisfies Meta

const stage = { camera: [1.1, 1.4, 2.6], target: [0, 0.25, 0], hint: 'Move the pointer through it.' }

export const BreakingWave: StoryOf<typeof Matter> = {
  args: { stiffness: 150_000 },
  parameters: { stage: { ...stage, camera: [1.2, 1.4, 3.3] } },
  render: (args) => (
    <>
      <TiledRoom size={[3.6, 1.2]} />
      <ComputeParticles count={poolFor(0.33 + 0.5)}>
        <Emitter shape="box" size={[2.2, 0.125, 1.2]} position={[-0.7, 0.0625, 0]} {...filling(0.33)} />
        <Emitter shape="box" size={[0.55, 0.76, 1.2]} position={[-1.52, 0.53, 0]} {...filling(0.5, 4)} />
        <Gravity />
        <Matter {...args} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Collider shape="plane" position={[1.1, 0.17, 0]} rotation-z={0.24} bounce={0} friction={0.05}>
          <mesh rotation-x={-Math.PI / 2}>
            <planeGeometry args={[1.44, 1.2]} />
            <meshStandardMaterial color="#e8c88f" />
          </mesh>
        </Collider>
        <Collider shape="sphere" position={[0.8, 0.12, -0.15]} radius={0.24} bounce={0}>
          <mesh>
            <sphereGeometry args={[0.24]} />
            <meshStandardMaterial color="#ff8a4d" />
          </mesh>
        </Collider>
        <Boundary size={[3.6, 3, 1.2]} position={[0, 1.5, 0]} bounce={0} />
        <LiquidSurface />
      </ComputeParticles>
    </>
  ),
}

/** Each as its middle on the floor, and its size. */
const CASTLE = [
  ...[-0.42, 0.42].flatMap((x) => [-0.3, 0.3].map((z) => [x, z, 0.22, 0.5, 0.22] as const)),
  ...[-0.3, 0.3].map((z) => [0, z, 0.62, 0.24, 0.14] as const),
  ...[-0.42, 0.42].map((x) => [x, 0, 0.14, 0.24, 0.38] as const),
  [0, 0, 0.3, 0.72, 0.3] as const,
]

export const SandCastle: StoryOf<typeof Matter> = {
  args: { model: 'sand', density: 1600, frictionAngle: 0.65, cohesion: 7000, stiffness: 400_000 },
  parameters: { stage: { ...stage, camera: [1, 1.2, 2.2], hint: 'Lower the cohesion to dry it out.' } },
  render: (args) => (
    <>
      <TiledRoom size={[3, 1.8]} color="#6f9fc8" />
      <ComputeParticles count={poolFor(ballOf(0.13) + CASTLE.reduce((sum, [, , x, y, z]) => sum + x * y * z, 0))}>
        {CASTLE.map(([x, z, width, height, depth], i) => (
          <Emitter
            key={i}
            shape="box"
            size={[width, height, depth]}
            position={[x, height / 2, z]}
            color="#e9bf7c"
            {...filling(width * height * depth, 7)}
          />
        ))}
        <Emitter
          name="ball"
          shape="sphere"
          radius={0.13}
          position={[-1.3, 0.6, 0.3]}
          color="#ff3d5a"
          {...filling(ballOf(0.13), 7, 2)}
          direction={[1, 0.15, -0.15]}
          speed={5}
        />
        <Gravity />
        <Matter where={{ emitter: 'ball' }} model="jelly" radius={RADIUS} density={4000} stiffness={600_000} />
        <Matter {...args} />
        <Pointer strength={-80} radius={0.3} falloff="linear" />
        <Boundary size={[3, 3, 1.8]} position={[0, 1.5, 0]} bounce={0} friction={0.8} />
        <MeshParticles size={1.6 * RADIUS} color="white" align="none" fade={0.04}>
          <icosahedronGeometry />
          <meshStandardMaterial roughness={1} />
        </MeshParticles>
      </ComputeParticles>
    </>
  ),
}

export const Snowball: StoryOf<typeof Matter> = {
  args: { model: 'snow', density: 400 },
  parameters: { stage: { ...stage, camera: [-1.5, 1.1, 1.9], target: [0, 0.45, -0.3] } },
  render: (args) => (
    <>
      <TiledRoom size={[3, 1.8]} color="#b0533f" />
      <ComputeParticles count={poolFor(3 * ballOf(0.2))}>
        {[-1, 0, 1].map((i) => (
          <Emitter
            key={i}
            shape="sphere"
            radius={0.2}
            position={[0.6 * i, 0.7, 0.65]}
            {...filling(ballOf(0.2), 4.5, 1.5 * (i + 1))}
            direction={[0, 0.22, -1]}
            speed={7}
          />
        ))}
        <Gravity />
        <Matter {...args} />
        <Pointer strength={-80} radius={0.3} falloff="linear" />
        <Boundary size={[3, 3, 1.8]} position={[0, 1.5, 0]} bounce={0} friction={1} />
        <MeshParticles size={1.5 * RADIUS} color="#f4f8ff" align="none" fade={0.1}>
          <icosahedronGeometry />
          <meshStandardMaterial roughness={1} emissive="#39465e" />
        </MeshParticles>
      </ComputeParticles>
    </>
  ),
}

const TOYS = ['#ff3d6b', '#ffc02e', '#3fe07a', '#a05cff']

export const JellyToys: StoryOf<typeof Matter> = {
  args: { model: 'jelly', density: 750, stiffness: 25_000 },
  parameters: { stage },
  render: (args) => (
    <>
      <TiledRoom size={[2.4, 1.2]} />
      <ComputeParticles count={poolFor(0.864 + 4 * 0.027)}>
        <Emitter name="pool" shape="box" size={[2.4, 0.3, 1.2]} position-y={0.15} {...filling(0.864)} />
        {TOYS.map((color, i) => (
          <Emitter
            key={color}
            name="toy"
            shape={i % 2 ? 'sphere' : 'box'}
            size={0.3}
            radius={0.186}
            position={[0.55 * i - 0.8, 1.2, i % 2 ? 0.2 : -0.2]}
            rotation={[0.5, i, 0.4]}
            color={color}
            {...filling(0.027, 8, 0.5 + i)}
          />
        ))}
        <Gravity />
        <Matter where={{ emitter: 'pool' }} radius={RADIUS} stiffness={150_000} />
        <Matter {...args} />
        <Pointer strength={-40} radius={0.4} falloff="linear" />
        <Boundary size={[2.4, 3, 1.2]} position={[0, 1.5, 0]} bounce={0} />
        <MeshParticles where={{ emitter: 'toy' }} size={2.6 * RADIUS} color="white" align="none" fade={0.04}>
          <icosahedronGeometry args={[1, 1]} />
          <meshStandardMaterial roughness={0.4} />
        </MeshParticles>
        <LiquidSurface where={{ emitter: 'pool' }} />
      </ComputeParticles>
    </>
  ),
}
