import { createRef } from 'react'
import { Behavior, Boundary, Collider, Emitter, Flock, Gravity, ParticleInstance } from 'r3f-compute'
import { exportPreset } from 'r3f-compute/core'
import { expect, test, vi } from 'vitest'
import { errorLog } from '../harness/errors.js'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, readLiving, stateOf } from '../harness/numbers.js'

onEveryHost((host) => {
  test('none plays nothing, each has its own seed, enabled stops births, and a recompile keeps them', async () => {
    const [a, b, emitter] = Array.from({ length: 3 }, createRef)
    const modules = <Emitter key="e" ref={emitter} rate={60} />
    const { sim, update } = await simulate(host, { instanced: true, count: 20 }, [modules])
    await sim.step(3)
    expect(await sim.stats()).toMatchObject({ alive: 0, active: 0 })
    const tree = (enabled, more) => [
      modules,
      <ParticleInstance key="a" ref={a} />,
      <ParticleInstance key="b" ref={b} enabled={enabled} />,
      more,
    ]
    await update(tree(true))
    await sim.step(4)
    expect(await stateOf(a.current)).not.toEqual(await stateOf(b.current))
    await update(tree(false))
    emitter.current.burst(5)
    await sim.step(2)
    expect(
      (await Promise.all([a.current, b.current, sim].map((each) => each.stats()))).map(({ alive }) => alive),
    ).toEqual([11, 4, 15])
    const before = await Promise.all([a.current, b.current].map(stateOf))
    await update(
      tree(
        false,
        <Behavior key="heat" attributes={{ heat: 'float' }} force={({ particle }) => void particle.heat.assign(1)} />,
      ),
    )
    expect(await Promise.all([a.current, b.current].map(stateOf))).toEqual(before)
    expect([(await sim.read('alive')).length, (await sim.stats()).compiles]).toEqual([40, 2])
    expect(exportPreset(sim, { modules: {} }).props).toMatchObject({ instanced: true })
  })

  test('play allocates nothing, and a one-shot frees itself once its last offspring has died', async () => {
    const { sim } = await simulate(
      host,
      { instanced: true, count: 12 },
      <Emitter name="spark" bursts={[{ count: 2 }]} lifetime={0.05}>
        <Emitter on="death" count={2} events={1} lifetime={0.1} />
      </Emitter>,
    )
    const onFinished = vi.fn()
    const live = trackGPUObjects()
    const played = Array.from({ length: 100 }, (_, i) =>
      sim.play({ onFinished, values: i === 0 ? { spark: { lifetime: 0.5 } } : undefined }),
    )
    expect(live()).toEqual({})
    await sim.step(5)
    expect([(await sim.stats()).alive, onFinished.mock.calls.length]).toEqual([2 + 99 * 4, 0])
    await sim.step(8)
    expect([onFinished.mock.calls.length, played.filter(({ parent }) => parent)]).toEqual([99, [played[0]]])
    await sim.step(30)
    expect([onFinished.mock.calls.length, await sim.stats()]).toMatchObject([100, { alive: 0, active: 0 }])
  })

  test('in space="world" an instance leaves its particles behind, and takes its modules along', async () => {
    const ref = createRef()
    const { sim } = await simulate(host, { instanced: true, space: 'world', count: 8 }, [
      <Emitter key={0} position={[1, 0, 0]} rate={0} speed={0} bursts={[{ count: 1, every: 0.1 }]} />,
      <Collider key={1} position={[0, -0.01, 0]} bounce={0} />,
      <Gravity key={2} />,
      <ParticleInstance key={3} ref={ref} position={[0, 2, 0]} rotation={[0, Math.PI / 2, 0]} />,
    ])
    await sim.step(5)
    ref.current.position.x = 3
    await sim.step(7)
    expectClose((await readLiving(ref.current, 'position')).flat(), [0, 1.99, -1, 3, 1.99, -1], 1e-4)
  })
})

once(() => {
  test('what cannot differ between instances, and a pool past its limit, are refused by name', async () => {
    const { messages, onError } = errorLog()
    const ref = createRef()
    const { sim, update } = await simulate(classic, { instanced: true, count: 4, onError }, [
      <Emitter key={0} name="jet" speed={1} spread={0} rate={60} />,
      <Flock key={1} name="birds" enabled={false} />,
      <ParticleInstance key={2} ref={ref} values={{ jet: { speed: 3, rate: -1 }, jte: {} }} />,
    ])
    await sim.step()
    expect(messages).toEqual([
      '<ParticleInstance>: values.jet: <Emitter name="jet">: rate must be a finite number ≥ 0, got -1.',
      '<ParticleInstance>: values.jte names no module. The names are jet, birds.',
    ])
    expectClose((await readLiving(ref.current, 'velocity')).flat(), [0, 3, 0], 1e-5)
    const play = (values) => () => sim.play({ values })
    expect(play({ jet: { shape: 'box' } })).toThrow('values.jet.shape cannot differ between instances.')
    expect(play({ jet: { share: 2 } })).toThrow(
      'values.jet.share would change the share of the pool, which all instances share.',
    )
    expect(play({ birds: { radius: 9 } })).toThrow('would change the radius of neighbors')
    expect(play(3)).toThrow('<ParticleInstance>: values must be an object of values for each named module')

    await update(null, { instanced: false })
    expect(() => sim.play()).toThrow('<ComputeParticles>: play() needs instanced.')
    expect((await sim.stats()).alive).toBe(4)
  })

  test('past the capacity of the device, another instance is refused with the limit', async () => {
    const { sim } = await simulate(classic, { instanced: true, count: 4 }, [<Flock key={0} />, <Boundary key={1} />])
    const played = Array.from({ length: 1023 }, () => sim.play())
    expect(() => sim.play()).toThrow(
      'there is no room for another instance: a pool holds at most 1023 instances of 4 particles that are sorted.',
    )
    for (const each of played) each.stop()
  })
})
