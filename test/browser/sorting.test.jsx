import { createRef } from 'react'
import {
  Attractor,
  Behavior,
  createComponent,
  defineModule,
  Emitter,
  Flock,
  Gravity,
  NBody,
  NeighborCount,
  SpatialSort,
  Sprites,
} from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { Box3, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { classic, onEveryHost } from '../harness/hosts.jsx'
import { MemoryOrder } from '../harness/memory-order.js'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving, repeat, scatter } from '../harness/numbers.js'

const Kinds = createComponent(defineModule({ name: 'Kinds', attributes: { kind: 'float' } }))
const FLAT = { orthographic: true, size: 100, camera: { zoom: 50, position: [0, 0, 5] } }

const readAll = (sim, names) => Promise.all(names.map((name) => sim.read(name)))
const isRising = (values) => values.every((value, i) => i === 0 || values[i - 1] <= value)

onEveryHost((host) => {
  test('each particle keeps its id and color through sorts, writes and changes of count', async () => {
    // Many share a cell, and a third share one point: more than fit in the counting sort's notes.
    const position = scatter(100_003 * 3, 3).map((value, i) => (Math.floor(i / 3) % 3 ? value : 0.5))
    const color = scatter(100_003 * 3, 0.5, 2).map((value) => value + 0.5)
    const { sim, update } = await simulate(
      host,
      { initial: { position, color }, timeStep: 0.5 },
      <SpatialSort cellSize={0.5} />,
    )
    const colors = await sim.read('color')
    await sim.step()
    sim.write('velocity', repeat(1000, [2, 0, 0]))
    await sim.step()
    const moved = position.map((value, i) => (i < 3000 && i % 3 === 0 ? value + 1 : value))
    expectClose(await sim.read('position'), moved, 0)
    expectClose(await sim.read('color'), colors, 0)
    expectClose(await sim.read('position', { start: 999, count: 2 }), moved.slice(2997, 3003), 0)

    sim.write('velocity', repeat(1000, [0, 0, 0]))
    for (const count of [1025, 1, 0]) {
      await update(<SpatialSort cellSize={0.5} />, { count })
      await sim.step()
      expectClose(await sim.read('position'), moved.slice(0, count * 3), 0)
      expectClose(await sim.read('color'), colors.slice(0, count * 3), 0)
    }
  })

  test('births, randomness and the picture are the same with a sort, and go on when it leaves', async () => {
    const system = (sorted) => (
      <>
        <Emitter shape="sphere" lifetime={[0.2, 0.5]} speed={[0, 2]} spread={Math.PI} />
        <Gravity acceleration={[0, -1, 0]} />
        <Behavior force={({ particle, random }) => particle.acceleration.addAssign(vec3(random(), 0, 0))} />
        {sorted && <SpatialSort />}
        <Sprites size={[0.2, 0.4]} color={['red', 'lime', 'blue']} blending="normal" />
      </>
    )
    const [plain, sorted] = [
      await simulate(host, { count: 200, visible: true }, system(false), FLAT),
      await simulate(host, { count: 200, visible: true }, system(true), FLAT),
    ]
    const expectSame = async () => {
      for (const { sim } of [plain, sorted]) await sim.step(40)
      for (const name of ['alive', 'position', 'age'])
        expectClose(await sorted.sim.read(name), await plain.sim.read(name), 1e-6)
    }
    await expectSame()
    expect(plain.picture().lit().length).toBeGreaterThan(1500)
    expectClose(sorted.picture().data, plain.picture().data, 1)
    await sorted.update(system(false))
    await expectSame()
  })

  test('memory follows the cells or an attribute, with the dead last', async () => {
    const count = 96
    const kind = scatter(count, 2).map((value) => Math.round(value * 2) / 2)
    const position = scatter(count * 3, 4, 3).map((value, i) => (i % 3 === 0 ? Math.floor(value) + 4.5 : 0.5))
    const alive = Float32Array.from({ length: count }, (_, id) => Number(id % 8 > 0))
    const system = (sort) => (
      <>
        <Kinds />
        <MemoryOrder />
        {sort}
      </>
    )
    const view = await simulate(
      host,
      { initial: { position, kind, alive }, visible: true },
      system(<SpatialSort cellSize={1} />),
      { size: count },
    )
    const living = async () => {
      await view.sim.step()
      const ids = MemoryOrder.read(view.picture())
      expect(ids.toSorted((a, b) => a - b)).toEqual([...alive.keys()])
      expect(isRising(ids.map((id) => -alive[id]))).toBe(true)
      return ids.filter((id) => alive[id])
    }
    const cell = (id) => position[id * 3]
    expect(isRising((await living()).map(cell))).toBe(true)

    await view.update(system(<SpatialSort by="kind" />))
    expect(isRising((await living()).map((id) => kind[id]))).toBe(true)

    const look = ({ particle, neighbors }) => neighbors(0.5, () => particle.mass.assign(2))
    await view.update(system([<SpatialSort key={0} by="kind" cellSize={1} />, <Behavior key={1} force={look} />]))
    view.sim.write(
      'kind',
      kind.map((value) => value * 2 + 4),
    )
    expect(isRising((await living()).map((id) => cell(id) * 100 + kind[id]))).toBe(true)
  })

  test('a deterministic run repeats bit for bit, however it is stepped and read', async () => {
    const initial = { position: scatter(600 * 3, 0.2), velocity: scatter(600 * 3, 1, 2) }
    const { sim } = await simulate(host, { initial }, [
      <SpatialSort key={0} deterministic />,
      <NBody key={1} strength={0.01} />,
      <NeighborCount key={2} />,
      <Flock key={3} where={{ age: { min: 0.1 } }} />,
    ])
    await sim.step(12)
    const first = await readAll(sim, ['position', 'velocity'])
    sim.reset()
    for (const steps of [1, 7, 4]) await Promise.all([sim.step(steps), sim.read('position'), sim.bounds()])
    expect(await readAll(sim, ['position', 'velocity'])).toEqual(first)
  })

  test('where limits any module to some particles, and its numbers are live', async () => {
    const gravity = createRef()
    const { sim, picture } = await simulate(
      host,
      { initial: { position: [-0.5, 0, 0, 0, 0, 0, 0.5, 0, 0], kind: [0, 1, 2] }, timeStep: 0.5, visible: true },
      <>
        <Kinds />
        <Gravity ref={gravity} acceleration={[0, 0, 2]} where={{ kind: 1 }} />
        <Attractor
          position={[0.5, 0, -1]}
          strength={4}
          falloff="constant"
          where={{ id: { min: 2 }, speed: { max: 1 } }}
        />
        <Sprites size={0.2} color="white" where={{ kind: { max: 1 } }} />
      </>,
      FLAT,
    )
    await sim.step()
    gravity.current.where = { kind: { max: 0 } }
    await sim.step()
    expectClose(await sim.read('velocity'), [0, 0, 1, 0, 0, 1, 0, 0, -2], 1e-5)
    const { at } = picture()
    expect([25, 50, 75].map((x) => at(x, 50)[0] > 128)).toEqual([true, true, false])
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('bounds, center of mass, kinetic energy and summaries are those of the live particles', async () => {
    const count = 5000
    const initial = {
      position: scatter(count * 3, 2).map((value) => value - 7),
      velocity: scatter(count * 3, 3, 2),
      mass: scatter(count, 1, 3).map((value) => value + 1.5),
      alive: scatter(count, 1, 4).map((value) => Number(value > 0)),
    }
    const { sim } = await simulate(host, { initial }, null)
    const [position, velocity, mass] = await Promise.all(
      ['position', 'velocity', 'mass'].map((name) => readLiving(sim, name)),
    )
    const answers = Promise.all([
      sim.bounds(),
      sim.centerOfMass(),
      sim.kineticEnergy(),
      sim.summary('mass'),
      sim.summary('velocity'),
    ])
    sim.write('alive', new Float32Array(count))
    const [bounds, center, energy, masses, velocities] = await answers

    expect(bounds).toEqual(new Box3().setFromArray(position.flat()))
    expectClose(
      center.toArray(),
      [0, 1, 2].map((axis) => mean(position.map((p, i) => p[axis] * mass[i])) / mean(mass)),
      1e-5,
    )
    expectClose([energy / mass.length], [mean(velocity.map((v, i) => (mass[i] * Math.hypot(...v) ** 2) / 2))], 1e-5)
    expect(masses).toMatchObject({ count: mass.length, min: [Math.min(...mass)], max: [Math.max(...mass)] })
    expectClose(masses.mean, [mean(mass)], 1e-6)
    expectClose(
      velocities.mean,
      [0, 1, 2].map((axis) => mean(velocity.map((v) => v[axis]))),
      1e-6,
    )

    expect(await sim.bounds()).toEqual(new Box3())
    expect([await sim.centerOfMass(), await sim.kineticEnergy()]).toEqual([new Vector3(), 0])
    expect(await sim.summary('mass')).toEqual({ count: 0, min: [NaN], max: [NaN], mean: [NaN] })
    await expect(sim.summary('heat')).rejects.toThrow(/the attribute to summarize must be one of .* got "heat"/)
  })
})

test.each([
  [/<SpatialSort>: by must be one of life, speed, .* got "kind"/, <SpatialSort key={0} by="kind" />],
  [/<SpatialSort>: cellSize must be a finite number ≥ 0, got -1/, <SpatialSort key={0} cellSize={-1} />],
  [
    /<SpatialSort name="b">: particles have one order/,
    ['a', 'b'].map((name) => <SpatialSort key={name} name={name} />),
  ],
  [/<SpatialSort>: where cannot limit it/, <SpatialSort key={0} where={{ id: 1 }} />],
  [/<Emitter>: where cannot choose/, <Emitter key={0} where={{ id: 1 }} />],
  [/<Gravity>: each key of where must be one of .* got "position"/, <Gravity key={0} where={{ position: 1 }} />],
  [/<Gravity>: where must be an object .* got \{ id: \[1, 2\] \}/, <Gravity key={0} where={{ id: [1, 2] }} />],
])('it is refused by name: %s', async (message, children) => {
  const errors = []
  await simulate(classic, { count: 4, onError: (error) => errors.push(error) }, children).catch(() => {})
  expect(errors.map(String)).toEqual([expect.stringMatching(message)])
})

test('a measure sees the time between steps and a moved module, however it is stepped', async () => {
  const Gauge = createComponent(
    defineModule({
      name: 'Gauge',
      placed: true,
      attributes: { reading: 'float' },
      measure: ({ particle, time, transform }) => particle.reading.assign(time.add(transform.position.x)),
      force: ({ particle }) => particle.acceleration.x.addAssign(particle.reading),
    }),
  )
  const gauge = createRef()
  const { sim } = await simulate(classic, { count: 1, timeStep: 1 }, <Gauge ref={gauge} />)
  await sim.step(3)
  expectClose(await sim.read('velocity'), [0 + 1 + 2, 0, 0], 0)
  gauge.current.position.x = 10
  await sim.step(0)
  expectClose(await sim.read('reading'), [13], 0)
})

test('a bad number of substeps is reported once, and the last good one stays', async () => {
  const [errors, ref] = [[], createRef()]
  const { sim, frame } = await simulate(
    classic,
    { count: 1, onError: (error) => errors.push(error.message) },
    <Behavior
      ref={ref}
      params={{ parts: 2 }}
      substeps={({ parts }) => parts}
      force={({ particle }) => particle.mass.addAssign(1)}
    />,
  )
  ref.current.parts = 300
  frame()
  frame()
  expect(errors).toEqual([expect.stringMatching(/<Behavior>: the number of substeps must be .* got 300/)])
  expectClose(await sim.read('mass'), [1 + 2 * 2], 0)
})
