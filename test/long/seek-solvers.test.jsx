import { Boundary, CurlNoise, Emitter, Flock, Gravity, Matter, ParticleTrails, SpatialSort } from 'r3f-compute'
import { expect, test } from 'vitest'
import stored from '../fixtures/snapshot-v1.json'
import { forgive } from '../harness/console.js'
import { draw } from '../harness/flat-view.js'
import { onEveryHost, ONE_FOR_EACH_BACKEND, THREE_HOSTS } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, stateOf } from '../harness/numbers.js'
import { block, tank } from '../harness/tank.js'

onEveryHost((host) => {
  test.each([
    ['a flock with a deterministic sort', [<Flock key={0} />, <SpatialSort key={1} deterministic />]],
    [
      'jelly',
      [<Matter key={0} model="jelly" substeps={1} />, <Gravity key={1} />, <Boundary key={2} {...tank([9, 9, 9])} />],
    ],
  ])('a seek from a checkpoint gives the very state of %s', async (_name, children) => {
    const { sim } = await simulate(host, { seekable: true, initial: { position: block([4, 4, 4]) } }, children)
    await sim.step(19)
    const stepped = await stateOf(sim)
    forgive(/softened/)
    await sim.step(2)
    await sim.seek(19 / 60)
    expect(await stateOf(sim)).toEqual(stepped)
  })
}, ONE_FOR_EACH_BACKEND)

onEveryHost((host) => {
  test('a seek back draws whole trails', async () => {
    const view = await draw(host, { count: 60, seekable: true, paused: true }, [
      <Emitter key={0} />,
      <ParticleTrails key={1} duration={0.3} width={0.03} />,
    ])
    await view.sim.step(49)
    const { length } = view.picture().lit(8)
    await view.sim.step(9)
    await view.sim.seek(49 / 60)
    expect(length).toBeGreaterThan(300)
    expectClose([view.picture().lit(8).length / length], 1, 0.03)
  })

  test('a stored snapshot of version 1 goes on as its run did', async () => {
    const { sim } = await simulate(host, { count: 12 }, [<Emitter key={0} lifetime={0.5} />, <CurlNoise key={1} />])
    await sim.step(50)
    const stepped = await stateOf(sim)
    await sim.restore(Uint8Array.from(atob(stored), (each) => each.charCodeAt(0)))
    expect((await sim.stats()).steps).toBe(40)
    await sim.step(10)
    expectClose(await stateOf(sim), stepped, 1e-3)
  })
}, THREE_HOSTS)
