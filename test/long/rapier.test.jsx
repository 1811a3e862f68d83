import { Physics } from '@react-three/rapier'
import { createRef, Suspense } from 'react'
import { ComputeParticles } from 'r3f-compute'
import { expect, test } from 'vitest'
import { Wheel } from '../../stories/src/recipes/wheel.tsx'
import { forgive, RAPIER_START } from '../harness/console.js'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose, repeat, scatter, triples } from '../harness/numbers.js'

onEveryHost((host) => {
  test('a jet turns the paddle wheel, which gains the angular momentum that the particles lose', async () => {
    const [count, body, sim] = [200, createRef(), createRef()]
    const position = scatter(3 * count, 1).map((part, i) => [-1.6 + 0.4 * part, 0.85 + 0.1 * part, 0.3 * part][i % 3])
    const { frame } = await mount(
      host,
      <Suspense>
        <Physics>
          <ComputeParticles ref={sim} initial={{ position, velocity: repeat(count, [5, 0, 0]) }} visible={false}>
            <Wheel body={body} damping={0} />
          </ComputeParticles>
        </Physics>
      </Suspense>,
      { size: 8 },
    )
    await expect.poll(() => body.current).not.toBe(null)
    forgive(RAPIER_START)
    const aboutAxle = async () => {
      const [places, velocities] = [
        triples(await sim.current.read('position')),
        triples(await sim.current.read('velocity')),
      ]
      return places.reduce((sum, [x, y], id) => sum + x * velocities[id][1] - y * velocities[id][0], 0)
    }
    const before = await aboutAxle()
    for (let i = 0; i < 40; i++) {
      frame()
      await sim.current.stats()
    }
    // It delivers what is still on its way.
    await sim.current.step(1)
    const [lost, spin] = [before - (await aboutAxle()), body.current.angvel().z]
    expect(lost / before).toBeGreaterThan(0.5)
    expect(body.current.rotation().z).toBeLessThan(-0.01)
    expectClose([(spin * body.current.effectiveAngularInertia().m33) / lost], 1, 0.005)
  })
}, THREE_HOSTS)
