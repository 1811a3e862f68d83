import { createRef } from 'react'
import {
  Attractor,
  Boundary,
  ComputeParticles,
  CurlNoise,
  Drag,
  Emitter,
  Gravity,
  SpeedLimit,
  Sprites,
  Vortex,
} from 'r3f-compute'
import { expect, test } from 'vitest'
import { HOSTS, once, onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, mean, repeat, scatter, triples } from '../harness/numbers.js'
import { integrate, LAWS } from '../harness/reference.js'

const COMPONENTS = {
  attractor: Attractor,
  vortex: Vortex,
  gravity: Gravity,
  drag: Drag,
  speedLimit: SpeedLimit,
  boundary: Boundary,
}
const cloud = { position: scatter(300, 1), velocity: scatter(300, 2, 7) }
const tilted = { position: [0.1, 0.2, -0.1], rotation: [0.3, 0.5, -0.4] }

const SCENES = {
  'default gravity': [['gravity', {}]],
  'every falloff of an attractor': [
    ['attractor', { position: [1, 0.5, 0], strength: 3, softening: 0.4 }],
    ['attractor', { position: [-1, 0, 0.5], strength: -1, softening: 0.7, radius: 1.5 }],
    ['attractor', { position: [0, 4, 0], strength: 2, falloff: 'constant' }],
    ['attractor', { position: [0, 0, -2], strength: 5, falloff: 'linear', radius: 2.5 }],
  ],
  'tilted vortices': [
    ['vortex', { ...tilted, strength: 2, softening: 0.6 }],
    ['vortex', { position: [3, 0, 0], strength: -1, falloff: 'linear', radius: 3.5 }],
  ],
  'drag, then a speed limit': [
    ['drag', { coefficient: 2 }],
    ['gravity', { acceleration: [3, 0, 1] }],
    ['speedLimit', { min: 1, max: 1.5 }],
  ],
  'a speed limit, then drag': [
    ['speedLimit', { min: 1, max: 1.5 }],
    ['drag', { coefficient: 2 }],
  ],
  'a tilted, stretched box that bounces': [
    ['gravity', {}],
    ['boundary', { ...tilted, size: [4, 4, 2], scale: [1, 1, 2], bounce: 0.6 }],
  ],
  'a box that wraps': [['boundary', { size: [2, 2.2, 2.4], mode: 'wrap' }]],
  'forty attractors': Array.from({ length: 40 }, (_, i) => [
    'attractor',
    { position: [Math.cos(i), i / 40, Math.sin(i)], strength: 0.1, softening: 0.5 },
  ]),
}

