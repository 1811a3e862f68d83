import { Boundary, Gravity } from 'r3f-compute'
import { test } from 'vitest'
import { classic, once } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

once(() => {
  test('friction at a wall stops a slide after v² / 2μg', async () => {
    const initial = { position: [0, -1, 0], velocity: [2, 0, 0] }
    const { sim } = await simulate(classic, { initial, timeStep: 0.002 }, [
      <Gravity key={0} acceleration={[0, -10, 0]} />,
      <Boundary key={1} size={2} bounce={0} friction={0.5} />,
    ])
    await sim.step(400)
    expectClose(await sim.read('position'), [0.4, -1, 0], 0.005)
    expectClose(await sim.read('velocity'), 0, 0)
  })
})
