import { createPortal } from '@react-three/fiber'
import { createRef } from 'react'
import { Behavior, Emitter, Gravity } from 'r3f-compute'
import { Group, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { expectComplaint } from '../harness/console.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving, repeat } from '../harness/numbers.js'

const alive = async (sim) => (await sim.stats()).alive
const column = (points, axis) => points.map((point) => point[axis])
const gaps = (values) => values.toSorted((a, b) => a - b).flatMap((value, i, all) => (i > 0 ? value - all[i - 1] : []))

onEveryHost((host) => {
  test('the rate holds, drains, and restarts without a burst', async () => {
    const ref = createRef()
    const { sim } = await simulate(host, { count: 1000 }, <Emitter ref={ref} rate={100} lifetime={1} />)
    expect(await alive(sim)).toBe(0)
    await sim.step(120)
    expectClose([await alive(sim)], 100, 1)
    ref.current.rate = 0
    await sim.step(30)
    expectClose([await alive(sim)], 50, 1)
    await sim.step(33)
    expect(await alive(sim)).toBe(0)
    ref.current.rate = 100
    await sim.step(3)
    expect(await sim.stats()).toMatchObject({ alive: 5, born: 205, compiles: 1 })
  })

  test('by default it just keeps its share full', async () => {
    const children = [
      <Emitter key="a" lifetime={0.5} speed={0} share={3} />,
      <Emitter key="b" lifetime={0.25} speed={0} position-x={1} />,
    ]
    const { sim } = await simulate(host, { count: 400 }, children)
    await sim.step(70)
    const x = column(await readLiving(sim, 'position'), 0)
    expectClose([x.filter((value) => value === 0).length, x.filter((value) => value === 1).length], [300, 100], 1)
    expect(Math.max(...(await sim.read('age')))).toBeGreaterThan(0.49)
  })

  test('sparks cannot take the ids of smoke', async () => {
    const children = [
      <Emitter key="sparks" rate={40_000} lifetime={0.2} />,
      <Emitter key="smoke" rate={100} lifetime={5} />,
    ]
    const { sim } = await simulate(host, { count: 65_536, timeStep: 0.1 }, children)
    await sim.step(60)
    const [lifetimes, ages] = await Promise.all([readLiving(sim, 'lifetime'), readLiving(sim, 'age')])
    const smoke = ages.filter((_, i) => lifetimes[i] === 5)
    expectClose([smoke.length, ages.length - smoke.length], [500, 8000], 2)
    expect(Math.max(...smoke)).toBeGreaterThan(4.98)
  })

  test('too high a rate reuses the oldest, and birth numbers do not depend on count', async () => {
    const run = async (count, steps) => {
      const { sim } = await simulate(host, { count }, <Emitter rate={600} lifetime={9} shape="box" speed={0} />)
      await sim.step(steps)
      const [ages, positions] = await Promise.all([readLiving(sim, 'age'), readLiving(sim, 'position')])
      const youngest = [...ages.keys()].toSorted((a, b) => ages[a] - ages[b]).slice(0, 7)
      return { oldest: Math.max(...ages), youngest: youngest.flatMap((i) => positions[i]) }
    }
    const [roomy, tight, tiny] = [await run(1000, 20), await run(25, 20), await run(7, 20)]
    expectClose([roomy.oldest, tight.oldest, tiny.oldest], [199.5 / 600, 24.5 / 600, 6.5 / 600], 1e-5)
    expect(tight.youngest).toEqual(roomy.youngest)
    expect(tiny.youngest).toEqual(roomy.youngest)
  })

  test('bursts are exact, and take their overrides at the call', async () => {
    const ref = createRef()
    const { sim } = await simulate(
      host,
      { count: 100 },
      <Emitter ref={ref} rate={0} speed={0} spread={0} rotation-z={1} scale={2} />,
    )
    const position = new Vector3(-5, 0, 0)
    ref.current.burst(10, { position, color: '#ff8000' })
    ref.current.burst(20, { position: position.setX(5), particleSize: 3 })
    ref.current.position.y = 7
    ref.current.burst(1, { direction: [0, 0, -4], speed: 60 })
    ref.current.position.y = 0
    position.setX(99)
    await sim.step()
    expectClose(
      (await readLiving(sim, 'position')).flat(),
      [...repeat(10, [-5, 0, 0]), ...repeat(20, [5, 0, 0]), 0, 7, -1],
      1e-5,
    )
    expectClose(
      (await readLiving(sim, 'color')).flat(),
      [...repeat(10, [1, 128 / 255, 0]), ...repeat(21, [1, 1, 1])],
      1e-4,
    )
    expectClose(await readLiving(sim, 'size'), [...repeat(10, [1]), ...repeat(20, [3]), 1], 0)
  })

  test('no burst is dropped: not 700 in a step, one too big for the pool, or one while disabled', async () => {
    const ref = createRef()
    const { sim } = await simulate(host, { count: 1000 }, <Emitter ref={ref} rate={0} speed={0} />)
    for (let x = 0; x < 700; x++) ref.current.burst(1, { position: [x, 0, 0] })
    await sim.step()
    expect(column(await readLiving(sim, 'position'), 0)).toEqual(Array.from({ length: 700 }, (_, x) => x))

    ref.current.enabled = false
    ref.current.burst(2500)
    await sim.step(5)
    expect((await sim.stats()).born).toBe(700)
    ref.current.enabled = true
    await sim.step(3)
    expect(await sim.stats()).toMatchObject({ born: 3200, alive: 1000 })
  })

  test('births are spread along the path of a moving emitter, at any frame rate', async () => {
    const ref = createRef()
    const { sim, frame } = await simulate(host, { count: 400 }, <Emitter ref={ref} rate={600} speed={0} />, {
      size: 16,
    })
    for (const rate of [60, 25, 144]) {
      ref.current.position.x = 0
      sim.reset()
      for (let i = 1; i <= rate / 4; i++) {
        ref.current.position.x = (60 * i) / rate
        frame(1 / rate)
      }
      const x = column(await readLiving(sim, 'position'), 0)
      expect(x.length).toBeGreaterThanOrEqual(140)
      expectClose(gaps(x), 0.1, 1e-3)
    }
  })

  test('births are spread through the step, so a stream has no bands', async () => {
    const children = [
      <Emitter key="e" rate={600} speed={6} spread={0} direction={[1, 0, 0]} />,
      <Gravity key="g" acceleration={[0, -60, 0]} />,
    ]
    const { sim } = await simulate(host, { count: 400 }, children)
    await sim.step(20)
    expectClose(gaps(column(await readLiving(sim, 'position'), 0)), 0.01, 1e-4)
    expectClose(gaps(column(await readLiving(sim, 'velocity'), 1)), 0.1, 1e-3)
  })

  test('shapes are filled evenly, and velocities fill their cone', async () => {
    const ref = createRef()
    const emitter = (props) => <Emitter ref={ref} rate={0} speed={0} {...props} />
    const { sim, update } = await simulate(host, { count: 4000 }, emitter({}))
    const sample = async (props, name) => {
      await update(emitter(props))
      ref.current.burst(4000)
      await sim.step()
      return readLiving(sim, name)
    }

    const radii = (await sample({ shape: 'sphere', radius: 2, position: [1, 2, 3] }, 'position')).map(([x, y, z]) =>
      Math.hypot(x - 1, y - 2, z - 3),
    )
    expectClose([Math.max(...radii), mean(radii.map((radius) => (radius / 2) ** 3))], [2, 0.5], 0.015)

    const box = await sample({ shape: 'box', size: [1, 2, 3], rotation: [0, 0, Math.PI / 2], scale: 2 }, 'position')
    expectClose(
      [0, 1, 2].map((axis) => Math.max(...column(box, axis))),
      [2, 1, 3],
      0.01,
    )
    expectClose(
      [2, 1, 3].map((half, axis) => mean(column(box, axis).map((value) => (value / half) ** 2))),
      1 / 3,
      0.015,
    )

    const cone = await sample(
      { speed: [2, 4], spread: 0.5, rotation: [Math.PI / 2, 0, 0], scale: 3, lifetime: [1, 3] },
      'velocity',
    )
    const speeds = cone.map((velocity) => Math.hypot(...velocity))
    const cosines = cone.map(([, , z], i) => z / speeds[i])
    expectClose([Math.min(...speeds), mean(speeds), Math.max(...speeds)], [2, 3, 4], 0.03)
    expectClose([Math.min(...cosines), mean(cosines)], [Math.cos(0.5), (1 + Math.cos(0.5)) / 2], 0.003)
    const lifetimes = await readLiving(sim, 'lifetime')
    expectClose([mean(lifetimes), mean(lifetimes.map((lifetime, i) => (lifetime - 2) * (speeds[i] - 3)))], [2, 0], 0.03)
  })

  test('the first emitter kills what the app did not give; its particles outlast it', async () => {
    const { sim, update } = await simulate(host, { count: 10, initial: { position: [1, 1, 1] } })
    sim.write('position', [1, 1, 1, 2, 2, 2])
    await update(<Emitter enabled={false} />)
    expect([...(await sim.read('alive'))]).toEqual([1, 1, 0, 0, 0, 0, 0, 0, 0, 0])

    await update(<Emitter rate={6000} lifetime={1} />)
    await sim.step(2)
    await update(null, { count: 12 })
    expect(await alive(sim)).toBe(10)
    await sim.step(61)
    expect(await readLiving(sim, 'position')).toEqual([
      [1, 1, 1],
      [2, 2, 2],
    ])
  })

  test('an emitter with no ids left says so', async () => {
    await simulate(host, { initial: { position: [0, 0, 0] } }, <Emitter />)
    expectComplaint('none is left to emit. Raise count.')
  })

  test("a module's spawn runs at each birth, on fresh attributes", async () => {
    const counter = (
      <Behavior
        key="b"
        attributes={{ births: 'int', steps: 'uint', bornAt: 'float' }}
        spawn={({ particle, time }) => {
          particle.births.addAssign(1)
          particle.bornAt.assign(time)
        }}
        force={({ particle }) => void particle.steps.addAssign(1)}
      />
    )
    const { sim } = await simulate(host, { count: 4 }, [<Emitter key="e" rate={60} />, counter])
    await sim.step(10)
    expect([...(await sim.read('births'))]).toEqual([1, 1, 1, 1])
    expect([...(await sim.read('steps'))]).toEqual([2, 1, 4, 3])
    expectClose(await sim.read('bornAt'), [8.5 / 60, 9.5 / 60, 6.5 / 60, 7.5 / 60], 1e-6)
  })

  test('world space leaves particles behind, and an emitter can be portaled out of the group', async () => {
    const hand = new Group()
    hand.position.set(0, 5, 0)
    const children = [
      <Emitter key="e" rate={60} speed={0} />,
      <group key="p">{createPortal(<Emitter rate={60} speed={0} />, hand)}</group>,
    ]
    const { sim, update } = await simulate(host, { count: 4, position: [3, 0, 0] }, children)
    await sim.step()
    expect(await readLiving(sim, 'position')).toEqual([
      [0, 0, 0],
      [-3, 5, 0],
    ])
    await update(children, { space: 'world' })
    sim.reset()
    await sim.step()
    await update(children, { space: 'world', position: [9, 0, 0] })
    expect(await readLiving(sim, 'position')).toEqual([
      [3, 0, 0],
      [0, 5, 0],
    ])
  })
})
