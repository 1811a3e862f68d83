import { Boundary, Gravity, ParticleCollisions } from 'r3f-compute'
import { expect, test } from 'vitest'
import { neighborsOf } from '../harness/brute-force.js'
import { onEveryHost, ONE_FOR_EACH_BACKEND } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'

/** A loose block of grains, `side` wide and deep, with its foot at y = `foot`. */
function column(side, layers, gap, foot) {
  const jitter = scatter(side * side * layers * 3, gap * 0.2)
  return jitter.map((nudge, i) => {
    const id = Math.floor(i / 3)
    return (
      nudge +
      [
        ((id % side) - (side - 1) / 2) * gap,
        foot + Math.floor(id / side ** 2) * gap,
        ((Math.floor(id / side) % side) - (side - 1) / 2) * gap,
      ][i % 3]
    )
  })
}

onEveryHost((host) => {
  test('grains pile up to rest', async () => {
    const [radius, floor] = [0.05, -1]
    const position = column(4, 10, 2.8 * radius, floor + 0.4)
    const { sim } = await simulate(
      host,
      { initial: { position } },
      <>
        <ParticleCollisions radius={radius} substeps={4} />
        <Gravity />
        <Boundary size={[4, 2, 4]} bounce={0} friction={1} />
      </>,
    )
    // Single grains go on slipping for a few seconds, at moments that depend on rounding.
    do await sim.step(60)
    while (sim.time < 10 && (await sim.kineticEnergy()) > 1e-8)
    const settled = await sim.read('position')
    await sim.step(20)
    expectClose(await sim.read('position'), settled, radius / 100)
    expect(await sim.kineticEnergy()).toBeLessThan(1e-6)
    expect(neighborsOf(settled, 2 * radius * 0.9).flat()).toEqual([])
    const { min, max } = await sim.bounds()
    expect(max.y - floor, 'three layers').toBeGreaterThan(3 * radius)
    expect(max.x - min.x).toBeGreaterThan(12 * radius)
  })
}, ONE_FOR_EACH_BACKEND)
