import { createRef } from 'react'
import { Boundary, Collider, Emitter, Gravity } from 'r3f-compute'
import { BoxGeometry, Group, Mesh, PlaneGeometry, SphereGeometry, TorusGeometry } from 'three'
import { expect, test } from 'vitest'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, repeat, scatter, triples } from '../harness/numbers.js'

const read = async (sim, name) => triples(await sim.read(name))
const lengths = (vectors) => vectors.map((vector) => Math.hypot(...vector))

onEveryHost((host) => {
  test('a mesh that kills spares the offspring of the hit', async () => {
    const { sim } = await simulate(host, { count: 450 }, [
      <Emitter key={0} position-y={1} direction={[0, -1, 0]} speed={6} spread={0.2} bursts={[{ count: 50 }]}>
        <Emitter on="collision" count={4} lifetime={1} />
      </Emitter>,
      <Collider key={1} shape="mesh" mesh={new BoxGeometry()} resolution={16} kill />,
    ])
    await sim.step(20)
    expect((await sim.stats()).alive).toBe(200)
  })

  test('at speed 100 none passes a box 0.1 thick, and they leave at 50', async () => {
    const position = scatter(200 * 3, 0.9).map((value, i) => (i % 3 ? value : value - 3))
    const { sim } = await simulate(
      host,
      { initial: { position, velocity: repeat(200, [100, 0, 0]) } },
      <Collider shape="box" size={[0.1, 2, 2]} bounce={0.5} />,
    )
    for (let step = 0; step < 4; step++) {
      await sim.step()
      expect((await sim.bounds()).max.x).toBeLessThan(-0.05)
    }
    expectClose(await sim.read('velocity'), repeat(200, [-50, 0, 0]), 1e-3)
  })

  test('turned and scaled shapes reflect about their true normals, at any speed, and near misses go on', async () => {
    const half = Math.SQRT1_2
    const shots = [
      { from: [0, 5, 0], leaves: [-100, 0, 0] },
      { from: [10 + half, 5, 0], leaves: [100, 0, 0] },
      { from: [11.01, 5, 0], leaves: [0, -100, 0] },
      { from: [20.9, 5, 0], leaves: [0, 100, 0] },
      { from: [21 + half / 2, 5, 0], leaves: [100, 0, 0] },
      // The ellipse (x / 2)² + y² = 1 has a slope of −1 there.
      { from: [30 + 4 / Math.sqrt(5), 5, 0], leaves: [100, 0, 0] },
    ]
    const initial = { position: shots.flatMap(({ from }) => from), velocity: repeat(6, [0, -100, 0]) }
    const { sim } = await simulate(host, { initial, timeStep: 0.1 }, [
      <Collider key={0} rotation-z={Math.PI / 4} bounce={1} where={{ id: 0 }} />,
      <Collider key={1} shape="sphere" position-x={10} radius={1} bounce={1} />,
      <Collider key={2} shape="capsule" position-x={20} rotation-z={Math.PI / 2} length={2} bounce={1} />,
      <Collider key={3} shape="sphere" position-x={30} scale={[4, 2, 2]} bounce={1} />,
    ])
    await sim.step()
    expectClose(
      await sim.read('velocity'),
      shots.flatMap(({ leaves }) => leaves),
      0.1,
    )
  })

  test.each(['sphere', 'box', 'capsule'])(
    'a %s holds fast particles inside, and then kills them at its wall',
    async (shape) => {
      const ref = createRef()
      const initial = { position: scatter(300, 0.25), velocity: scatter(300, 80, 2) }
      const { sim } = await simulate(host, { initial }, <Collider ref={ref} shape={shape} inside bounce={1} />)
      const beyond = {
        sphere: (point) => Math.hypot(...point) - 0.5,
        box: (point) => Math.max(...point.map(Math.abs)) - 0.5,
        capsule: ([x, y, z]) => Math.hypot(x, Math.max(0, Math.abs(y) - 0.5), z) - 0.5,
      }[shape]
      await sim.step(40)
      expect(Math.max(...(await read(sim, 'position')).map(beyond))).toBeLessThan(1e-4)
      expectClose(lengths(await read(sim, 'velocity')), lengths(triples(initial.velocity)), 0.05)
      ref.current.kill = true
      await sim.step(40)
      expect(await sim.stats()).toMatchObject({ alive: 0, compiles: 1 })
      expectClose((await read(sim, 'position')).map(beyond), 0, 1e-3)
    },
  )

  test('friction stops a slide after v² / 2μg, and a dropped particle comes to rest', async () => {
    const initial = { position: [0, 0.1, 0, 0, 1, 1], velocity: [2, 0, 0, 0, 0, 0] }
    const { sim } = await simulate(host, { initial, timeStep: 0.002 }, [
      <Gravity key={0} acceleration={[0, -10, 0]} />,
      <Collider key={1} friction={0.5} margin={0.1} />,
    ])
    await sim.step(800)
    expectClose(await sim.read('position'), [0.4, 0.1, 0, 0, 0.1, 1], 0.005)
    expectClose(await sim.read('velocity'), 0, 1e-6)
  })

  test('a thin wall that moves or turns pushes what it sweeps past', async () => {
    const wall = createRef()
    const { sim, frame } = await simulate(
      host,
      { initial: { position: [0.5, 0, 0, 3, 0, 0] }, timeStep: 0.1 },
      <Collider ref={wall} shape="box" size={[0.02, 4, 4]} bounce={0.5} />,
    )
    wall.current.position.x = 1
    frame(0.2)
    expectClose(await sim.read('velocity'), [7.5, 0, 0, 0, 0, 0], 0.01)
    expect((await sim.read('position'))[0]).toBeGreaterThan(1)

    sim.write('position', [1.06, 0, 1, 0.94, 0, -1])
    sim.write('velocity', repeat(6, [0]))
    wall.current.rotation.y = 0.1
    await sim.step()
    expectClose(
      (await read(sim, 'velocity')).map(([x]) => x),
      [1.5, -1.5],
      0.05,
    )
  })

  test('a mesh with nested transforms stops fast particles, lets them through its hole, and can hold them', async () => {
    const ring = new Mesh(new TorusGeometry(0.5, 0.2, 32, 64))
    ring.rotation.x = Math.PI / 2
    const model = new Group().add(new Group().add(ring))
    model.children[0].scale.setScalar(2)
    const ref = createRef()
    const initial = { position: [1, 3, 0, 0, 3, -1, 0, 3, 0, 1.6, 3, 0], velocity: repeat(4, [0, -100, 0]) }
    const { sim } = await simulate(host, { initial }, <Collider ref={ref} shape="mesh" mesh={model} />)
    await sim.step(3)
    expectClose(await sim.read('velocity'), [0, 50, 0, 0, 50, 0, 0, -100, 0, 0, -100, 0], 2.5)

    // A sheet has no inside, and stops them from both sides.
    ref.current.mesh = new PlaneGeometry(4, 4)
    sim.write('position', [0, 0, 1, 1, 1, -1, -1, 0.3, 0.77, 0.5, 0, -0.41])
    sim.write('velocity', [0, 0, -100, 0, 0, 100, 0, 0, -9, 0, 0, 9])
    await sim.step(10)
    expectClose(await sim.read('velocity'), [0, 0, 50, 0, 0, -50, 0, 0, 4.5, 0, 0, -4.5], 0.1)

    ref.current.set({ mesh: new SphereGeometry(1, 48, 24), inside: true, resolution: 24 })
    sim.write('position', scatter(12, 0.4))
    sim.write('velocity', scatter(12, 90))
    await sim.step(30)
    expect(Math.max(...lengths(await read(sim, 'position')))).toBeLessThan(1.01)
    expect((await sim.stats()).compiles).toBe(1)
  })
})

