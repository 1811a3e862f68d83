import { Collider, Gravity, Liquid, ParticleCollisions } from 'r3f-compute'
import { expect, test } from 'vitest'
import { onEveryHost, ONE_FOR_EACH_BACKEND } from '../harness/hosts.jsx'
import { bowl } from '../harness/meshes.js'
import { simulate } from '../harness/mount.jsx'
import { triples } from '../harness/numbers.js'

const position = Array.from({ length: 216 }, (_, i) => [
  (i % 6) / 10 - 0.25,
  Math.floor(i / 36) / 10 + 0.6,
  (Math.floor(i / 6) % 6) / 10 - 0.25,
]).flat()
const MATTER = {
  liquid: <Liquid key="matter" radius={0.05} viscosity={0.05} />,
  grains: <ParticleCollisions key="matter" radius={0.045} />,
}

onEveryHost((host) => {
  test.each(Object.keys(MATTER))('%s stays in a bowl that is one surface, and in a thin trough', async (name) => {
    const { sim, update } = await simulate(host, { initial: { position } }, [
      <Gravity key="g" />,
      MATTER[name],
      <Collider key="c" shape="mesh" mesh={bowl()} resolution={24} friction={0.3} />,
    ])
    await sim.step(150)
    const inBowl = triples(await sim.read('position'))
    expect(Math.max(...inBowl.map((point) => Math.hypot(...point)))).toBeLessThan(1)
    expect(Math.min(...inBowl.map(([, y]) => y))).toBeLessThan(-0.93)
    expect((await sim.kineticEnergy()) / 216).toBeLessThan(0.02)

    const walls = [-1, 1].map((side) => (
      <Collider key={side} shape="box" size={[0.02, 9, 90]} rotation-z={side * 0.5} position-y={-0.5} />
    ))
    await update([<Gravity key="g" />, MATTER[name], ...walls])
    sim.reset()
    await sim.step(100)
    const inTrough = triples(await sim.read('position'))
    expect(inTrough.filter(([x, y]) => y + 0.5 < Math.abs(x) / Math.tan(0.5))).toEqual([])
  })
}, ONE_FOR_EACH_BACKEND)
