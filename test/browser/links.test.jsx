import { createRef } from 'react'
import {
  Behavior,
  ComputeParticles,
  Emitter,
  LinkLines,
  ParticleInstance,
  Pin,
  SpatialSort,
  Springs,
  Sprites,
} from 'r3f-compute'
import { float, select, uint } from 'three/tsl'
import { Object3D } from 'three/webgpu'
import { expect, test, vi } from 'vitest'
import { flatView, spot } from '../harness/flat-view.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { distanceIn, pointOf, range } from '../harness/links.js'
import { mount, simulate } from '../harness/mount.jsx'
import { above, atMost, expectClose, expectFinite, scatter } from '../harness/numbers.js'

const SEEN = { atStart: 'vec3', atForce: 'vec3', afterMove: 'vec3', measured: 'float' }
const next = ({ particle, particleAt }) => particleAt(particle.id.add(uint(1)))
const peek = {
  attributes: SEEN,
  spawn: (context) => void context.particle.atStart.assign(next(context).position),
  force: (context) => void context.particle.atForce.assign(next(context).position),
  constrain: (context) => void context.particle.afterMove.assign(next(context).position),
  measure(context) {
    const other = next(context)
    context.particle.measured.assign(select(other.age.lessThan(other.lifetime), float(other.id), -1))
  },
}

