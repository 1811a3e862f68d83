import { createRef } from 'react'
import {
  Boundary,
  Collider,
  ComputeParticles,
  Emitter,
  Gravity,
  Matter,
  ParticleInstance,
  SpatialSort,
} from 'r3f-compute'
import { BoxGeometry } from 'three'
import { expect, test } from 'vitest'
import { complaints, expectComplaint, forgive } from '../harness/console.js'
import { ONE_FOR_EACH_BACKEND, onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, expectFinite, scatter } from '../harness/numbers.js'
import { along, block, SPACING, tank } from '../harness/tank.js'

const mean = (values) => values.reduce((a, b) => a + b) / values.length
const moved = (position, by) => position.map((part, i) => part + by[i % 3] * SPACING)

onEveryHost((host) => {
  test('light jelly floats up through water, and heavy jelly sinks', async () => {
    const position = block([32, 16, 2])
    const kindAt = (x, y) => (Math.abs(y - 0.32) < 0.16 && Math.abs((x % 0.64) - 0.32) < 0.16 ? (x < 0.64 ? 2 : 3) : 1)
    const size = along(position, 0).map((x, i) => kindAt(x, position[3 * i + 1]))
    const { sim } = await simulate(host, { initial: { position, size } }, [
      <Gravity key={0} />,
      <Matter key={1} where={{ size: 2 }} model="jelly" density={300} stiffness={2e4} />,
      <Matter key={2} where={{ size: 3 }} model="jelly" density={3000} stiffness={6e4} />,
      <Matter key={3} stiffness={1e5} />,
      <Boundary key={4} {...tank([32, 30, 2])} />,
    ])
    await sim.step(40)
    const heights = along(await sim.read('position'), 1)
    const [light, heavy] = [2, 3].map((kind) => mean(heights.filter((_y, i) => size[i] === kind)))
    // Both start at 0.32.
    expect(light).toBeGreaterThan(0.4)
    expect(heavy).toBeLessThan(0.24)
  })

  test('jelly springs back from a wall, and snow is crushed on it', async () => {
    const position = [-8, 8].flatMap((z) => moved(block([6, 6, 6]), [3, 0, z]))
    const { sim } = await simulate(
      host,
      { initial: { position, velocity: position.map((_part, i) => (i % 3 ? 0 : -3)) } },
      [
        <Matter key={0} model="jelly" where={{ id: { max: 215 } }} stiffness={2e5} />,
        <Matter key={1} model="snow" />,
        <Collider key={2} shape="plane" rotation-z={-Math.PI / 2} />,
      ],
    )
    await sim.step(15)
    const [x, speeds] = [along(await sim.read('position'), 0), along(await sim.read('velocity'), 0)]
    const [jelly, snow] = [0, 216].map((first) => {
      const own = x.slice(first, first + 216)
      return { length: Math.max(...own) - Math.min(...own), speed: mean(speeds.slice(first, first + 216)) }
    })
    expect(jelly.speed).toBeGreaterThan(1.5)
    expectClose([jelly.length], [0.2], 0.03)
    expect(snow.speed).toBeLessThan(0.5)
    expect(snow.length).toBeLessThan(0.18)
  })

  test.each(['water', 'sand'])(
    '%s from one point spreads around every collider, and bears every slider',
    async (model) => {
      const matter = createRef()
      const shapes = model === 'water' ? ['sphere', 'mesh'] : ['box', 'capsule']
      const solids = shapes.map((shape, i) => (
        <Collider
          key={shape}
          shape={shape}
          position={[0.2 * i - 0.1, -0.3, 0]}
          radius={0.06}
          length={0.1}
          size={0.12}
          mesh={shape === 'mesh' ? new BoxGeometry(0.12, 0.12, 0.12) : null}
        />
      ))
      const { sim } = await simulate(host, { count: 256 }, [
        <Emitter key={0} rate={1500} speed={0} lifetime={Infinity} duration={0.17} />,
        <Gravity key={1} />,
        <Matter key={2} ref={matter} model={model} />,
        ...solids,
        <Boundary key={3} size={[0.4, 0.7, 0.24]} />,
      ])
      await sim.step(60)
      const position = await sim.read('position', { count: 250 })
      const distances = along(position, 0).map((x, i) =>
        Math.hypot(Math.abs(x) - 0.1, position[3 * i + 1] + 0.3, position[3 * i + 2]),
      )
      expect(Math.min(...distances)).toBeGreaterThan(0.059)
      // It has the volume for a depth of 0.17, and the gaps between the solids are about a cell wide.
      expectClose([(await sim.centerOfMass()).y], [-0.2], 0.06)

      for (const [key, { min, max, kind }] of Object.entries(Matter.definition.params)) {
        for (const value of kind === 'number' ? [min, max, undefined] : []) {
          matter.current[key] = value
          await sim.step()
        }
      }
      expectComplaint('it is softened')
      await sim.step(40)
      expectFinite(await sim.read('position'))
      expect((await sim.kineticEnergy()) / 256).toBeLessThan(0.3)
    },
  )

  test('a crowd on one node keeps its velocity, where a sum of one word would wrap, and under a sort of its own too', async () => {
    const position = Array.from({ length: 3 * 4000 }, () => 0)
    const initial = { position, velocity: position.map((_part, i) => [50, -40, 0][i % 3]) }
    for (const sort of [null, <SpatialSort key={1} by="speed" />]) {
      const { sim } = await simulate(host, { initial, timeStep: 0.001 }, [
        <Matter key={0} model="jelly" substeps={1} />,
        sort,
      ])
      await sim.step(3)
      expectClose((await sim.summary('velocity')).mean, [50, -40, 0], 0.01)
    }
  })

  test('it has no bounds to set, and says so when its particles are too scattered', async () => {
    const far = moved(block([4, 4, 4]), [3000, -1500, 0])
    const position = [...far, ...scatter(3 * 1500, 50)]
    const velocity = position.map((_part, i) => (i % 3 === 0 ? (Math.floor(i / 3) % 2) - 0.5 : 0))
    const { sim, update } = await simulate(
      host,
      { initial: { position, velocity }, timeStep: 1e-3 },
      <Matter model="jelly" substeps={1} where={{ id: { max: 63 } }} />,
    )
    await sim.step(20)
    // The grid has evened out the block's velocities, and left the others alone.
    const speeds = along(await sim.read('velocity'), 0).map(Math.abs)
    expect(Math.max(...speeds.slice(0, 64))).toBeLessThan(0.4)
    expect(speeds[64]).toBe(0.5)

    await update(<Matter model="jelly" substeps={1} />)
    await sim.step(3)
    await expect.poll(() => complaints.length).toBe(1)
    expectComplaint('too scattered for their grid')
    expectFinite(await sim.read('velocity'))
  })

  test('instances are refused by name', async () => {
    const ref = createRef()
    await mount(
      host,
      <ComputeParticles ref={ref} instanced count={8} onError={() => {}}>
        <Matter />
        <ParticleInstance />
      </ComputeParticles>,
    )
    await expect(ref.current.step()).rejects.toThrow('<Matter> cannot be instanced')
    forgive(/cannot be instanced/)
  })
}, ONE_FOR_EACH_BACKEND)