once(() => {
  test('two thin walls closer than one step keep particles between them, and a wrap is no path through one', async () => {
    const initial = { position: [...scatter(60, 0.4), 9.9, 0, 0], velocity: [...repeat(20, [130, 0, 0]), 12, 0, 0] }
    const { sim } = await simulate(classic, { initial }, [
      <Boundary key="b" size={20} mode="wrap" />,
      ...[-0.5, 0.5].map((x) => <Collider key={x} shape="box" size={[0.02, 9, 9]} position-x={x} bounce={1} />),
    ])
    await sim.step(25)
    const xs = (await read(sim, 'position')).map(([x]) => x)
    expectClose(xs.slice(0, 20), 0, 0.49)
    expectClose(xs.slice(20), [-5.1], 1e-3)
  })

  test('particles rest on a mesh, and the page goes on while a large one is baked', async () => {
    const ref = createRef()
    const { sim } = await simulate(classic, { initial: { position: [0.2, 1, 0.1, -0.3, 2, 0.3] } }, [
      <Gravity key={0} />,
      <Collider key={1} ref={ref} shape="mesh" friction={1} />,
    ])
    let turns = 0
    const timer = setInterval(() => turns++)
    ref.current.mesh = new BoxGeometry(2, 1, 2, 80, 80, 80)
    await sim.step(0)
    clearInterval(timer)
    expect(turns).toBeGreaterThan(10)
    await sim.step(200)
    expectClose(await sim.read('position'), [0.2, 0.5, 0.1, -0.3, 0.5, 0.3], 0.005)
    expectClose(await sim.read('velocity'), 0, 1e-3)
  })
})
