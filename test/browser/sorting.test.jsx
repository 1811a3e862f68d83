import {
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
import { expect, test } from 'vitest'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { MemoryOrder } from '../harness/memory-order.js'
import { simulate } from '../harness/mount.jsx'
import { expectClose, expectRising, repeat, scatter } from '../harness/numbers.js'

const Kinds = createComponent(defineModule({ name: 'Kinds', attributes: { kind: 'float' } }))
const FLAT = { orthographic: true, size: 100, camera: { zoom: 50, position: [0, 0, 5] } }

const readAll = (sim, names) => Promise.all(names.map((name) => sim.read(name)))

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
      expectRising(ids.map((id) => -alive[id]))
      return ids.filter((id) => alive[id])
    }
    const cell = (id) => position[id * 3]
    expectRising((await living()).map(cell))

    await view.update(system(<SpatialSort by="kind" />))
    expectRising((await living()).map((id) => kind[id]))

    const look = ({ particle, neighbors }) => neighbors(0.5, () => particle.mass.assign(2))
    await view.update(system([<SpatialSort key={0} by="kind" cellSize={1} />, <Behavior key={1} force={look} />]))
    view.sim.write(
      'kind',
      kind.map((value) => value * 2 + 4),
    )
    expectRising((await living()).map((id) => cell(id) * 100 + kind[id]))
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
})

once(() => {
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
})
