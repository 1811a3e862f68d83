import type { ReactNode } from 'react'
import { Behavior, ComputeField, ComputeParticles, FieldPlane } from 'r3f-compute'
import { cos, If, sign, sin, vec3 } from 'three/tsl'
import { sideOf, useBudget } from '../budget.js'

const SIDE = sideOf(1024)

/** Jones' model of Physarum: each agent turns toward the trail that all of them leave. The children leave it. */
export function Mold({ children }: { children: ReactNode }): ReactNode {
  const count = useBudget({ webgpu: 2 ** 20, webgl: 2 ** 18 })
  return (
    <ComputeField size={SIDE} edges="wrap">
      <Behavior
        channels={{ trail: 'float' }}
        update={({ cell, laplacian, dt }) => {
          cell.trail.assign(cell.trail.add(laplacian.trail.mul(0.1)).mul(dt.mul(-5).exp()))
        }}
      />
      <ComputeParticles count={count} visible={false}>
        <Behavior
          attributes={{ heading: 'float' }}
          spawn={({ particle, random }) => {
            particle.position.assign(vec3(random(), random(), 0.5).sub(0.5).mul(4))
            particle.heading.assign(random().mul(2 * Math.PI))
          }}
          velocity={({ particle: { position, velocity, heading }, field, random, dt }) => {
            // Some start afresh, or all would end up in a few thick veins.
            If(random().lessThan(dt.mul(0.7)), () => {
              position.assign(vec3(random(), random(), 0.5).sub(0.5).mul(4))
            })
            const toward = (turn: number) => vec3(cos(heading.add(turn)), sin(heading.add(turn)), 0)
            const scent = (turn: number) => field.sample('trail', position.add(toward(turn).mul(0.06)))
            const lean = sign(scent(0.45).sub(scent(-0.45)))
            heading.addAssign(lean.mul(0.2).add(random().sub(0.5).mul(0.4)))
            velocity.assign(toward(0).mul(0.5))
          }}
        />
        {children}
      </ComputeParticles>
      <FieldPlane
        color={['#05060c', '#0b3f66', '#0f9f94', '#b9e84a', '#fffbe0']}
        range={[0, (2 * count) / SIDE ** 2]}
      />
    </ComputeField>
  )
}
