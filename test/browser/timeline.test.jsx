import { createRef } from 'react'
import {
  ComputeParticles,
  CurlNoise,
  Deposit,
  Drag,
  Emitter,
  Gravity,
  ParticleInstance,
  SpatialSort,
  Sprites,
  Waves,
} from 'r3f-compute'
import { expect, test, vi } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { readLiving, scatter, stateOf } from '../harness/numbers.js'

const fountain = (emitter, noise) => [
  <Emitter key={0} ref={emitter} lifetime={[0.3, 0.8]} rate={37} bursts={[{ count: 9, every: 0.7 }]}>
    <Emitter on="death" count={2} lifetime={0.3} />
  </Emitter>,
  <CurlNoise key={1} ref={noise} />,
]

/** The states that stepping from a reset gives at some steps. */
async function statesAt(sim, steps, read = () => stateOf(sim)) {
  const states = new Map()
  sim.reset()
  for (const step of steps) {
    await sim.step(step - (await sim.stats()).steps)
    states.set(step, await read())
  }
  return states
}

/** How many steps a call takes. */
async function stepsOf(sim, call) {
  const play = vi.spyOn(sim.instance, 'play')
  await call()
  const steps = play.mock.calls.reduce((sum, [run]) => sum + run.steps, 0)
  play.mockRestore()
  return steps
}

onEveryHost((host) => {
  test('a seek gives the very state that stepping gives, from the nearest checkpoint, with the values of today', async () => {
    const [emitter, noise] = [createRef(), createRef()]
    const { sim, frame } = await simulate(host, { count: 300, seekable: true }, fountain(emitter, noise))
    for (let i = 0; i < 30; i++) frame(3.5 / 60)
    expect(await stepsOf(sim, () => sim.seek(1.5))).toBeLessThan(20)
    const sought = await stateOf(sim)
    const states = await statesAt(sim, [0, 7, 50, 90, 120])
    expect(sought).toEqual(states.get(90))
    for (const step of [50, 120, 0, 90, 7]) {
      await sim.seek((step + 0.4) / 60)
      expect([(await sim.stats()).steps, await stateOf(sim)]).toEqual([step, states.get(step)])
    }

    // Bursts and writes are not replayed.
    for (const disturb of [() => emitter.current.burst(5), () => sim.write('position', [9, 9, 9])]) {
      await sim.seek(0.5)
      disturb()
      await sim.step(15)
      await sim.seek(50 / 60)
      expect(await stateOf(sim)).toEqual(states.get(50))
    }

    noise.current.set({ speed: 1, strength: 3 })
    await sim.seek(1.5)
    const edited = await stateOf(sim)
    expect(edited).not.toEqual(states.get(90))
    expect(edited).toEqual((await statesAt(sim, [90])).get(90))

    // A snapshot goes on as its run did, past an edit too.
    noise.current.speed = 0.4
    await sim.step(5)
    const snapshot = structuredClone(await sim.snapshot())
    await sim.step(40)
    const later = [await stateOf(sim), (await sim.stats()).born, sim.time]
    sim.reset()
    await sim.restore(snapshot.buffer)
    await sim.step(40)
    expect([await stateOf(sim), (await sim.stats()).born, sim.time]).toEqual(later)
  })

  test('sorted instances seek, and are restored around a free slot', async () => {
    const children = (keys) => [
      <Emitter key={0} lifetime={0.5} shape="sphere" radius={0.1} color="red" />,
      <CurlNoise key={1} />,
      <SpatialSort key={2} />,
      ...keys.map((key) => <ParticleInstance key={key} seed={key} />),
    ]
    const { sim, update } = await simulate(host, { count: 40, instanced: true, precision: 'half' }, children([5, 6, 7]))
    await sim.seek(18 / 60)
    const first = await stateOf(sim)
    await sim.step(1)
    expect(await stepsOf(sim, () => sim.seek(18 / 60))).toBe(2)
    expect(await stateOf(sim)).toEqual(first)
    await update(children([5, 7]))
    await sim.step(1)
    const snapshot = await sim.snapshot()
    await sim.step(2)
    const later = [await stateOf(sim), await readLiving(sim, 'color')]
    await sim.restore(snapshot)
    await sim.step(2)
    expect([await stateOf(sim), await readLiving(sim, 'color')]).toEqual(later)
  })

  test('a field seeks and is restored with the particles that use it', async () => {
    const particles = createRef()
    const { field } = await simulateField(host, { size: 16, initial: { height: scatter(256, 1) } }, [
      <Waves key={0} />,
      <ComputeParticles key={1} ref={particles} count={20} visible={false}>
        <Emitter lifetime={0.5} />
        <Deposit />
      </ComputeParticles>,
    ])
    const read = async () => [[...(await field.read('height'))], await stateOf(particles.current)]
    const states = await statesAt(field, [18, 36], read)
    for (const [sim, step] of [
      [field, 36],
      [particles.current, 18],
    ]) {
      await sim.seek(step / 60)
      expect(await read()).toEqual(states.get(step))
    }
    const snapshot = await field.snapshot()
    field.reset()
    await field.restore(snapshot)
    await field.step(18)
    expect(await read()).toEqual(states.get(36))
  })
})

