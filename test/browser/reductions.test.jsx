import { Box3, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, readLiving, scatter } from '../harness/numbers.js'

onEveryHost((host) => {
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
