import { createRef } from 'react'
import { Behavior, Boundary, Emitter, Gravity, NeighborCount, SpatialSort } from 'r3f-compute'
import { Euler, Vector3 } from 'three'
import { Break, float, If } from 'three/tsl'
import { expect, test } from 'vitest'
import { Census, expectCensus, neighborsOf, straight, through } from '../harness/brute-force.js'
import { classic, once, onEveryHost, revealSwiftShader } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, repeat, scatter } from '../harness/numbers.js'

const COUNT = 700
const cloud = (shape, seed) => scatter(COUNT * 3, 1, seed).map((value, i) => shape(value, i % 3, Math.floor(i / 3)))

const CLOUDS = {
  random: [cloud((value) => value, 1), 0.3],
  clustered: [cloud((value, axis, id) => value ** 3 * 0.3 + (((id % 5) * (axis + 2)) % 7) - 3, 2), 0.1],
  'flat in y': [cloud((value, axis) => (axis === 1 ? 0 : value * 9), 3), 1],
  'flat in x': [cloud((value, axis) => (axis === 0 ? -5 : value), 4), 0.1],
  'one point': [cloud(() => -0.25, 5), 0.01],
  'far away': [cloud((value, axis) => value + [-3e5, 2e4, 1e6][axis], 6), 0.3],
  'beyond all cells': [cloud((value, axis, id) => (axis === 0 ? [1e12, -3e30, 5e6][id % 3] : value), 7), 0.2],
  'one long row': [cloud((value, axis) => (axis === 0 ? value * 20_000 : 0), 8), 60],
}

