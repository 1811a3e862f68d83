import { Boundary, Collider, Gravity, Liquid, ParticleCollisions } from 'r3f-compute'
import { Vector3 } from 'three/webgpu'
import { expect, test } from 'vitest'
import { neighborsOf } from '../harness/brute-force.js'
import { onEveryHost, ONE_FOR_EACH_BACKEND } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'
import { block, SPACING } from '../harness/tank.js'

onEveryHost((host) => {
  test('in a plane, liquid keeps its area within 3%, and its tank carries its weight', async ({ annotate }) => {
    const [count, impulse] = [12 * 20, new Vector3()]
    const size = [16 * SPACING, 30 * SPACING, 0]
    const { sim } = await simulate(host, { dimensions: 2, initial: { position: block([12, 20, 1]) } }, [
      <Gravity key={0} acceleration={[0, -10, 0]} />,
      <Liquid key={1} />,
      <Collider
        key={2}
        shape="box"
        inside
        size={size}
        position={size.map((side) => side / 2)}
        bounce={0}
        onImpulse={({ linear }) => impulse.add(linear)}
      />,
    ])
    await sim.step(120)
    const [center, density, energy, velocity] = await Promise.all([
      sim.centerOfMass(),
      sim.summary('density'),
      sim.kineticEnergy(),
      sim.summary('velocity'),
    ])
    const [level, speed] = [(2 * center.y) / (15 * SPACING), Math.sqrt((2 * energy) / count)]
    await annotate(`level ${level}, density ${density.mean[0]}, speed ${speed}, impulse ${impulse.y}`)
    expect(Math.abs(level - 1)).toBeLessThan(0.03)
    expect(density.mean[0]).toBeLessThan(1.03)
    expect(speed).toBeLessThan(0.03)
    expectClose([impulse.y / count + velocity.mean[1]], -10 * 2, 0.02)
  })

  test('in a plane, grains pile up to rest', async () => {
    const [radius, floor] = [0.05, -1]
    const position = scatter(3 * 60, 0.02).map(
      (nudge, i) => nudge + [((i / 3) % 5) * 0.14 - 0.3, floor + 0.2 + Math.floor(i / 15) * 0.14, 0][i % 3],
    )
    const { sim } = await simulate(host, { dimensions: 2, initial: { position } }, [
      <ParticleCollisions key={0} radius={radius} substeps={6} />,
      <Gravity key={1} />,
      <Boundary key={2} size={[6, 2, 0]} bounce={0} friction={1} />,
    ])
    do await sim.step(60)
    while (sim.time < 10 && (await sim.kineticEnergy()) > 1e-8)
    const settled = await sim.read('position')
    await sim.step(20)
    expectClose(await sim.read('position'), settled, radius / 100)
    expect(neighborsOf(settled, 2 * radius * 0.9).flat()).toEqual([])
    expect((await sim.bounds()).max.y - floor, 'three layers').toBeGreaterThan(3 * radius)
  })
}, ONE_FOR_EACH_BACKEND)
