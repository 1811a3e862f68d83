import { Boundary, Gravity, Liquid } from 'r3f-compute'
import { expect, test } from 'vitest'
import { DAM_BREAK } from '../fixtures/published.js'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { along, block, SPACING, tank } from '../harness/tank.js'

onEveryHost((host) => {
  test("a dam breaks as Martin and Moyce's did", async ({ annotate }) => {
    const width = 10
    const a = width * SPACING
    const scale = Math.sqrt((2 * 9.81) / a)
    const { sim } = await simulate(
      host,
      { initial: { position: block([width, 2 * width, 4]) }, timeStep: 0.1 / scale },
      [
        <Gravity key={0} />,
        <Liquid key={1} viscosity={0.001} cohesion={0} />,
        <Boundary key={2} {...tank([60, 30, 4])} />,
      ],
    )
    const fronts = [1]
    while (fronts.length < 30) {
      await sim.step()
      // The leading layer, and not one drop that runs ahead of it.
      fronts.push(
        (along(await sim.read('position'), 0)
          .toSorted()
          .at(-4) +
          SPACING / 2) /
          a,
      )
    }
    await annotate(`Z: ${fronts.map((z) => z.toFixed(3)).join()}`)
    const errors = DAM_BREAK.T.map((T, i) => {
      const place = (T - DAM_BREAK.delay) / 0.1
      const [before, after] = fronts.slice(Math.floor(place))
      return Math.abs((before + (after - before) * (place % 1)) / DAM_BREAK.Z[i] - 1)
    })
    expect(Math.max(...errors)).toBeLessThan(0.15)
  })

  test('cohesion draws a bar toward a drop, and viscosity slows a shear', async () => {
    const position = block([14, 4, 4]).map((part, i) => part + 0.003 * Math.sin(i * i))
    const velocity = position.map((_part, i) => (i % 3 === 0 ? 3 * (position[i + 2] - 0.08) : 0))
    const after = async (props, initial) => {
      const { sim } = await simulate(host, { initial }, <Liquid {...props} />)
      await sim.step(24)
      const [{ min, max }, energy] = await Promise.all([sim.bounds(), sim.kineticEnergy()])
      return { length: max.x - min.x, energy }
    }
    // It starts 0.52 long.
    expect((await after({ cohesion: 40 }, { position })).length).toBeLessThan(0.45)
    expect((await after({ cohesion: 0, viscosity: 0.1 }, { position, velocity })).energy).toBeLessThan(
      0.5 * (await after({ cohesion: 0, viscosity: 0 }, { position, velocity })).energy,
    )
  })
}, THREE_HOSTS)
