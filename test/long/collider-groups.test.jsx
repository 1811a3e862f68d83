// Several solids at once, and what liquids and fields feel of thin ones.
import { createRef } from 'react'
import {
  Attractor,
  Behavior,
  Boundary,
  Collider,
  createComponent,
  defineModule,
  Emitter,
  Gravity,
  Vortex,
} from 'r3f-compute'
import { BoxGeometry, PlaneGeometry } from 'three'
import { float } from 'three/tsl'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, expectFinite, repeat, scatter, triples } from '../harness/numbers.js'

const RANDOM = triples(scatter(96 * 3, 1))
const axis = async (sim, nth) => triples(await sim.read('position')).map((point) => point[nth])

const Solidity = createComponent(
  defineModule({
    name: 'Solidity',
    channels: { solid: 'float' },
    update: ({ cell, solid }) => void cell.solid.assign(float(solid().isSolid)),
  }),
)

onEveryHost((host) => {
  test('a crease of two thin boxes, and its corner with a boundary, hold particles at rest', async () => {
    const gravity = createRef()
    const position = RANDOM.flatMap(([x, y, z]) => [x / 4, 1.5 + y / 2, z])
    const { sim } = await simulate(host, { initial: { position } }, [
      <Gravity key="g" ref={gravity} />,
      ...[-1, 1].map((side) => (
        <Collider key={side} shape="box" size={[0.02, 8, 8]} rotation-z={side * 0.349} bounce={0.3} />
      )),
      <Boundary key="b" size={[9, 9, 3]} rotation-x={0.3} bounce={0} />,
    ])
    const bottom = 0.01 / Math.sin(0.349)
    await sim.step(200)

    expectClose(await axis(sim, 1), bottom, 1e-3)
    expectClose(await sim.read('velocity'), 0, 1e-3)
    gravity.current.acceleration = [1, -9, 20]
    await sim.step(400)

    expectClose(
      await sim.read('position'),
      repeat(96, [0, bottom, (1.5 + bottom * Math.sin(0.3)) / Math.cos(0.3)]),
      1e-3,
    )
    expectClose(await sim.read('velocity'), 0, 1e-2)
  })

  test('a wall that closes in keeps particles in the gap, and never pushes them through the one that stands still', async () => {
    const wall = createRef()
    const position = RANDOM.flatMap(([x, y, z]) => [x, 0.5 + y / 3, z])
    const { sim, frame } = await simulate(host, { initial: { position } }, [
      <Collider key={0} shape="mesh" mesh={new PlaneGeometry(9, 9).rotateX(Math.PI / 2)} resolution={4} />,
      <Collider key={1} ref={wall} shape="box" size={[9, 0.02, 9]} position-y={1} />,
    ])
    for (const y of [0.7, 0.3, 0.1, 0.02, 0.011, 0, -0.2]) {
      wall.current.position.y = y
      frame(2 / 60)
      const heights = await axis(sim, 1)
      expect(Math.min(...heights)).toBeGreaterThan(0)
      expect(Math.max(...heights)).toBeLessThan(y > 0.01 ? y - 0.01 : 0.01)
    }
  })

  test('a margin is the same under any scale, and what is flat still stops particles', async () => {
    const refs = [createRef(), createRef(), createRef()]
    const { sim } = await simulate(host, { initial: { position: [0, 1, 0, 10, 1, 0, 20, 1, 0, 23, 1, 0] } }, [
      <Gravity key="g" />,
      <Collider key={0} ref={refs[0]} where={{ id: 0 }} scale={[4, 0, 4]} />,
      <Collider key={1} ref={refs[1]} shape="box" position-x={10} scale={[4, 0.1, 4]} margin={0.1} />,
      <Collider key={2} ref={refs[2]} shape="sphere" position-x={20} scale={[4, 0, 4]} />,
    ])
    await sim.step(120)
    const heights = await axis(sim, 1)
    expectClose(heights.slice(0, 3), [0, 0.15, 0], 1e-3)
    expect(heights[3]).toBeLessThan(-10)
  })

  test('every placed module survives a scale of zero, and growing from it', async () => {
    const group = createRef()
    const { sim, frame } = await simulate(host, { count: 20, initial: { position: [30, 5, 1] } }, [
      <group key={0} ref={group} scale={0}>
        <Collider shape="box" rotation={[1, 2, 3]} />
        <Emitter rate={100} />
        <Attractor strength={0} />
        <Vortex strength={0} />
      </group>,
      <Boundary key={1} size={99} scale={[1, 1, 0]} />,
    ])
    for (const scale of [0, 1, 0]) {
      group.current.scale.setScalar(scale)
      frame(0.04)
      const position = await sim.read('position')
      expectFinite(position)
      expectClose(position.slice(0, 3), [30, 5, 0], 1e-3)
    }
  })

  test('walls() finds a sheet and a thin slab where they are, from both sides', async () => {
    const collider = createRef()
    const heights = [-0.3, -0.05, -0.012, -0.004, 0.004, 0.012, 0.05, 0.3]
    const { sim } = await simulate(host, { initial: { position: heights.flatMap((y) => [0.3, y, -0.2]) } }, [
      <Collider key={0} ref={collider} shape="mesh" mesh={new BoxGeometry(4, 0.02, 4)} resolution={16} />,
      <Behavior
        key={1}
        measure={({ particle, walls }) =>
          walls(({ distance, normal }) => void particle.velocity.assign(normal.mul(distance.add(1))))
        }
      />,
    ])
    const expected = (half) => heights.flatMap((y) => [0, Math.sign(y) * (1 + Math.abs(y) - half), 0])
    expectClose(await sim.read('velocity'), expected(0.01), 1e-3)
    collider.current.mesh = new PlaneGeometry(4, 4).rotateX(Math.PI / 2)
    await sim.step(0)
    sim.write(
      'position',
      heights.flatMap((y) => [0.3, y, -0.2]),
    )
    expectClose(await sim.read('velocity'), expected(0), 1e-3)
  })

  test('in a field, a wall that is thinner than a cell has no gap', async () => {
    const tilt = { 'rotation-z': 0.2, 'position-y': 0.03 }
    const { field, update } = await simulateField(host, { size: [32, 32] }, null)
    for (const wall of [
      <Collider key={0} shape="box" size={[9, 0.01, 1]} {...tilt} />,
      <Collider key={0} shape="mesh" mesh={new PlaneGeometry(9, 1).rotateX(Math.PI / 2)} {...tilt} />,
    ]) {
      await update([wall, <Solidity key={1} />])
      await field.step()
      const solid = await field.read('solid')
      const thickness = Array.from({ length: 32 }, (_, x) => solid.filter((value, i) => value && i % 32 === x).length)
      expectClose(thickness, 1.5, 0.5)
    }
  })
})
