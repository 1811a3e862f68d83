import type { ReactNode } from 'react'
import {
  Boundary,
  Collider,
  ComputeParticles,
  Emitter,
  Gravity,
  Liquid,
  ParticleCollisions,
  Sprites,
} from 'r3f-compute'
import { headStart, useBudget } from '../budget.js'

const PEGS = [
  [0, 0.75],
  [-0.42, 0.3],
  [0.42, 0.3],
  [0, -0.15],
] as const

/** The same jet in two simulations of a plane: as a liquid, and as grains. */
export function FlatFalls({ gravity }: { gravity: number }): ReactNode {
  const count = useBudget({ webgpu: 12_000, webgl: 5000 })
  const radius = Math.sqrt(1.7 / count) / 2
  return [-1, 1].map((side) => (
    <ComputeParticles key={side} dimensions={2} count={count} position-x={1.45 * side} prewarm={headStart(4)}>
      <Emitter
        shape="box"
        size={[0.2, 0.05, 0]}
        position={[0.03, 1.6, 0]}
        direction={[0, -1, 0]}
        speed={1.2}
        spread={0}
        lifetime={[7, 9]}
      />
      <Gravity acceleration={[0, -gravity, 0]} />
      {side < 0 ? (
        <Liquid radius={radius} viscosity={0.001} depth={0.4} />
      ) : (
        <ParticleCollisions radius={radius} substeps={16} friction={0.8} />
      )}
      {PEGS.map(([x, y]) => (
        <Collider key={`${x} ${y}`} shape="sphere" radius={0.15} margin={radius} position={[x, y, 0]} bounce={0}>
          <mesh>
            <circleGeometry args={[0.15]} />
            <meshBasicMaterial color="#4a5070" />
          </mesh>
        </Collider>
      ))}
      <Boundary size={[2.7, 3.4, 0]} bounce={0} friction={side < 0 ? 0 : 1} />
      <Sprites
        size={2.6 * radius}
        blending="normal"
        color={{
          by: 'speed',
          range: [0, 3],
          stops: side < 0 ? ['#0f5fe0', '#37c3ff', '#ffffff'] : ['#c98a3a', '#f2c879', '#fff3d6'],
        }}
      />
    </ComputeParticles>
  ))
}
