import { createRef } from 'react'
import { Behavior, createComponent, defineModule, Drag, param, SpeedLimit } from 'r3f-compute'
import { DataTexture } from 'three'
import { float, If, Loop, select, vec2, vec3, vec4 } from 'three/tsl'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean } from '../harness/numbers.js'

const atRest = { initial: { position: [0, 0, 0] } }

const Wind = createComponent(
  defineModule({
    name: 'Wind',
    params: { strength: param.number(1, { min: 0, max: 10 }) },
    attributes: { exposure: 'float' },
    force({ particle, params, dt }) {
      particle.acceleration.x.addAssign(params.strength)
      particle.exposure.addAssign(dt)
    },
  }),
)

/** Copies each kind of parameter into an attribute. */
const Probe = createComponent(
  defineModule({
    name: 'Probe',
    params: {
      flag: param.boolean(false),
      side: param.choice('left', ['left', 'right']),
      repeats: param.structural(param.number(1, { integer: true, random: false })),
      flat: param.vec2([1, 2]),
      wide: param.vec4([1, 2, 3, 4]),
      tint: param.color('white'),
      ease: param.curve(0),
      heat: param.gradient('black'),
      bins: param.array([]),
      map: param.texture(),
    },
    attributes: { scalars: 'vec4', vectors: 'vec4', colors: 'vec3', ramps: 'vec4', data: 'vec3' },
    force({ particle, params }) {
      particle.scalars.assign(vec4(float(params.flag), select(params.side.is('right'), 1, 0), params.repeats, 0))
      particle.vectors.assign(params.wide.add(vec4(params.flat, 0, 0)))
      particle.colors.assign(params.tint)
      particle.ramps.assign(vec4(params.heat, params.ease))
      particle.data.assign(
        vec3(params.bins.element(particle.id), float(params.bins.length), params.map.sample(vec2(0.5)).level(0).r),
      )
    },
  }),
)

