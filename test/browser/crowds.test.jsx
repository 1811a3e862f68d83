import { createRef } from 'react'
import {
  Boundary,
  Emitter,
  Flock,
  Gravity,
  NBody,
  NeighborCount,
  ParticleCollisions,
  ParticleLife,
  SpatialSort,
} from 'r3f-compute'
import { expect, test } from 'vitest'
import { neighborsOf, through } from '../harness/brute-force.js'
import { classic, onEveryHost, revealSwiftShader } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, scatter, triples } from '../harness/numbers.js'

const AXES = [0, 1, 2]
const total = (items, term) => items.reduce((sum, item) => sum + term(item), 0)

/** A loose block of grains, `side` wide and deep, with its foot at y = `foot`. */
function column(side, layers, gap, foot) {
  const jitter = scatter(side * side * layers * 3, gap * 0.2)
  return jitter.map((nudge, i) => {
    const id = Math.floor(i / 3)
    return (
      nudge +
      [
        ((id % side) - (side - 1) / 2) * gap,
        foot + Math.floor(id / side ** 2) * gap,
        ((Math.floor(id / side) % side) - (side - 1) / 2) * gap,
      ][i % 3]
    )
  })
}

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

  test('ParticleLife follows its matrix, row by row, and a new one needs no recompile', async () => {
    const life = createRef()
    const position = scatter(300 * 3, 0.5)
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 0.1 },
      <ParticleLife ref={life} radius={0.25} strength={2} core={0.3} crowding={3} drag={1} />,
    )
    const kind = await sim.read('kind')
    expect(new Set(kind)).toEqual(new Set([0, 1, 2, 3, 4, 5]))

    const attraction = [
      [1, -0.5, 0],
      [0.25, 0, 0.75],
      [-1, 0.5, -0.25],
    ]
    life.current.attraction = attraction
    await sim.step()
    const expected = neighborsOf(position, 0.25).flatMap((found, self) => {
      const touching = total(found, ({ distance }) => Math.max(0, 1 - distance / 0.25 / 0.3))
      const pull = ({ id, distance }, apart = distance / 0.25) =>
        apart < 0.3
          ? apart / 0.3 - 1
          : (attraction[Math.min(2, kind[self])][Math.min(2, kind[id])] * (1 - Math.abs(2 * apart - 1.3) / 0.7)) /
            (1 + (touching / 3) ** 2)
      return AXES.map(
        (axis) => 2 * 0.1 * Math.exp(-0.1) * total(found, (each) => (pull(each) * each.offset[axis]) / each.distance),
      )
    })
    expectClose(await sim.read('velocity'), expected, 1e-4)
    expect((await sim.stats()).compiles).toBe(1)
    expect(() => (life.current.attraction = [1, 2, 3])).toThrow('<ParticleLife>: attraction must be a square matrix')
  })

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

  test('grains keep their momentum in a hit, part from one point, and pile up to rest', async () => {
    const grains = createRef()
    const gravity = createRef()
    const [radius, floor] = [0.05, -1]
    const position = column(4, 10, 2.8 * radius, floor + 0.4)
    const { sim } = await simulate(
      host,
      { initial: { position } },
      <>
        <ParticleCollisions ref={grains} radius={radius} substeps={4} />
        <Gravity ref={gravity} />
        <Boundary size={[4, 2, 4]} bounce={0} friction={1} />
      </>,
    )
    // Single grains go on slipping for a few seconds, at moments that depend on rounding.
    do await sim.step(60)
    while (sim.time < 10 && (await sim.kineticEnergy()) > 1e-8)
    const settled = await sim.read('position')
    await sim.step(20)
    expectClose(await sim.read('position'), settled, radius / 100)
    expect(await sim.kineticEnergy()).toBeLessThan(1e-6)
    expect(neighborsOf(settled, 2 * radius * 0.9).flat()).toEqual([])
    const { min, max } = await sim.bounds()
    expect(max.y - floor, 'three layers').toBeGreaterThan(3 * radius)
    expect(max.x - min.x).toBeGreaterThan(12 * radius)

    gravity.current.enabled = false
    grains.current.set({ bounce: 0.6, substeps: 8 })
    sim.write(
      'alive',
      position.slice(0, 160).map((_, id) => Number(id < 4)),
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

  test('every control at its least, zero and most leaves all values finite', async () => {
    const components = [Flock, ParticleLife, ParticleCollisions, NBody, NeighborCount, SpatialSort]
    const refs = components.map(() => createRef())
    const { sim } = await simulate(host, { count: 48 }, [
      <Emitter key="source" rate={2000} lifetime={1} speed={0} />,
      ...components.map((Component, i) => <Component key={i} ref={refs[i]} {...(i === 2 && { substeps: 1 })} />),
    ])
    for (const [i, { definition }] of components.entries()) {
      for (const [key, { kind, min, max, above, atLeast = 0 }] of Object.entries(definition.params)) {
        if (kind !== 'number') continue
        const before = refs[i].current[key]
        for (const value of new Set([min, above === undefined ? atLeast : min, max])) {
          refs[i].current[key] = value
          await sim.step()
        }
        refs[i].current[key] = before
      }
    }
    for (const name of ['position', 'velocity']) expect((await sim.read(name)).every(Number.isFinite)).toBe(true)
    expect(mean(await sim.read('alive'))).toBe(1)
    expect((await sim.stats()).compiles).toBe(1)
  })
})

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