onEveryHost((host) => {
  test.each(Object.entries(SCENES))('agrees with float64: %s', async (_name, modules) => {
    const children = modules.map(([name, props], i) => {
      const Module = COMPONENTS[name]
      return <Module key={i} {...props} />
    })
    const { sim } = await simulate(host, { initial: cloud }, children)
    await sim.step(45)
    const expected = integrate(
      cloud,
      modules.map(([name, props]) => LAWS[name](props)),
      45,
    )
    expectClose(await sim.read('position'), expected.position, 1e-4)
    expectClose(await sim.read('velocity'), expected.velocity, 1e-4)
  })

  test.each(['inverse-square', 'constant', 'linear'])(
    'a particle on an attractor stays exactly there: %s',
    async (falloff) => {
      const law = { softening: 0, falloff, radius: 2 }
      const { sim } = await simulate(host, { initial: { position: [0, 0, 0] } }, [
        <Attractor key="a" {...law} />,
        <Vortex key="v" {...law} />,
      ])
      await sim.step(600)
      expectClose(await sim.read('position'), 0, 0)
    },
  )

  test('a circular orbit keeps its radius for ten turns', async () => {
    const props = { initial: { position: [1, 0, 0], velocity: [0, 1, 0] }, timeStep: (2 * Math.PI) / 600 }
    const { sim } = await simulate(host, props, <Attractor strength={1} softening={0} />)
    const samples = Array.from({ length: 120 }, () => (void sim.step(50), sim.read('position')))
    expectClose(
      (await Promise.all(samples)).map((position) => Math.hypot(...position)),
      1,
      0.01,
    )
  })

  test('a box that kills does so for good', async () => {
    const initial = { position: [0, 0, 0, 0, 0, 0], velocity: [3, 0, 0, 0, 0.5, 0] }
    const { sim, update } = await simulate(host, { initial }, <Boundary size={2} mode="kill" />)
    await sim.step(60)
    expect([...(await sim.read('alive'))]).toEqual([0, 1])
    await update(null)
    await sim.step(1)
    expect((await sim.stats()).alive).toBe(1)
  })

  test('nothing escapes a box, however fast', async () => {
    const { sim } = await simulate(
      host,
      { initial: { position: scatter(300, 50), velocity: scatter(300, 5000, 3) } },
      <Boundary size={[1, 2, 3]} />,
    )
    await sim.step(3)
    for (const position of triples(await sim.read('position'))) {
      position.forEach((value, axis) => expect(Math.abs(value)).toBeLessThanOrEqual((axis + 1) / 2))
    }
  })

  test('curl noise has the stated strength, no divergence, and changes with time', async () => {
    const h = 0.002
    const probes = [
      [h, 0, 0],
      [-h, 0, 0],
      [0, h, 0],
      [0, -h, 0],
      [0, 0, h],
      [0, 0, -h],
    ]
    const position = triples(scatter(1500, 8)).flatMap((point) =>
      probes.flatMap((offset) => point.map((value, axis) => value + offset[axis])),
    )
    const { sim } = await simulate(host, { initial: { position }, timeStep: 1 }, <CurlNoise strength={2} />)
    await sim.step()
    const field = triples(await sim.read('velocity'))
    expect(Math.sqrt(mean(field.map((a) => Math.hypot(...a) ** 2))) / 2).toBeCloseTo(1, 1)

    const slopes = Array.from({ length: 500 }, (_, i) =>
      [0, 1, 2].map((axis) => (field[i * 6 + axis * 2][axis] - field[i * 6 + axis * 2 + 1][axis]) / (2 * h)),
    )
    expect(mean(slopes.map(([x, y, z]) => Math.abs(x + y + z)))).toBeLessThan(
      0.005 * mean(slopes.map(([x]) => Math.abs(x))),
    )

    sim.write('position', position)
    sim.write('velocity', repeat(3000, [0, 0, 0]))
    await sim.step()
    const later = await sim.read('velocity')
    expect(mean(field.flat().map((value, i) => Math.abs(value - later[i])))).toBeGreaterThan(0.1)
  })

  test('a pair of numbers gives each particle its own fixed value', async () => {
    const { sim } = await simulate(
      host,
      { initial: { velocity: repeat(500, [1, 0, 0]) } },
      <Drag coefficient={[1, 3]} />,
    )
    const coefficients = async () => {
      await sim.step(30)
      return triples(await sim.read('velocity')).map(([speed]) => -Math.log(speed) / sim.time)
    }
    const first = await coefficients()
    expectClose([Math.min(...first), mean(first), Math.max(...first)], [1, 2, 3], 0.08)
    expectClose(await coefficients(), first, 1e-3)
  })

  test('every control at its minimum, zero and maximum leaves every value finite', async () => {
    const all = [Emitter, Attractor, Vortex, Gravity, CurlNoise, Drag, SpeedLimit, Boundary, Sprites].map((Module) => ({
      Module,
      ref: createRef(),
    }))
    const children = all.map(({ Module, ref }, i) => <Module key={i} ref={ref} />)
    const { sim } = await simulate(host, { count: 128, initial: { position: [0, 0, 0, 1, 0, 0] } }, children)
    const reads = []
    for (const { Module, ref } of all) {
      for (const [key, spec] of Object.entries(Module.definition.params)) {
        if (spec.structural || (spec.min === undefined && !spec.options)) continue
        for (const value of spec.options ?? [spec.min, Math.max(0, spec.min), spec.max]) {
          ref.current[key] = value
          await sim.step(10)
          reads.push(
            Promise.all([sim.read('position'), sim.read('velocity')]).then((values) => ({
              label: `${Module.displayName} ${key}=${value}`,
              values,
            })),
          )
        }
        ref.current[key] = undefined
      }
    }
    expect(reads.length).toBeGreaterThan(80)
    const spoiled = (await Promise.all(reads)).filter(
      ({ values }) => !values.every((each) => each.every(Number.isFinite)),
    )
    expect(spoiled.map(({ label }) => label)).toEqual([])
    // The first softDepth is the one edit that compiles.
    expect((await sim.stats()).compiles).toBe(2)
  })

  test('forces follow their parents, in the space of the simulation', async () => {
    const refs = { local: createRef(), world: createRef() }
    const initial = { position: [0, 0, 0] }
    await mount(
      host,
      Object.entries(refs).map(([space, ref]) => (
        <ComputeParticles
          key={space}
          ref={ref}
          space={space}
          initial={initial}
          position={[0, 3, 0]}
          scale={2}
          timeStep={1}
        >
          <group rotation-z={Math.PI}>
            <Attractor position={[2, 0, 0]} falloff="constant" strength={5} />
          </group>
        </ComputeParticles>
      )),
    )
    await Promise.all([refs.local.current.step(), refs.world.current.step()])
    expectClose(await refs.local.current.read('velocity'), [-5, 0, 0], 1e-5)
    expectClose(await refs.world.current.read('velocity'), [-4, 3, 0], 1e-5)
  })
})

once(() => {
  test('all hosts give the same particles from one seed', async () => {
    const results = []
    for (const host of HOSTS) {
      const children = [
        <Emitter key="e" shape="sphere" lifetime={[0.3, 0.6]} />,
        <CurlNoise key="n" />,
        <Vortex key="v" />,
      ]
      const { sim } = await simulate(host, { count: 700, seed: 5 }, children)
      await sim.step(50)
      results.push(await sim.read('position'))
    }
    expect(Math.max(...results[0])).toBeGreaterThan(0.5)
    for (const other of results.slice(1)) expectClose(other, results[0], 1e-3)
  })
})
