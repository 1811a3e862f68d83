import type { ReactNode } from 'react'
import {
  Behavior,
  Boundary,
  ComputeParticles,
  createComponent,
  defineModule,
  Emitter,
  Gravity,
  NeighborCount,
  param,
  ParticleCollisions,
} from 'r3f-compute'
import { float, Fn, mix, normalGeometry, positionGeometry, varyingProperty, vec3, instanceIndex } from 'three/tsl'
import { IcosahedronGeometry, InstancedBufferGeometry, Mesh, MeshBasicNodeMaterial } from 'three/webgpu'
import { headStart, useBudget } from '../budget.js'

export interface SandPileProps {
  friction: number
  bounce: number
  flow: number
}

const FULL = 40_000
const GOLDEN = (3 - Math.sqrt(5)) / 2
const FLOOR = -1

/** A drawing of one's own: solid grains, lit from above, and darker where they are buried. */
const Pebbles = createComponent(
  defineModule({
    name: 'Pebbles',
    params: { radius: param.number(0.02) },
    attributes: { neighborCount: 'float' },
    draw({ count, appearance }) {
      const shade = varyingProperty('vec3', 'vShade')
      const material = new MeshBasicNodeMaterial({ toneMapped: false })
      material.colorNode = shade
      material.positionNode = Fn(() => {
        const { particle, params, alive } = appearance(instanceIndex)
        const sun = normalGeometry.dot(vec3(-0.5, 0.75, 0.43)).max(0)
        const openness = particle.neighborCount.smoothstep(70, 10)
        shade.assign(particle.color.mul(sun.mul(0.9).add(0.22)).mul(openness.mul(0.9).add(0.1)))
        return positionGeometry.mul(params.radius.mul(particle.size).mul(float(alive))).add(particle.position)
      })()
      const geometry = new InstancedBufferGeometry().copy(new IcosahedronGeometry(1.15) as never)
      geometry.instanceCount = count
      const object = Object.assign(new Mesh(geometry, material), { frustumCulled: false })
      return { object, dispose: () => [geometry, material].forEach((each) => each.dispose()) }
    },
  }),
)

export function SandPile({ flow, ...grains }: SandPileProps): ReactNode {
  const count = useBudget({ webgpu: FULL, webgl: 8000 })
  const radius = 0.022 * Math.cbrt(FULL / count)
  const seeds = Math.round((0.24 / (1.2 * radius)) ** 2)
  return (
    <>
      <ComputeParticles count={count} prewarm={headStart(1)} maxSteps={2}>
        <Emitter
          position={[0, 0.9, 0]}
          direction={[0, -1, 0]}
          spread={0}
          speed={2}
          rate={(flow * count) / 20}
          lifetime={Infinity}
          particleSize={[0.7, 1]}
        />
        <Behavior
          name="spout"
          deps={[radius]}
          spawn={({ particle, time, random }) => {
            // A sunflower's spiral keeps the newborn from overlapping, which would spray them apart.
            const seed = float(particle.id).mod(seeds).toVar()
            const angle = float(particle.id)
              .mul(GOLDEN)
              .fract()
              .mul(2 * Math.PI)
              .toVar()
            particle.position.addAssign(
              vec3(angle.cos(), 0, angle.sin()).mul(
                seed
                  .add(0.5)
                  .sqrt()
                  .mul(1.2 * radius),
              ),
            )
            const band = time.mul(0.9).sin().smoothstep(0.2, 0.8)
            particle.color.assign(
              mix(vec3(0.95, 0.62, 0.28), vec3(0.75, 0.2, 0.09), band).mul(random().mul(0.35).add(0.75)),
            )
          }}
        />
        <Gravity acceleration={[0, -5, 0]} />
        <ParticleCollisions radius={radius} {...grains} />
        <Boundary size={[8, 6, 8]} position={[0, FLOOR + radius + 3, 0]} bounce={0} friction={1.5} />
        <NeighborCount radius={4 * radius} />
        <Pebbles radius={radius} />
      </ComputeParticles>
      <mesh position-y={FLOOR} rotation-x={-Math.PI / 2}>
        <circleGeometry args={[3, 96]} />
        <meshBasicMaterial color="#1d1c26" toneMapped={false} />
      </mesh>
    </>
  )
}