once(() => {
  test('seeks that come fast go to the last one, other calls keep their turn, and memory is bounded', async () => {
    const sprites = createRef()
    const { sim, frame } = await simulate(webgpu, { count: 64, prewarm: 1 }, [
      <Gravity key={0} />,
      <Sprites key={1} ref={sprites} />,
    ])
    const { gpuBytes } = await sim.stats()
    const all = () => Promise.all([900, 800, 0.25].map(sim.seek))
    expect(await stepsOf(sim, all)).toBeLessThan(300)
    expect(sim.time).toBeCloseTo(0.25)

    const [, first, , , second] = await Promise.all([sim.seek(5), sim.stats(), sim.seek(2), sim.step(3), sim.stats()])
    expect([first.steps, second.steps]).toEqual([300, 123])
    // Frames wait for a long one.
    const seeking = sim.seek(100)
    frame()
    await seeking
    const stats = await sim.stats()
    expect(stats.steps).toBe(6000)
    expect(stats.gpuBytes / gpuBytes).toSatisfy((ratio) => ratio > 8 && ratio <= 33)
    // A change of the picture keeps the checkpoints.
    sprites.current.size = 0.5
    expect(await stepsOf(sim, () => sim.seek(70))).toBeLessThanOrEqual(256)

    for (const bad of [-1, NaN, '2', 1e9]) await expect(sim.seek(bad)).rejects.toThrow('the time to seek must be')
  })

  test('a snapshot that does not fit is refused with the cause, and nothing is lost', async () => {
    const { sim, update } = await simulate(webgpu, { count: 10 }, <Drag />)
    sim.write('size', [3])
    await sim.step(2)
    const snapshot = await sim.snapshot()
    const edited = (from, to) => {
      const at = new TextDecoder('latin1').decode(snapshot).indexOf(from)
      const copy = snapshot.slice()
      copy.set(new TextEncoder().encode(to), at)
      return copy
    }
    await sim.step(1)
    const before = await sim.snapshot()
    for (const [bad, cause] of [
      [JSON.parse(JSON.stringify(snapshot)), 'it must be the Uint8Array from snapshot()'],
      [new Blob([snapshot]), 'it must be the Uint8Array from snapshot() or its ArrayBuffer, got a Blob'],
      [new Uint8Array(99), 'these bytes did not come from snapshot()'],
      [snapshot.slice(0, -4), `it should have ${snapshot.length} bytes`],
      [snapshot.slice(0, 40), 'its header is damaged'],
      [edited('"steps":2', '"stops":2'), 'its header is damaged'],
      [edited('"version":1', '"version":2'), 'it has version 2'],
      [edited('"name":"size"', '"name":"heat"'), 'it holds "heat", which no module of <ComputeParticles> declares'],
    ])
      await expect(sim.restore(bad)).rejects.toThrow(`<ComputeParticles>: the snapshot cannot be restored: ${cause}`)
    expect(await sim.snapshot()).toEqual(before)
    await update(<Emitter />)
    await expect(sim.restore(snapshot)).rejects.toThrow(
      'its number of emitters is 0, and that of <ComputeParticles> is 1',
    )
    await update(<Drag />, { count: 11 })
    await expect(sim.restore(snapshot)).rejects.toThrow('its count is 10, and that of <ComputeParticles> is 11')

    // Another simulation makes room for what the app had written, before the read that follows.
    const other = await simulate(webgpu, { count: 10 }, <SpatialSort />)
    const [, sizes] = await Promise.all([other.sim.restore(snapshot), other.sim.read('size', { count: 2 })])
    expect([...sizes, other.sim.time]).toEqual([3, 1, 2 / 60])
  })
})
