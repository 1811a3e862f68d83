import { createRef } from 'react'
import { Boundary, Collider, Gravity, Matter } from 'r3f-compute'
import { expect, test } from 'vitest'
import { DAM_BREAK } from '../fixtures/published.js'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { along, block, SPACING, tank } from '../harness/tank.js'

/** `test:gpu` runs without a window, and has the time for a minute. */
const SLOSHING = typeof window === 'undefined' ? 60 : 1

const sum = (values) => values.reduce((a, b) => a + b)
const frontOf = (position) => along(position, 0).toSorted().at(-4) + SPACING / 2

onEveryHost((host) => {
  test("a dam of water breaks as Martin and Moyce's did", async () => {
    const a = 10 * SPACING
    const { sim } = await simulate(
      host,
      { initial: { position: block([10, 20, 4]) }, timeStep: 0.1 / Math.sqrt((2 * 9.81) / a) },
      [<Gravity key={0} />, <Matter key={1} />, <Boundary key={2} {...tank([60, 30, 4])} />],
    )
    const fronts = [1]
    while (fronts.length < 30) {
      await sim.step()
      fronts.push(frontOf(await sim.read('position')) / a)
    }
    const errors = DAM_BREAK.T.map((T, i) => {
      const place = (T - DAM_BREAK.delay) / 0.1
      const [before, after] = fronts.slice(Math.floor(place))
      return (before + (after - before) * (place % 1)) / DAM_BREAK.Z[i] - 1
    })
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.15)
  })

  test('a column of sand runs out as in the experiments, and comes to rest', async () => {
    const { sim } = await simulate(host, { initial: { position: block([18, 36, 2]) } }, [
      <Gravity key={0} />,
      <Matter key={1} model="sand" frictionAngle={Math.PI / 6} />,
      <Boundary key={2} size={[4, 4, 2 * SPACING]} position={[2, 1, SPACING]} friction={0} />,
      <Collider key={3} shape="plane" friction={1} bounce={0} />,
    ])
    await sim.step(100)
    const runOut = frontOf(await sim.read('position')) / (18 * SPACING) - 1
    const speed = Math.hypot(...(await sim.read('velocity'))) / Math.sqrt(18 * 36 * 2)
    expect(runOut).toBeGreaterThan(2.4 * 0.85)
    expect(runOut).toBeLessThan(3.6 * 1.15)
    expect(speed).toBeLessThan(0.02)
  })

  test(`water has its volume within 3% after ${SLOSHING} s of sloshing`, async () => {
    const gravity = createRef()
    const { sim } = await simulate(host, { initial: { position: block([10, 8, 6]) } }, [
      <Gravity key={0} ref={gravity} />,
      <Matter key={1} />,
      <Boundary key={2} {...tank([10, 40, 6])} />,
    ])
    for (let turn = 0; turn < 3 * SLOSHING; turn++) {
      gravity.current.acceleration = [turn % 2 ? 2 : -2, -9.81, 0]
      await sim.step(20)
    }
    expect((await sim.kineticEnergy()) / 480).toBeGreaterThan(0.002)
    gravity.current.acceleration = [0, -9.81, 0]
    await sim.step(SLOSHING > 1 ? 600 : 30)
    expect(Math.abs((await sim.centerOfMass()).y / (4 * SPACING) - 1)).toBeLessThan(0.03)
  })

  test("a jelly bar rings with Bardenhagen's period", async () => {
    // A free bar of twice the length, whose middle stands still as a fixed end would.
    const position = block([100, 2, 2]).map((part, i) => (part / SPACING) * 0.5 - (i % 3 === 0 ? 25 : 0))
    const mode = position.map((part, i) => (i % 3 === 0 ? Math.sin((Math.PI * part) / 50) : 0))
    const { sim } = await simulate(
      host,
      { initial: { position, velocity: mode.map((part) => 0.1 * part) }, timeStep: 0.25 },
      <Matter model="jelly" radius={0.25} density={1} stiffness={100} poisson={0} substeps={6} />,
    )
    const amplitudes = [1]
    while (amplitudes.length < 33) {
      await sim.step()
      amplitudes.push(sum((await sim.read('velocity')).map((part, i) => part * mode[i])) / 20)
    }
    const crossings = amplitudes.flatMap((now, i) =>
      now * amplitudes[i + 1] < 0 ? 0.25 * (i + now / (now - amplitudes[i + 1])) : [],
    )
    expect(Math.abs((2 * (crossings[1] - crossings[0])) / 10 - 1)).toBeLessThan(0.03)
    expect(Math.min(...amplitudes)).toBeLessThan(-0.95)
  })
}, THREE_HOSTS)
