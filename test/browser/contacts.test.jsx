import { createRef } from 'react'
import { Collider, ComputeParticles, Gravity, Matter, NBody, ParticleInstance, SpatialSort } from 'r3f-compute'
import { BoxGeometry, Vector3 } from 'three/webgpu'
import { expect, test } from 'vitest'
import { errorLog, thrower } from '../harness/errors.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { range } from '../harness/links.js'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, repeat, scatter, triples } from '../harness/numbers.js'

/** Keeps what a collider tells. */
function listener() {
  const log = { hits: [], dropped: 0, calls: 0, linear: new Vector3(), angular: new Vector3() }
  const onHit = (hits, dropped) => {
    log.hits.push(...hits)
    log.dropped += dropped
    log.calls++
  }
  const onImpulse = ({ linear, angular }) => [log.linear.add(linear), log.angular.add(angular)]
  return Object.assign(log, { onHit, onImpulse, ids: () => log.hits.map(({ id }) => id).toSorted((a, b) => a - b) })
}

const COUNT = 100
/** Each falls at its own speed, and reaches y = 0 within a second. */
const rain = {
  position: scatter(3 * COUNT, 1).map((part, i) => (i % 3 === 1 ? 0.5 + part / 4 : part)),
  velocity: range(COUNT).flatMap((id) => [0, -1 - id / 50, 0]),
  mass: range(COUNT).map((id) => 1 + (id % 3)),
}

/** Linear, and angular about a point. */
async function momentumOf(sim, about) {
  const [position, velocity] = [triples(await sim.read('position')), triples(await sim.read('velocity'))]
  const [linear, angular] = [new Vector3(), new Vector3()]
  ;(await sim.read('mass')).forEach((mass, id) => {
    const own = new Vector3(...velocity[id]).multiplyScalar(mass)
    linear.add(own)
    angular.add(new Vector3(...position[id]).sub(about).cross(own))
  })
  return { linear, angular }
}

onEveryHost((host) => {
  test.each([false, true])(
    'each hit is told once, and the impulse is what particles lose (sorted: %s)',
    async (sorts) => {
      const [log, about] = [listener(), new Vector3(0.3, 0, 0.2)]
      const children = (props) => [
        <Collider key={0} position={about} onHit={log.onHit} onImpulse={log.onImpulse} {...props} />,
        sorts && <SpatialSort key={1} />,
      ]
      const { sim, frame, update } = await simulate(host, { initial: rain }, children())
      const before = await momentumOf(sim, about)
      await sim.step(20)
      for (let i = 0; i < 10; i++) frame(4 / 60)
      await expect.poll(() => log.hits.length).toBe(COUNT)
      await sim.step(1)
      expect(log.ids()).toEqual(range(COUNT))
      expect(log.dropped).toBe(0)
      for (const { id, position, normal, speed } of log.hits) {
        const expected = [rain.position[3 * id], 0, rain.position[3 * id + 2], 0, 1, 0, 1 + id / 50]
        expectClose([...position, ...normal, speed], expected, 1e-4)
      }
      const after = await momentumOf(sim, about)
      expectClose([...log.linear], [...before.linear.sub(after.linear)], 0.01)
      expectClose([...log.angular], [...before.angular.sub(after.angular)], 0.01)

      // Another callback and another limit compile nothing. Nobody is told of a seek.
      const [next, { compiles }] = [listener(), await sim.stats()]
      await update(children({ onHit: next.onHit, maxHits: 30 }))
      await sim.seek(0.9)
      await sim.seek(0)
      await sim.step(60)
      expect([next.calls, new Set(next.ids()).size, next.dropped]).toEqual([1, 30, 70])
      expect((await sim.stats()).compiles).toBe(compiles)
    },
  )

  test('colliders of one kind each hear their own hits in instances, and a rest is no hit but has weight', async () => {
    const logs = range(4).map(listener)
    const [near, far] = [createRef(), createRef()]
    const initial = { position: range(8).flatMap((id) => [2 * (id % 4), id < 4 ? 0.6 : 0.50001, 0]) }
    const { sim } = await simulate(host, { instanced: true, initial, 'rotation-z': Math.PI / 2 }, [
      <Gravity key="gravity" acceleration={[0, -10, 0]} />,
      ...logs.map(({ onHit, onImpulse }, i) => (
        <Collider key={i} shape="box" position={[2 * i, 0, 0]} bounce={0} onHit={onHit} onImpulse={onImpulse} />
      )),
      <ParticleInstance key="near" ref={near} />,
      <ParticleInstance key="far" ref={far} position={[0, 0, 5]} />,
    ])
    await sim.step(30)
    for (const [i, { hits, linear }] of logs.entries()) {
      const told = hits.map(({ id, instance, position }) => [id, Number(instance === far.current), ...position])
      expectClose(told.toSorted((a, b) => a[1] - b[1]).flat(), [i, 0, 2 * i, 0.5, 0, i, 1, 2 * i, 0.5, 5], 1e-3)
      // Four particles for half a second. The simulation's down is the world's +X.
      expectClose([...linear], [4 * 10 * 0.5, 0, 0], 0.01)
    }
  })

  test('a mesh that kills tells of each particle once, beside a pass with barriers', async () => {
    const log = listener()
    const floor = new BoxGeometry(4, 1, 4).translate(0, -0.5, 0)
    const { sim } = await simulate(host, { initial: rain }, [
      <NBody key={0} strength={0} />,
      <Collider key={1} shape="mesh" mesh={floor} resolution={4} kill onHit={log.onHit} />,
    ])
    await sim.step(60)
    expect([log.ids(), log.dropped]).toEqual([range(COUNT), 0])
  })
})

once(() => {
  test('without a listener there is no pass and no memory for one; a bad one is named', async () => {
    const { messages, onError } = errorLog()
    const { sim, update } = await simulate(webgpu, { initial: rain, onError }, <Collider />)
    const costOf = async () => [(await sim.stats()).gpuBytes, sim.store.getState().passes.length]
    const plain = await costOf()
    await update(<Collider onImpulse={thrower} />)
    await sim.step(60)
    expect((await costOf())[1]).toBeGreaterThan(plain[1])
    await update(<Collider maxHits={-1} />)
    expect(await costOf()).toEqual(plain)
    expect(messages).toEqual([
      '<Collider>: onImpulse threw: oops',
      expect.stringMatching(/^<Collider>: maxHits must be an integer .*65536, got -1/),
    ])
  })

  test('onImpulse refuses matter by name', async () => {
    const { messages, onError } = errorLog()
    await mount(
      webgpu,
      <ComputeParticles initial={{ position: repeat(8, [0, 1, 0]) }} onError={onError}>
        <Matter />
        <Collider onImpulse={() => {}} />
      </ComputeParticles>,
    )
    await expect.poll(() => messages).toEqual([expect.stringContaining('onImpulse cannot tell what <Matter> gives it')])
  })
})
