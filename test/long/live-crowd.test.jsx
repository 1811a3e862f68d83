import { Target } from 'r3f-compute'
import { CLOUD_POINTS } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'
import { puppet } from '../harness/puppet.js'

onEveryHost((host) => {
  test('a pool so large that a pass poses the points for it follows a live target as a small one does', async () => {
    const states = []
    for (const count of [64, 2 * CLOUD_POINTS + 1]) {
      const { root, elbow } = puppet()
      const { sim } = await simulate(host, { count }, <Target shapes={[{ mesh: root, live: true }]} stiffness={1e4} />)
      await sim.step(0)
      elbow.rotation.x = root.position.x = 0.5
      await sim.step(1)
      states.push(await sim.read('velocity', { count: 64 }))
    }
    expect(Math.min(...states[0].filter((_part, i) => i % 3 === 0))).toBeGreaterThan(10)
    expectClose(states[1], states[0], 1e-4)
  })
}, THREE_HOSTS)
