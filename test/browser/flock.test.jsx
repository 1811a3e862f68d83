import { Boundary, Flock } from 'r3f-compute'
import { expect, test } from 'vitest'
import { neighborsOf, through } from '../harness/brute-force.js'
import { onEveryHost, revealSwiftShader } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter, triples } from '../harness/numbers.js'

const AXES = [0, 1, 2]
const total = (items, term) => items.reduce((sum, item) => sum + term(item), 0)

onEveryHost((host) => {
  test('Flock follows its law through the walls, and then lines up', async () => {
    revealSwiftShader()
    const initial = { position: scatter(400 * 3, 0.5), velocity: scatter(400 * 3, 1, 2) }
    const law = { radius: 0.3, separation: 3, alignment: 8, cohesion: 1, minSpeed: 0.6, maxSpeed: 1.1 }
    const { sim } = await simulate(host, { initial, timeStep: 0.05 }, [
      <Flock key={0} {...law} />,
      <Boundary key={1} size={1} mode="wrap" />,
    ])
    await sim.step()
    const velocities = triples(initial.velocity)
    const expected = neighborsOf(initial.position, law.radius, { offsetOf: through([1, 1, 1]) }).flatMap(
      (found, self) => {
        const steered = AXES.map((axis) => {
          const crowding = total(
            found,
            ({ offset, distance }) => (offset[axis] / distance) * Math.max(0, 1 - (2 * distance) / law.radius),
          )
          const toCenter = total(found, ({ offset }) => offset[axis]) / found.length / law.radius
          const toHeading = total(found, ({ id }) => velocities[id][axis]) / found.length - velocities[self][axis]
          return (
            velocities[self][axis] +
            0.05 * (law.cohesion * toCenter + law.alignment * toHeading - law.separation * crowding)
          )
        })
        const speed = Math.hypot(...steered)
        return steered.map((part) => (part / speed) * Math.min(law.maxSpeed, Math.max(law.minSpeed, speed)))
      },
    )
    expectClose(await sim.read('velocity'), expected, 1e-4)

    await sim.step(80)
    expect(Math.hypot(...(await sim.summary('velocity')).mean)).toBeGreaterThan(0.5)
  })
})
