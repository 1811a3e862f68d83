import type { ReactNode } from 'react'
import { ComputeParticles, createComponent, defineModule, NBody, param, Sprites } from 'r3f-compute'
import { float, If, mix, uint, vec3 } from 'three/tsl'
import { budget, useBudget } from '../budget.js'

export interface GalaxiesProps {
  softening: number
  timeScale: number
}

const SOFTENING = 0.07
/** The masses of a galaxy's core and of all its stars. Gravity's constant is 1. */
const CORE = 0.5
const STARS = 0.16
const RIM = 1

/** A core, and a disc of stars in circular orbits around it. */
const Galaxy = createComponent(
  defineModule({
    name: 'Galaxy',
    placed: true,
    params: {
      first: param.number(0),
      stars: param.number(1),
      drift: param.vec3([0, 0, 0]),
      inner: param.color('#ffc98a'),
      outer: param.color('#5d8bff'),
    },
    spawn({ particle, params, random, transform }) {
      const within = random().toVar()
      const distance = within.pow(0.9).mul(RIM).add(0.01).toVar()
      const angle = random()
        .mul(2 * Math.PI)
        .toVar()
      const pull = within
        .mul(STARS)
        .add(CORE)
        .div(
          distance
            .pow2()
            .add(SOFTENING ** 2)
            .pow(1.5),
        )
      const outward = vec3(angle.cos(), random().sub(0.5).mul(0.04), angle.sin()).mul(distance).toVar()
      const orbit = vec3(outward.z, 0, outward.x.negate()).mul(pull.sqrt()).toVar()
      particle.mass.assign(float(STARS).div(params.stars))
      If(particle.id.equal(uint(params.first)), () => {
        particle.mass.assign(CORE)
        outward.assign(vec3(0))
        orbit.assign(vec3(0))
      })
      particle.position.assign(transform.pointFromLocal(outward))
      particle.velocity.assign(transform.vectorFromLocal(orbit).add(params.drift))
      particle.color.assign(mix(params.inner, params.outer, distance.smoothstep(0.05, 0.55)))
    },
  }),
)

export function Galaxies({ softening, timeScale }: GalaxiesProps): ReactNode {
  // A slow GPU's share is taken twice.
  const stars = Math.max(1024, budget(budget(useBudget({ webgpu: 500_000, webgl: 32_768 }))))
  return (
    <ComputeParticles count={2 * stars} timeScale={timeScale} timeStep={0.01} maxSteps={1}>
      <Galaxy
        stars={stars}
        where={{ id: { max: stars - 1 } }}
        position={[-1.4, 0, -0.3]}
        rotation={[0.25, 0, 0.1]}
        drift={[0.08, 0, 0.23]}
      />
      <Galaxy
        stars={stars}
        first={stars}
        where={{ id: { min: stars } }}
        position={[1.4, 0, 0.3]}
        rotation={[-0.6, 0, 0.3]}
        drift={[-0.08, 0, -0.23]}
        inner="#ffb37a"
        outer="#ff5da2"
      />
      <NBody strength={1} softening={softening} theta={0.8} />
      <Sprites size={Math.max(0.004, 2 / Math.sqrt(stars))} opacity={0.2} softness={0.5} />
    </ComputeParticles>
  )
}