onEveryHost((host) => {
  test('neighbor sets equal brute force, in clouds of every shape, without a step or a recompile', async () => {
    const census = createRef()
    const { sim } = await simulate(host, { count: COUNT }, <Census ref={census} />)
    for (const [name, [position, radius]] of Object.entries(CLOUDS)) {
      census.current.radius = radius
      sim.write('position', position)
      expect(await expectCensus(sim, radius), `neighbors in ${name}`).toBeGreaterThan(1)
    }

    // Pairs all along a row that is longer than the table, so that some runs of cells cross its end.
    census.current.radius = 1
    for (let first = 0; first < 17_500; first += COUNT * 1.25) {
      sim.write(
        'position',
        cloud((_, axis, id) => (axis === 0 ? first + (id >> 1) * 2.5 + (id & 1) * 0.9 : 0)),
      )
      expectClose(await sim.read('met'), 1, 0)
    }
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('the lattice {−1, 0, 1}³ at radius 1.1 gives 6 in the center, 3 in a corner and 108 in all', async () => {
    revealSwiftShader()
    const position = Array.from({ length: 27 }, (_, i) => [
      (i % 3) - 1,
      (Math.floor(i / 3) % 3) - 1,
      Math.floor(i / 9) - 1,
    ])
    const { sim } = await simulate(host, { initial: { position: position.flat() } }, <NeighborCount radius={1.1} />)
    await sim.step()
    const counts = await sim.read('neighborCount')
    expect([counts[13], counts[0], mean(counts) * 27]).toEqual([6, 3, 108])
  })

  test('neighbors meet through the walls of a box that wraps, once, however thin or turned it is', async () => {
    const [census, box] = [createRef(), createRef()]
    const { sim } = await simulate(
      host,
      { initial: { position: CLOUDS.random[0], velocity: scatter(COUNT * 3, 20, 9) } },
      <>
        <Boundary ref={box} size={2} mode="wrap" />
        <Census ref={census} />
      </>,
    )
    const cases = [
      [[2, 2, 2], 0.3],
      [[2, 2, 2], 0.9],
      [[2, 2, 2], 1.5],
      [[3, 0.05, 1], 0.2],
      [[2, 2, 0], 0.15],
    ]
    for (const [size, radius] of cases) {
      box.current.size = size
      census.current.radius = radius
      await sim.step()
      expect(await expectCensus(sim, radius, through(size))).toBeGreaterThan(1)
    }

    const [rotation, scale] = [new Euler(0.3, -0.8, 0.5), [1, 0.5, 2]]
    box.current.set({ size: 1.5, rotation, scale, position: [3, -1, 0] })
    await sim.step()
    const unturned = (offset) =>
      new Vector3(...offset).applyQuaternion(box.current.quaternion.clone().invert()).toArray()
    await expectCensus(sim, 0.15, (from, to) =>
      through(scale.map((each) => each * 1.5))([0, 0, 0], unturned(straight(from, to))),
    )

    box.current.mode = 'bounce'
    await expectCensus(sim, 0.15)
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('counts are at the positions that read returns, and leave out the dead and the broken', async () => {
    const { sim } = await simulate(
      host,
      { count: 400 },
      <>
        <Emitter shape="sphere" radius={0.3} rate={900} lifetime={[0.1, 0.4]} speed={3} />
        <Gravity />
        <Behavior where={{ id: { max: 9 } }} constrain={({ particle }) => particle.position.mulAssign(1e30)} />
        <SpatialSort cellSize={0.25} deterministic />
        <Census radius={0.2} />
      </>,
    )
    for (const steps of [3, 25]) {
      await sim.step(steps)
      expect(await expectCensus(sim, 0.2)).toBeGreaterThan(0.1)
    }
    const { alive } = await sim.stats()
    expect(alive).toBeGreaterThan(150)
    expect(alive).toBeLessThan(300)
  })

  test('each pass sees what the one before did to every particle, and a stage sees the state at its start', async () => {
    const position = scatter(300 * 3, 0.5)
    const behavior = createRef()
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 0.1 },
      <Behavior
        ref={behavior}
        params={{ radius: 0.2, rounds: 0 }}
        attributes={{ density: 'float', heat: 'float' }}
        prepare={[
          ({ particle, params, neighbors }) => {
            particle.density.assign(0)
            neighbors(params.radius, () => particle.density.addAssign(1))
          },
          ({ particle, params, neighbors }) => {
            particle.heat.assign(0)
            neighbors(params.radius, ({ other }) => particle.heat.addAssign(other.density))
          },
        ]}
        force={({ particle, neighbors }) =>
          neighbors(0.1, ({ other, offset }) => particle.acceleration.addAssign(offset.mul(other.heat).mul(0.01)))
        }
        iterations={({ rounds }) => rounds}
        solve={({ particle, neighbors }) => {
          particle.density.assign(particle.acceleration.x)
          neighbors(
            ({ radius }) => radius / 2,
            ({ other }) => particle.heat.assign(particle.heat.max(other.heat)),
          )
        }}
      />,
    )
    behavior.current.rounds = 3
    await sim.step()

    const near = neighborsOf(position, 0.2)
    let heat = near.map((found) => found.reduce((sum, { id }) => sum + near[id].length, 0))
    const acceleration = neighborsOf(position, 0.1).flatMap((found) =>
      [0, 1, 2].map((axis) => found.reduce((sum, { id, offset }) => sum + offset[axis] * heat[id] * 0.01, 0)),
    )
    const moved = position.map((value, i) => value + acceleration[i] * 0.01)
    const after = neighborsOf(moved, 0.1)
    for (let round = 0; round < 3; round++)
      heat = after.map((found, self) => Math.max(heat[self], ...found.map(({ id }) => heat[id])))
    expectClose(await sim.read('position'), moved, 1e-6)
    expectClose(await sim.read('heat'), heat, 0)
    expectClose(
      await sim.read('density'),
      acceleration.filter((_, i) => i % 3 === 0),
      1e-5,
    )
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('substeps cut the step for every module, by a live count', async () => {
    const behavior = createRef()
    const { sim } = await simulate(
      host,
      { initial: { position: [0, 0, 0] }, timeStep: 1 },
      <>
        <Gravity acceleration={[1, 0, 0]} />
        <Behavior
          ref={behavior}
          params={{ parts: 4 }}
          attributes={{ times: 'float' }}
          substeps={({ parts }) => parts}
          force={({ particle, time }) => particle.times.addAssign(time)}
        />
      </>,
    )
    await sim.step()
    expectClose(await sim.read('position'), [(1 + 2 + 3 + 4) / 16, 0, 0], 0)
    behavior.current.parts = 2
    await sim.step()
    expectClose(await sim.read('times'), [0.25 + 0.5 + 0.75 + 1 + 1.5], 0)
    expect(await sim.stats()).toMatchObject({ steps: 2, time: 2, compiles: 1 })
  })
})

once(() => {
  test.each([
    [/must be a number parameter as it is/, { force: ({ neighbors }) => neighbors(float(0.1), () => {}) }],
    [/must be a number parameter as it is.* got -1/, { force: ({ neighbors }) => neighbors(-1, () => {}) }],
    [/neighbors needs a callback/, { force: ({ neighbors }) => neighbors(0.1) }],
    [/look stage .* neighbors is not available/, { look: ({ neighbors }) => neighbors(0.1, () => {}) }],
    [
      /other.velocity can only be read/,
      { force: ({ neighbors }) => neighbors(1, ({ other }) => other.velocity.x.assign(1)) },
    ],
    [/other.kill\(\) is not possible/, { force: ({ neighbors }) => neighbors(1, ({ other }) => other.kill()) }],
    [/other.heat does not exist/, { force: ({ allPairs }) => allPairs(({ other }) => other.heat) }],
    [/particle.id can only be read/, { force: ({ particle }) => particle.id.assign(1) }],
    [
      /break/,
      { force: ({ neighbors }) => neighbors(1, ({ distance }) => If(distance.lessThan(0.5), () => void Break())) },
    ],
  ])('a loop that would be wrong is refused: %s', async (message, stages) => {
    const failing = simulate(
      classic,
      { initial: { position: repeat(2, [0, 0, 0]) }, onError() {} },
      <Behavior name="mine" {...stages} />,
    )
    await expect(failing).rejects.toThrow(message)
    await expect(failing).rejects.toThrow('<Behavior name="mine">')
  })
})
