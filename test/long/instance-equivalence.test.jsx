// An instance is the plain simulation with its seed and values, whatever the other instances do.
import { createRef } from 'react'
import {
  Attractor,
  Behavior,
  Boundary,
  Collider,
  ComputeParticles,
  CurlNoise,
  Emitter,
  Flock,
  Gravity,
  NBody,
  NeighborCount,
  ParticleInstance,
  SpatialSort,
} from 'r3f-compute'
import { expect, test } from 'vitest'
import { trackShaders } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose, scatter, stateOf } from '../harness/numbers.js'

const jitter = (
  <Behavior
    key="jitter"
    force={({ particle, random, time }) => void particle.acceleration.z.addAssign(random().add(time))}
  />
)

/** The props of the simulation, its modules, and what the instance changes of the one named `own`. */
const SCENES = {
  'an emitter with forces': [
    { count: 20 },
    (own) => [
      <Emitter key={0} name="own" shape="sphere" lifetime={0.1} {...own} />,
      <CurlNoise key={1} strength={9} />,
      jitter,
    ],
    { speed: [2, 3], rate: 100 },
  ],
  'no emitter': [
    { count: 20 },
    (own) => [<Attractor key={0} name="own" {...own} />, <Boundary key={1} size={1} />],
    { strength: [5, 9] },
  ],
  'sub-emitters': [
    { count: 40 },
    (own) => [
      <Emitter key={0} lifetime={0.07} direction={[0, -1, 0]} speed={3} bursts={[{ count: 3, every: 0.1 }]}>
        <Emitter name="own" on="death" count={2} {...own} />
        <Emitter on="collision" count={1} events={1} />
      </Emitter>,
      <Collider key={1} position={[0, -0.1, 0]} />,
    ],
    { speed: 4 },
  ],
  neighbors: [
    { initial: { position: scatter(90, 0.3) } },
    (own) => [<Flock key={0} name="own" radius={0.2} {...own} />, <NBody key={1} />, <NeighborCount key={2} />],
    { separation: 3 },
  ],
  'a sort by an attribute': [
    { count: 20 },
    (own) => [
      <Emitter key={0} lifetime={0.1} />,
      <SpatialSort key={1} by="speed" />,
      <Gravity key={2} name="own" {...own} />,
    ],
    { acceleration: [3, 0, 0] },
  ],
}

onEveryHost((host) => {
  test.each(Object.keys(SCENES))(
    'with %s, a late instance is the plain simulation, and the pool grows with no compile',
    async (name) => {
      const [props, modules, own] = SCENES[name]
      const [pool, first, late, plain] = Array.from({ length: 4 }, createRef)
      const tree = (more) => [
        <ComputeParticles key={0} ref={pool} visible={false} instanced {...props}>
          {modules()}
          <ParticleInstance ref={first} seed={1} position={[5, 0, 0]} />
          {more}
        </ComputeParticles>,
        <ComputeParticles key={1} ref={plain} visible={false} seed={7} {...props}>
          {modules(own)}
        </ComputeParticles>,
      ]
      const { render } = await mount(host, tree())
      await Promise.all([pool.current.step(17), plain.current.step(12)])
      const [undisturbed, expected] = [await stateOf(first.current), await stateOf(plain.current)]
      first.current.reset()
      await pool.current.step(5)

      const shaders = trackShaders()
      const crowd = Array.from({ length: /neighbors|sort/.test(name) ? 5 : 130 }, (_, i) => (
        <ParticleInstance key={i} />
      ))
      await render(
        tree([crowd, <ParticleInstance key="late" ref={late} seed={7} values={{ own }} rotation={[1, 2, 3]} />]),
      )
      await pool.current.step(6)
      await render(tree([crowd.slice(2), <ParticleInstance key="late" ref={late} seed={7} values={{ own }} />]))
      await pool.current.step(6)
      expect(shaders()).toBe(0)
      expectClose(await stateOf(late.current), expected, 1e-5)
      expectClose(await stateOf(first.current), undisturbed, 1e-5)
      const { alive, born } = await plain.current.stats()
      expect(alive).toBeGreaterThan(0)
      expect(await late.current.stats()).toMatchObject({ alive, born, steps: 12 })
      expect((await pool.current.stats()).compiles).toBe(1)
    },
  )
})
