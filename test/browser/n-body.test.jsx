import { NBody, SpatialSort } from 'r3f-compute'
import { expect, test } from 'vitest'
import { neighborsOf } from '../harness/brute-force.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter, triples } from '../harness/numbers.js'

const AXES = [0, 1, 2]
const total = (items, term) => items.reduce((sum, item) => sum + term(item), 0)

onEveryHost((host) => {
  test('three bodies come back after one period of the figure eight', async () => {
    const [x, y, vx, vy] = [0.97000436, -0.24308753, -0.93240737, -0.86473146]
    const initial = {
      position: [x, y, 0, -x, -y, 0, 0, 0, 0],
      velocity: [-vx / 2, -vy / 2, 0, -vx / 2, -vy / 2, 0, vx, vy, 0],
    }
    const { sim } = await simulate(
      host,
      { initial, timeStep: 6.32591398 / 4000, workgroupSize: 4 },
      <NBody strength={1} softening={0} />,
    )
    await sim.step(2000)
    expect(Math.abs((await sim.read('position'))[0] - x)).toBeGreaterThan(1.9)
    await sim.step(2000)
    const errors = triples((await sim.read('position')).map((value, i) => value - initial.position[i]))
    expectClose(
      errors.map((error) => Math.hypot(...error)),
      0,
      0.01,
    )
  })

  test('NBody weighs by mass across several tiles, and leaves out the dead and those not chosen', async () => {
    const count = 600
    const [position, mass] = [scatter(count * 3, 1), scatter(count, 1, 2).map((value) => value + 1.5)]
    const alive = scatter(count, 1, 3).map((value, id) => Number(value > -0.5 && id < 590))
    const expectedFor = (present) =>
      neighborsOf(position, Infinity, { alive: present }).flatMap((found) =>
        AXES.map((axis) =>
          total(found, ({ id, offset, distance }) => (0.01 * mass[id] * offset[axis]) / (distance ** 2 + 0.01) ** 1.5),
        ),
      )
    const { sim, update } = await simulate(
      host,
      { initial: { position, mass }, timeStep: 1 },
      <NBody strength={0.01} softening={0.1} />,
    )
    await sim.step()
    expectClose(await sim.read('velocity'), expectedFor(), 1e-4)

    await update([
      <NBody key={0} strength={0.01} softening={0.1} where={{ id: { min: 100 } }} />,
      <SpatialSort key={1} />,
    ])
    sim.reset()
    sim.write('alive', alive)
    await sim.step()
    expectClose(await sim.read('velocity'), expectedFor(alive.map((each, id) => each * (id >= 100))), 1e-4)
  })
})
