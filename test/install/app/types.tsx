// Never run. Each @ts-expect-error fails the check if the types have decayed to `any`.
import { createRef } from 'react'
import type { ComponentRef } from 'react'
import { Attractor, Behavior, ComputeParticles, createComponent, defineModule, Drag, Emitter, param } from 'r3f-compute'
import type { ParticlesHandle } from 'r3f-compute'
import { createModule, emitter } from 'r3f-compute/core'
import { If } from 'three/tsl'

const Wind = createComponent(
  defineModule({
    name: 'Wind',
    params: { strength: param.number(1, { min: 0, max: 10 }), kind: param.choice('calm', ['calm', 'gusty']) },
    attributes: { exposure: 'float', origin: 'vec3' },
    force(context) {
      const { particle, params, dt } = context
      particle.acceleration.x.addAssign(params.strength)
      particle.exposure.addAssign(dt)
      If(params.kind.is('gusty'), () => void particle.origin.assign(particle.origin.cross(particle.velocity)))
      // @ts-expect-error It declares no such attribute.
      particle.heat.addAssign(1)
      // @ts-expect-error It has no such option.
      params.kind.is('stormy')
      // @ts-expect-error It is not placed.
      particle.position.assign(context.transform.position)
    },
  }),
)

const [wind, source, handle] = [
  createRef<ComponentRef<typeof Wind>>(),
  createRef<ComponentRef<typeof Emitter>>(),
  createRef<ParticlesHandle>(),
]
wind.current!.strength += 1
// @ts-expect-error Only emitters burst.
wind.current!.burst(1)
source.current!.burst(1, { position: [0, 1, 0], color: 'red', speed: [1, 2] })
source.current!.position.set(0, 1, 0)
// @ts-expect-error A speed is a number.
source.current!.burst(1, { speed: 'fast' })
createModule(emitter, { shape: 'box' }).burst(1)

export const scene = (
  <ComputeParticles
    ref={handle}
    count={{ webgpu: 2, webgl: 1 }}
    position={[0, 1, 0]}
    onStep={({ time }) => time.toFixed()}
  >
    <Wind ref={wind} strength={[1, 2]} kind="gusty" enabled />
    <Emitter ref={source} rotation-x={1} lifetime={2} />
    <Behavior
      params={{ k: 2, pull: [0, 1, 0], on: true }}
      attributes={{ heat: 'float' }}
      force={({ particle, params }) => {
        If(
          params.on,
          () =>
            void particle.acceleration.addAssign(params.pull.cross(particle.velocity).mul(params.k.add(particle.heat))),
        )
        // @ts-expect-error It was given no such parameter.
        particle.heat.assign(params.other)
      }}
    />
    {/* @ts-expect-error It has no such option. */}
    <Attractor falloff="cubic" />
    {/* @ts-expect-error It is not placed. */}
    <Drag position={[0, 0, 0]} />
  </ComputeParticles>
)