onEveryHost((host) => {
  test('new deps leave a Behavior in its place among the modules', async () => {
    const tree = (k) => [
      <Behavior key={0} deps={[k]} velocity={({ particle }) => void particle.velocity.x.assign(k)} />,
      <SpeedLimit key={1} max={1} />,
    ]
    const { sim, update } = await simulate(host, { count: 1 }, tree(5))
    await update(tree(6))
    await sim.step()
    expectClose(await sim.read('velocity'), [1, 0, 0], 1e-6)
  })

  test('a module with its own attribute, given by initial', async () => {
    const { sim } = await simulate(host, { initial: { exposure: [5, 6] } }, <Wind strength={3} />)
    await sim.step(60)
    expectClose(await sim.read('velocity'), [3, 0, 0, 3, 0, 0], 1e-5)
    expectClose(await sim.read('exposure'), [6, 7], 1e-4)
  })

  test('every kind of parameter reaches the shader, live', async () => {
    const ref = createRef()
    const { sim } = await simulate(host, { initial: { velocity: [0, 0, 0, 1, 0, 0, 0, 3, 0] } }, <Probe ref={ref} />)
    const first = (name) => sim.read(name, { count: 1 })
    await sim.step()
    expectClose(
      [...(await first('scalars')), ...(await first('vectors')), ...(await first('data'))],
      [0, 0, 1, 0, 2, 4, 3, 4, 0, 0, 1],
      0,
    )

    const bins = new Uint8Array([7, 8])
    const map = new DataTexture(new Uint8Array([51, 0, 0, 255]), 1, 1)
    Object.assign(map, { needsUpdate: true, magFilter: 1006 })
    ref.current.set({
      flag: true,
      side: 'right',
      flat: 10,
      wide: { x: 1, y: 1, z: 1, w: 1 },
      tint: '#808080',
      bins,
      map,
    })
    ref.current.ease = {
      stops: [
        [0, 10],
        [0.25, 20],
        [1, 0],
      ],
      by: 'speed',
      range: [0, 4],
    }
    ref.current.heat = { stops: ['red', [0, 0, 1]], by: 'speed', range: [0, 2] }
    await sim.step()
    expectClose([...(await first('scalars')), ...(await first('vectors'))], [1, 1, 1, 0, 11, 11, 1, 1], 0)
    expectClose(await first('colors'), 0.21586, 1e-4)
    expectClose(await sim.read('ramps'), [1, 0, 0, 10, 0.5, 0, 0.5, 20, 0, 0, 1, 20 / 3], 1e-4)
    expectClose(await sim.read('data'), [7, 2, 0.2, 8, 2, 0.2, 8, 2, 0.2], 1e-3)

    bins[0] = 9
    ref.current.bins = bins
    await sim.step()
    expect([(await first('data'))[0], (await sim.stats()).compiles]).toEqual([9, 1])

    ref.current.set({ repeats: 4, ease: { stops: [0, 8], by: 'mass', range: [0, 4] } })
    await sim.step()
    expectClose([(await first('scalars'))[2], (await first('ramps'))[3], (await sim.stats()).compiles], [4, 2, 2], 1e-5)
  })

  test('stages run in their order, and a placed module knows its transform', async () => {
    const note =
      (digit) =>
      ({ particle }) =>
        void particle.trail.assign(particle.trail.mul(10).add(digit))
    const Frame = createComponent(
      defineModule({
        name: 'Frame',
        placed: true,
        attributes: { inward: 'vec3', outward: 'vec3' },
        spawn({ particle, transform }) {
          particle.inward.assign(transform.pointToLocal(particle.position))
          particle.outward.assign(transform.pointFromLocal(vec3(1, 0, 0)))
        },
      }),
    )
    const children = [
      <Behavior
        key="b"
        attributes={{ trail: 'float' }}
        look={note(9)}
        constrain={note(4)}
        velocity={note(3)}
        force={note(2)}
        spawn={note(1)}
      />,
      <Frame key="f" position={[1, 0, 0]} rotation={[0, 0, Math.PI / 2]} scale={2} />,
    ]
    const { sim } = await simulate(host, atRest, children)
    await sim.step()
    expect([...(await sim.read('trail'))]).toEqual([1234])
    expectClose([...(await sim.read('inward')), ...(await sim.read('outward'))], [0, 0.5, 0, 1, 2, 0], 1e-6)
  })

  test('attributes that are only touched inside branches and loops are found', async () => {
    const force = ({ particle, time }) =>
      void Loop(3, ({ i }) => {
        If(i.greaterThan(0), () => void particle.hits.addAssign(time.mul(60).round()))
        If(particle.id.equal(1).and(time.greaterThan(0.02)), () => particle.kill())
      })
    const { sim } = await simulate(host, { count: 2 }, <Behavior attributes={{ hits: 'float' }} force={force} />)
    await sim.step(5)
    expect([...(await sim.read('hits')), ...(await sim.read('alive'))]).toEqual([20, 6, 1, 0])
  })

  test('random is uniform, new at each call and step, and unmoved by other modules', async () => {
    const dice = (
      <Behavior
        key="b"
        attributes={{ roll: 'vec2' }}
        force={({ particle, random }) => void particle.roll.assign(vec2(random(), random()))}
      />
    )
    const { sim, update } = await simulate(host, { count: 4000 }, [dice])
    const roll = () => sim.step().then(() => sim.read('roll'))
    const [first, second] = [await roll(), await roll()]
    const covariance = (pair) =>
      mean(Array.from({ length: 3999 }, (_, i) => pair(i * 2).reduce((product, value) => product * (value - 0.5), 1)))
    expectClose([mean(first), covariance((i) => [first[i], first[i]])], [0.5, 1 / 12], 0.01)
    expectClose(
      [
        covariance((i) => [first[i], first[i + 1]]),
        covariance((i) => [first[i], first[i + 2]]),
        covariance((i) => [first[i], second[i]]),
      ],
      0,
      0.005,
    )

    await update([<Drag key="d" coefficient={[1, 2]} />, dice])
    sim.reset()
    expect(await roll()).toEqual(first)
  })

  test('more attributes than a device has bindings or outputs for', async () => {
    const names = Array.from({ length: 10 }, (_, i) => `extra${i}`)
    const attributes = Object.fromEntries(names.map((name) => [name, 'vec4']))
    // Each takes the next one's old value, so a pass that saw another's result would show.
    const force = ({ particle }) =>
      names.forEach((name, i) =>
        particle[name].assign(particle[names[i + 1] ?? name].add(vec4(1, 2, 3, float(particle.id)))),
      )
    const { sim, update } = await simulate(host, { count: 2 }, <Behavior attributes={attributes} force={force} />)
    await sim.step()
    await update(<Behavior attributes={attributes} force={force} />, { count: 3 })
    await sim.step()
    for (const name of names) expect([...(await sim.read(name))]).toEqual([2, 4, 6, 0, 2, 4, 6, 2, 1, 2, 3, 2])
  })

  test('a Behavior recompiles for its deps or its source, and not for a closure or a param', async () => {
    const push = (k, captured, deps) => (
      <Behavior
        params={{ k }}
        deps={deps}
        force={({ particle, params }) => void particle.velocity.assign(vec3(params.k, captured, 0))}
      />
    )
    const { sim, update } = await simulate(host, atRest, push(1, 1, [1]))
    const after = async (children) => {
      await update(children)
      await sim.step()
      return [...(await sim.read('velocity')), (await sim.stats()).compiles]
    }
    expect(await after(push(2, 2, [1]))).toEqual([2, 1, 0, 1])
    expect(await after(push(2, 3, [2]))).toEqual([2, 3, 0, 2])
    expect(
      await after(
        <Behavior
          params={{ k: 2 }}
          deps={[2]}
          force={({ particle, params }) => void particle.velocity.z.assign(params.k)}
        />,
      ),
    ).toEqual([2, 3, 2, 3])
  })
})