onEveryHost((host) => {
  test.each([false, true])('particleAt finds the particle in every stage (sorted: %s)', async (isSorted) => {
    const [position, velocity] = [scatter(3 * 50, 1), scatter(3 * 50, 1, 2)]
    const { sim } = await simulate(host, { initial: { position, velocity }, timeStep: 1 }, [
      <Behavior key={0} {...peek} />,
      isSorted && <SpatialSort key={1} />,
    ])
    await sim.step(2)
    const after = (steps) => position.map((part, i) => part + steps * velocity[i]).slice(3)
    for (const [steps, name] of ['atStart', 'atForce', 'afterMove'].entries())
      expectClose(await sim.read(name, { count: 49 }), after(steps), 1e-5)
    expectClose(await sim.read('measured'), [...range(49).map((id) => id + 1), -1], 0)
  })

  test('a newborn and a look stage find others too, and lines join the living', async () => {
    const sim = createRef()
    const start = ({ particle, particleAt }) => void particle.position.assign(particleAt(1).position.negate())
    const look = ({ particle, particleAt }) => void particle.position.y.assign(particleAt(2).position.y)
    const position = [0.5, 0.5, 0, 0.5, -0.5, 0, -0.9, -0.9, 0]
    const view = await mount(
      host,
      <ComputeParticles ref={sim} count={4} initial={{ position }}>
        <Emitter bursts={[{ count: 1 }]} speed={0} lifetime={Infinity} />
        <Behavior spawn={start} />
        <Behavior look={look} where={{ id: 1 }} />
        <SpatialSort />
        <Springs links={[3, 0, 0, 1]} stiffness={0} />
        <LinkLines color="#0f0" width={0.1} />
        <Sprites size={0} />
      </ComputeParticles>,
      flatView,
    )
    await sim.current.step(2)
    expectClose(pointOf(await sim.current.read('position'), 3), [-0.5, 0.5, 0], 1e-6)
    const greenAt = (picture, points) => points.map(([x, y]) => spot(picture, x, y)[1])
    expect(
      greenAt(view.picture(), [
        [0, 0.5],
        [0.5, -0.8],
        [0, 0],
        [0, 0.6],
      ]),
    ).toEqual([above(200), above(200), atMost(0), atMost(0)])
    sim.current.write('alive', [1, 0])
    await sim.current.step(0)
    expect(
      greenAt(view.picture(), [
        [0, 0.5],
        [0.5, 0],
      ]),
    ).toEqual([above(200), atMost(0)])
  })

  test('a spring obeys its law at any time step, goes slack at a death, and keeps the particles when links change', async () => {
    const springs = createRef()
    const initial = { position: [0, 0, 0, 1.5, 0, 0, 0, 3, 0], mass: [1, 3, 1] }
    const { sim } = await simulate(
      host,
      { initial },
      <Springs ref={springs} links={[0, 1]} restLength={[1]} stiffness={30} damping={1.5} />,
    )
    // The reduced mass is ¾.
    const [decay, pace] = [1, Math.sqrt(39)]
    const expected = 1 + 0.5 * Math.exp(-decay / 2) * (Math.cos(pace / 2) + (decay / pace) * Math.sin(pace / 2))
    for (const steps of [5, 30, 120]) {
      sim.set({ timeStep: 0.5 / steps })
      sim.reset()
      await sim.step(steps)
      const position = await sim.read('position')
      expectClose([distanceIn(position, 0, 1)], [expected], 0.015)
      expectClose([position[0] + 3 * position[3]], [4.5], 1e-4)
    }

    const [before, { compiles }] = [await sim.read('position'), await sim.stats()]
    springs.current.set({
      links: new Uint16Array([2, 1, 0, 1]),
      restLength: [3.1, 0.8],
      stiffness: Infinity,
      substeps: 4,
    })
    expectClose(await sim.read('position'), before, 0)
    await sim.step(15)
    const position = await sim.read('position')
    expectClose([distanceIn(position, 1, 2), distanceIn(position, 0, 1)], [3.1, 0.8], 0.005)
    expect((await sim.stats()).compiles).toBe(compiles)

    sim.write('alive', [1, 0, 1])
    sim.write('velocity', [-1, 0, 0])
    await sim.step(10)
    expectClose(pointOf(await sim.read('velocity'), 0), [-1, 0, 0], 0)
  })

  test('a hub with 10,000 links settles, and no value explodes it', async () => {
    const [count, springs] = [10_001, createRef()]
    const position = scatter(3 * count, 1).fill(0, 0, 3)
    const links = range(count - 1).flatMap((i) => [0, i + 1])
    const props = { links, restLength: 2, stiffness: Infinity, substeps: 1 }
    const { sim, update } = await simulate(host, { initial: { position } }, [
      <Springs key={0} ref={springs} {...props} />,
      <Pin key={1} ids={[0]} />,
    ])
    await sim.step(30)
    const settled = await sim.read('position')
    expectClose(
      range(count - 1).map((i) => distanceIn(settled, 0, i + 1)),
      2,
      1e-3,
    )

    // Free, and with every link twice.
    await update([0, 1].map((key) => <Springs key={key} {...props} damping={1e30} />))
    sim.write('velocity', [1, 0, 0])
    await sim.step(20)
    const loose = await sim.read('position')
    expectFinite(loose)
    expect(Math.max(...loose.map(Math.abs))).toBeLessThan(2.5)
  })

  test('pins take their particles along, in each instance, and let go', async () => {
    const [pin, bone, instance] = [createRef(), new Object3D(), createRef()]
    const { sim } = await simulate(
      host,
      { instanced: true, initial: { position: [1, 0, 0, 1, -1, 0, 5, 0, 0, 5, 0.3, 0] } },
      [
        <Springs key={0} links={[0, 1]} stiffness={Infinity} substeps={8} />,
        <Pin key={1} ref={pin} ids={[0]} />,
        <Pin key={2} follow={bone} position-x={5} radius={0.2} />,
        <ParticleInstance key={3} />,
        <ParticleInstance key={4} ref={instance} />,
      ],
    )
    pin.current.rotation.y = Math.PI / 2
    bone.position.y = 2
    await sim.step(5)
    const position = await instance.current.read('position')
    expectClose(
      [0, 2, 3].flatMap((id) => pointOf(position, id)),
      [0, 0, -1, 5, 2, 0, 5, 0.3, 0],
      1e-5,
    )
    expectClose([distanceIn(position, 0, 1)], [1], 0.3)

    pin.current.ids = []
    await sim.step(5)
    expectClose(await instance.current.read('held'), [0, 0, 1, 0], 0)
  })
})

once(() => {
  test('bad links are refused with their index, and a count may grow with them', async () => {
    const [springs, onError] = [createRef(), vi.fn()]
    const tree = (links) => <Springs ref={springs} links={links} restLength={1} />
    const { sim, update } = await simulate(webgpu, { count: 3, onError }, tree([0, 1]))
    expect(() => (springs.current.links = [0, 1, 2])).toThrow('its length of 3 is odd, and index 2 has no partner')
    for (const id of [-1, 0.5, NaN, '1']) expect(() => (springs.current.links = [0, 1, 1, id])).toThrow('at index 3')

    await update(tree([0, 1, 2, 4]), { count: 5 })
    await sim.step()
    expect(onError).not.toHaveBeenCalled()
    for (const [values, message] of [
      [{ links: [0, 1, 5, 2] }, '<Springs>: links[2] must be an id below the count of 5, got 5.'],
      [{ links: [0, 1], restLength: [1, 2] }, 'it lists 2 numbers, and there are 1 links.'],
    ]) {
      springs.current.set(values)
      await sim.step()
      expect(onError.mock.lastCall[0].message).toContain(message)
      expectFinite(await sim.read('position'))
    }
    springs.current.restLength = 1
    await sim.step()
    expect(sim.store.getState().status).toBe('ready')
  })
})
