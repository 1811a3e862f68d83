import { createRef } from 'react'
import { Boundary, Collider, Emitter, Gravity, Liquid } from 'r3f-compute'
import { BoxGeometry } from 'three'
import { expect, test } from 'vitest'
import { onEveryHost, ONE_FOR_EACH_BACKEND } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { along, block, SPACING, tank } from '../harness/tank.js'

onEveryHost((host) => {
  test('with default props it settles, and keeps its volume within 3%', async ({ annotate }) => {
    const { sim } = await simulate(host, { initial: { position: block([5, 24, 6]) } }, [
      <Gravity key={0} />,
      <Liquid key={1} />,
      <Boundary key={2} {...tank([8, 30, 6])} />,
    ])
    await sim.step(150)
    const [center, density, energy] = await Promise.all([
      sim.centerOfMass(),
      sim.summary('density'),
      sim.kineticEnergy(),
    ])
    const [level, speed] = [(2 * center.y) / (15 * SPACING), Math.sqrt((2 * energy) / 720)]
    await annotate(`level ${level}, density ${density.mean[0]}, speed ${speed}`)
    expect(Math.abs(level - 1)).toBeLessThan(0.03)
    expect(density.mean[0]).toBeLessThan(1.03)
    expect(speed).toBeLessThan(0.02)
  })

  test('poured from one point, it stays in and around every collider, at the ends of every slider', async () => {
    const liquid = createRef()
    const solids = ['sphere', 'box', 'capsule', 'mesh'].map((shape, i) => (
      <Collider
        key={shape}
        shape={shape}
        position={[0.2 * (i % 2) - 0.1, -0.3, 0.2 * (i >> 1) - 0.1]}
        radius={0.06}
        length={0.1}
        size={0.12}
        mesh={shape === 'mesh' ? new BoxGeometry(0.12, 0.12, 0.12) : null}
        resolution={8}
      />
    ))
    const { sim } = await simulate(host, { count: 256 }, [
      <Emitter key={0} rate={1500} speed={0} lifetime={Infinity} duration={0.17} />,
      <Gravity key={1} />,
      <Liquid key={2} ref={liquid} />,
      ...solids,
      <Collider key={3} shape="box" size={[0.4, 0.8, 0.4]} inside />,
      <Collider key={4} position-y={-0.35} />,
    ])
    await sim.step(40)
    const position = await sim.read('position', { count: 250 })
    const nearest = Math.min(
      ...along(position, 0).map((x, i) =>
        Math.min(
          ...[-0.1, 0.1].flatMap((cx) =>
            [-0.1, 0.1].map((cz) => Math.hypot(x - cx, position[3 * i + 1] + 0.3, position[3 * i + 2] - cz)),
          ),
        ),
      ),
    )
    expect(nearest).toBeGreaterThan(0.059)
    expect((await sim.centerOfMass()).y).toBeLessThan(-0.2)

    for (const [key, { min, max }] of Object.entries(Liquid.definition.params)) {
      for (const value of [min, max, undefined]) {
        liquid.current[key] = value
        await sim.step(2)
      }
    }
    await sim.step(60)
    const { min, max } = await sim.bounds()
    expect(Math.max(-min.x, max.x, -min.z, max.z)).toBeLessThanOrEqual(0.2)
    expect(min.y).toBeGreaterThanOrEqual(-0.35)
    expect((await sim.kineticEnergy()) / 256).toBeLessThan(0.05)
  })
}, ONE_FOR_EACH_BACKEND)
