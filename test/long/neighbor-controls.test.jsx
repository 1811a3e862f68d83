import { createRef } from 'react'
import { Emitter, Flock, NBody, NeighborCount, ParticleCollisions, ParticleLife, SpatialSort } from 'r3f-compute'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectFinite, mean } from '../harness/numbers.js'

onEveryHost((host) => {
  test('every control at its least, zero and most leaves all values finite', async () => {
    const components = [Flock, ParticleLife, ParticleCollisions, NBody, NeighborCount, SpatialSort]
    const refs = components.map(() => createRef())
    const { sim } = await simulate(host, { count: 48 }, [
      <Emitter key="source" rate={2000} lifetime={1} speed={0} />,
      ...components.map((Component, i) => <Component key={i} ref={refs[i]} {...(i === 2 && { substeps: 1 })} />),
    ])
    for (const [i, { definition }] of components.entries()) {
      for (const [key, { kind, min, max, above, atLeast = 0 }] of Object.entries(definition.params)) {
        // Leaving a theta of 0 is a compile.
        if (kind !== 'number' || key === 'theta') continue
        const before = refs[i].current[key]
        for (const value of new Set([min, above === undefined ? atLeast : min, max])) {
          refs[i].current[key] = value
          await sim.step()
        }
        refs[i].current[key] = before
      }
    }
    for (const name of ['position', 'velocity']) expectFinite(await sim.read(name))
    expect(mean(await sim.read('alive'))).toBe(1)
    expect((await sim.stats()).compiles).toBe(1)
  })
})
