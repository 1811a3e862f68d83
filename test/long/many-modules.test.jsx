// Modules of one kind share their code, and give what each would give by itself.
import { createRef } from 'react'
import { Attractor, Collider, createComponent, Drag, Emitter, Gravity, Liquid } from 'r3f-compute'
import { createProfiler } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { impose } from '../harness/impose.js'
import { simulate } from '../harness/mount.jsx'
import { above, expectClose, readLiving, scatter, triples } from '../harness/numbers.js'
import { STRICTEST } from '../harness/profiles.js'

const times = (length, make) => Array.from({ length }, (_, i) => make(i))
/** Each call gives a kind of its own, with the same name and so the same randomness. */
const apart = ({ definition }) => createComponent({ ...definition })
const same = (Component) => Component

async function codeLength(sim) {
  const profiler = createProfiler(sim)
  const { passes } = await profiler.report()
  profiler.dispose()
  return passes.reduce((sum, { code }) => sum + code.length, 0)
}

const SCENES = {
  'forces and colliders of mixed kinds': (kind) => [
    { initial: { position: scatter(60, 1) } },
    times(4, (i) => {
      const [Pull, Ball] = [Attractor, Collider].map(kind)
      return [
        <Pull
          key={0}
          position={[i - 1.5, 0, 0]}
          strength={[i, 2 * i]}
          enabled={i !== 2}
          where={{ speed: { max: 1 + i } }}
        />,
        i === 1 && <Gravity key={1} />,
        <Ball key={2} shape="sphere" position={[0, i - 1.5, 0]} scale={1 + i / 4} bounce={i / 4} />,
        i === 2 && <Collider key={3} position={[0, -1, 0]} />,
      ]
    }),
  ],
  'emitters and their sub-emitters': (kind) => [
    { count: 96 },
    times(4, (i) => {
      const [Parent, Child] = [Emitter, Emitter].map(kind)
      return (
        <Parent
          key={i}
          name={`e${i}`}
          position={[i, 0, 0]}
          share={1 + i}
          lifetime={0.05}
          speed={[i, 5]}
          bursts={[{ count: 1 }, { count: 1, time: 0.03 }]}
        >
          <Child on="death" count={1 + (i % 2)} events={1} color={[i / 4, 1, 0]} />
        </Parent>
      )
    }).concat(<Drag key="drag" coefficient={5} where={{ emitter: 'e2' }} />),
  ],
  'walls that a liquid feels': (kind) => [
    { initial: { position: scatter(60, 0.1) } },
    [
      <Liquid key="liquid" substeps={1} />,
      ...times(4, (i) => {
        const Wall = kind(Collider)
        return (
          <Wall
            key={i}
            rotation={[0, 0, (i * Math.PI) / 2]}
            margin={0.01 * i}
            position={[0.12 * Math.sin((i * Math.PI) / 2), -0.12 * Math.cos((i * Math.PI) / 2), 0]}
          />
        )
      }),
    ],
  ],
}

onEveryHost((host) => {
  test.each(Object.keys(SCENES))('%s give the same in a loop', async (name) => {
    const results = []
    for (const kind of [same, apart]) {
      const { sim } = await simulate(host, ...SCENES[name](kind))
      await sim.step(10)
      results.push((await Promise.all(['position', 'color'].map((each) => readLiving(sim, each)))).flat(2))
    }
    expect(results[0].length).toBeGreaterThan(60)
    expectClose(results[0], results[1], 1e-5)
  })

  test('twelve emitters and twelve colliders make less than twice the shader of one each', async () => {
    impose(STRICTEST)
    const tree = (n) =>
      times(n, (i) => [<Emitter key={0} position={[i, 0, 0]} />, <Collider key={1} shape="box" position={[i, 1, 0]} />])
    const { sim, update } = await simulate(host, { count: 24 }, tree(1))
    const one = await codeLength(sim)
    await update(tree(12))
    await sim.step(0)
    expect((await codeLength(sim)) / one).toBeLessThan(2)
  })

  test('64 emitters, 256 colliders and 1,000 attractors work on the smallest device, and follow live edits', async () => {
    impose(STRICTEST)
    const [last, emitter] = [createRef(), createRef()]
    const { sim } = await simulate(host, { count: 64 }, [
      times(64, (i) => <Emitter key={i} ref={emitter} position={[i, 0, 0]} speed={0} bursts={[{ count: 1 }]} />),
      times(1000, (i) => <Attractor key={i} ref={last} position={[0, -1e6, 0]} falloff="constant" strength={0.006} />),
      times(256, (i) => (
        <Collider key={i} shape="box" position={[i, -0.52, 0]} size={[0.5, 1, 1]} bounce={0} enabled={i % 2 === 0} />
      )),
    ])
    await sim.step(10)
    const fallen = (-6 * 55) / 3600
    expectClose(await sim.read('position'), times(64, (i) => [i, i % 2 ? fallen : -0.02, 0]).flat(), 2e-4)
    last.current.strength = -600
    await sim.step()
    expect(triples(await sim.read('velocity')).map(([, y]) => y)).toEqual(times(64, () => above(8)))
    expect((await sim.stats()).compiles).toBe(1)
  })
})
