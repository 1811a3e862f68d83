// A torch of a thousand particles: ours, and r3f-vfx's with the same look.
import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { ReactNode } from 'react'
import { ComputeParticles, CurlNoise, Drag, Emitter, Gravity, ParticleInstance, Sprites } from 'r3f-compute'
import type { ComputeParticlesProps, InstanceObject } from 'r3f-compute'
import { VFXParticles } from 'r3f-vfx'

export const COUNT = 1000
const COLORS = ['#fc6', '#f30']

/** Where the i-th of `n` stands, in a square grid that fills the view from −4 to 4. */
export function spotOf(i: number, n: number): [number, number, number] {
  const side = Math.ceil(Math.sqrt(n))
  const along = (cell: number): number => (8 * (cell + 0.5)) / side - 4
  return [along(i % side), along(Math.floor(i / side)), 0]
}

export function Torch({ children, spread, ...props }: ComputeParticlesProps & { spread?: number }): ReactNode {
  return (
    <ComputeParticles count={COUNT} {...props}>
      <Emitter
        shape={spread ? 'box' : 'sphere'}
        size={[spread ?? 1, spread ?? 1, 0]}
        radius={0.05}
        lifetime={[0.5, 1]}
        speed={0.3}
      />
      <Gravity acceleration={[0, 0.5, 0]} />
      <CurlNoise />
      <Drag />
      <Sprites size={0.03} color={COLORS} />
      {children}
    </ComputeParticles>
  )
}

export function RivalTorch({ position }: { position: [number, number, number] }): ReactNode {
  return (
    <VFXParticles
      maxParticles={COUNT}
      position={position}
      emitCount={16}
      lifetime={[0.5, 1]}
      size={[0.03, 0.03]}
      speed={[0.003, 0.005]}
      gravity={[0, 0.5, 0]}
      turbulence={{ intensity: 1, frequency: 0.5, speed: 0.15 }}
      colorStart={[COLORS[0]!]}
      colorEnd={[COLORS[1]!]}
    />
  )
}

export function MovingInstances({ n }: { n: number }): ReactNode {
  const all = useRef<(InstanceObject | null)[]>([])
  const spots = Array.from({ length: n }, (_, i) => spotOf(i, n))
  useFrame(({ clock }) =>
    all.current.forEach((each, i) => each?.position.setX(spots[i]![0] + 0.05 * Math.sin(clock.elapsedTime + i))),
  )
  return spots.map((position, i) => (
    <ParticleInstance key={i} ref={(each) => void (all.current[i] = each)} position={position} />
  ))
}
