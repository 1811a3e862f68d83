import type { ReactNode } from 'react'
import { Behavior, Boundary, ComputeParticles, ParticleLife, SpatialSort, Sprites } from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { headStart, useBudget } from '../budget.js'

export interface LifeProps {
  radius: number
  crowding: number
  strength: number
  core: number
  drag: number
  chase: number
}

const FULL = 30_000
const DISH = [9, 5, 0] as const
const KINDS = [0, 1, 2, 3, 4, 5]
const COLORS = ['#ff4d6d', '#ffa53d', '#f7f06d', '#3ddc97', '#3da5ff', '#b06dff']

export function Life({ chase, radius, strength, ...law }: LifeProps): ReactNode {
  const count = useBudget({ webgpu: FULL, webgl: 15_000 })
  const spacing = Math.sqrt(FULL / count)
  // Each kind keeps together, follows the next, and shuns the rest.
  const toward = [0.8, chase, -0.1, -0.25, -0.1, 0]
  const attraction = KINDS.map((kind) => KINDS.map((other) => toward[(other - kind + 6) % 6]!))
  return (
    <ComputeParticles count={count} prewarm={headStart(3)}>
      <Behavior
        name="dish"
        spawn={({ particle, random }) =>
          particle.position.assign(
            vec3(random(), random(), 0)
              .sub(0.5)
              .mul(vec3(...DISH)),
          )
        }
      />
      <SpatialSort by="kind" />
      <ParticleLife
        attraction={attraction}
        radius={radius * spacing}
        tint={false}
        {...law}
        strength={strength * spacing}
      />
      <Boundary size={DISH} mode="wrap" />
      <Sprites size={0.024 * spacing} color={{ stops: COLORS, by: 'kind', range: [0, 5] }} opacity={0.7} />
    </ComputeParticles>
  )
}
