import { createRef } from 'react'
import { ParticleCollisions } from 'r3f-compute'
import { expect, test } from 'vitest'
import { neighborsOf } from '../harness/brute-force.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, triples } from '../harness/numbers.js'

onEveryHost((host) => {
  test('grains keep their momentum in a hit, and part from one point, beside dead ones', async () => {
    const [grains, radius] = [createRef(), 0.05]
    const { sim } = await simulate(
      host,
      { count: 160 },
      <ParticleCollisions ref={grains} radius={radius} substeps={4} />,
    )
    grains.current.set({ bounce: 0.6, substeps: 8 })
    sim.write(
      'alive',
      Array.from({ length: 160 }, (_, id) => Number(id < 4)),
    )
    sim.write('position', [-0.1, 0, 0, 0.1, 0, 0, 1, 0, 0, 1, 0, 0])
    sim.write('velocity', [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
    sim.write('mass', [1, 3])
    await sim.step(10)
    const [light, heavy] = triples(await sim.read('velocity'))
    expectClose([light[0] + 3 * heavy[0]], [1], 1e-4)
    expectClose([heavy[0] - light[0]], [0.6], 0.1)
    expect(neighborsOf((await sim.read('position')).slice(0, 12), 2 * radius).flat()).toEqual([])
  })
})
