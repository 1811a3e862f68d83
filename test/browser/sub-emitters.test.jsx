import { createRef } from 'react'
import { Boundary, Collider, Emitter, Gravity, SpatialSort } from 'r3f-compute'
import { expect, test } from 'vitest'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, readLiving } from '../harness/numbers.js'

const aliveIn = async (sim) => (await sim.stats()).alive

onEveryHost((host) => {
  test.each([false, true])('twenty impacts in one step give sparks at twenty places; sorted: %s', async (sorted) => {
    const balls = createRef()
    const finished = []
    const { sim } = await simulate(
      host,
      { count: 2000, timeStep: 0.1 },
      <>
        <Emitter
          ref={balls}
          name="ball"
          rate={0}
          speed={10}
          spread={0}
          direction={[1, 0, 0]}
          onFinished={() => finished.push('ball')}
        >
          <Emitter
            name="spark"
            on="collision"
            count={7}
            speed={2}
            spread={0}
            lifetime={0.25}
            onFinished={() => finished.push('spark')}
          />
        </Emitter>
        <Collider position-x={1.5} rotation-z={Math.PI / 2} kill where={{ emitter: 'ball' }} />
        {sorted && <SpatialSort />}
      </>,
    )
    for (let i = 0; i < 20; i++) balls.current.burst(1, { position: [0, i, -i], color: [i / 20, 0, 1] })
    await sim.step()
    expect([await aliveIn(sim), finished]).toEqual([20, []])
    await sim.step()
    const hits = Array.from({ length: 140 }, (_, i) => Math.floor(i / 7))
    expectClose(
      (await readLiving(sim, 'position')).flat(),
      hits.flatMap((i) => [1.5, i, -i]),
      1e-3,
    )
    expectClose(
      (await readLiving(sim, 'velocity')).flat(),
      hits.flatMap(() => [-2, 0, 0]),
      1e-3,
    )
    expectClose(
      (await readLiving(sim, 'color')).flat(),
      hits.flatMap((i) => [i / 20, 0, 1]),
      1e-3,
    )
    expect([(await sim.stats()).born, finished]).toEqual([160, ['ball']])
    await sim.step(2)
    expect(finished).toEqual(['ball'])
    await sim.step()
    await sim.step()
    expect([await aliveIn(sim), finished]).toEqual([0, ['ball', 'spark']])
  })

  test.each([0, 0.005])('a lifetime of %f gives every offspring, through two generations', async (lifetime) => {
    const { sim } = await simulate(
      host,
      { count: 400 },
      <Emitter bursts={[{ count: 5 }]} lifetime={lifetime}>
        <Emitter on="death" count={3} lifetime={lifetime}>
          <Emitter on="death" count={2} lifetime={99} />
        </Emitter>
      </Emitter>,
    )
    await sim.step(4)
    expect(await sim.stats()).toMatchObject({ born: 5 + 15 + 30, alive: 30 })
  })

  test('every death has offspring, through two generations and as ids are reused', async () => {
    const { sim } = await simulate(
      host,
      { count: 4 * (1 + 6 * (1 + 4)), timeStep: 0.1 },
      <Emitter speed={1} spread={0} lifetime={1} color="red">
        <Emitter on="death" count={3} speed={0} inheritVelocity={2} lifetime={1.45}>
          <Emitter on="death" count={2} speed={0} lifetime={99} color="blue" />
        </Emitter>
      </Emitter>,
    )
    // Parents are born at 0.15, 0.45 and so on, and each generation dies within a step of its time.
    await sim.step(50)
    expect((await sim.stats()).born).toBe(17 + 13 * 3 + 8 * 3 * 2)
    const [places, colors] = [await readLiving(sim, 'position'), await readLiving(sim, 'color')]
    const last = places.filter((_, i) => colors[i][2] > 0.5)
    expect(last.length).toBe(8 * 3 * 2)
    expectClose(
      last.map(([, y]) => y),
      1.05 + 1.5 * 2,
      1e-3,
    )
  })
})

once(() => {
  test('each bounce gives sparks that outlive the next, and lying on the floor gives none', async () => {
    const { sim } = await simulate(classic, { count: 1 + 8 * 5 }, [
      <Emitter key={0} bursts={[{ count: 1 }]} position-y={-1} speed={0} lifetime={99}>
        <Emitter on="collision" count={5} events={8} minImpact={1} speed={0} lifetime={99} />
      </Emitter>,
      <Gravity key={1} />,
      <Boundary key={2} bounce={0.5} />,
    ])
    // It lands at 4.4, 2.2 and 1.1 units a second.
    await sim.step(240)
    expect(await aliveIn(sim)).toBe(1 + 3 * 5)
  })
})
