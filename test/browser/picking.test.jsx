import { createRef } from 'react'
import { ParticleInstance, SpatialSort } from 'r3f-compute'
import { Ray, Vector3 } from 'three/webgpu'
import { expect, test } from 'vitest'
import { errorLog } from '../harness/errors.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { range } from '../harness/links.js'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter, triples } from '../harness/numbers.js'

const COUNT = 5000

const FLAT = { orthographic: true, camera: { zoom: 50, position: [0, 0, 5] } }

/** Sends a pointer event at a point of the `FLAT` view. */
const firing =
  ({ gl: { domElement: canvas } }) =>
  (type, x, y = 0) => {
    const { left, top } = canvas.getBoundingClientRect()
    canvas.dispatchEvent(
      new PointerEvent(type, { bubbles: true, clientX: left + 100 + 50 * x, clientY: top + 100 - 50 * y }),
    )
  }

onEveryHost((host) => {
  test('a pick finds the first live particle along a ray, as a search of all does', async () => {
    const initial = { position: scatter(3 * COUNT, 1), alive: range(COUNT).map((id) => id % 2) }
    const place = { position: [1, 2, 3], rotation: [0.3, 0.2, 0.1], scale: 2 }
    const { sim } = await simulate(host, { initial, ...place }, <SpatialSort />)
    await sim.step(1)
    const points = triples(initial.position).map((point) => sim.object.localToWorld(new Vector3(...point)))
    // Some start inside the cloud. One object serves all, and none is awaited before the next.
    const [ray, radius] = [new Ray(), 0.2]
    const rays = triples(scatter(3 * 12, 2, 5)).map((origin, i) => {
      const own = new Ray(new Vector3(...origin).add(new Vector3(...place.position)))
      return own.lookAt(points[i])
    })
    const picks = await Promise.all(rays.map((each) => sim.pick(ray.copy(each), { radius })))
    rays.forEach((each, i) => {
      const distanceOf = (id) => points[id].clone().sub(each.origin).dot(each.direction)
      const near = range(COUNT).filter(
        (id) => id % 2 && distanceOf(id) >= 0 && each.distanceToPoint(points[id]) <= radius,
      )
      const [id] = near.toSorted((a, b) => distanceOf(a) - distanceOf(b))
      expect(picks[i].id).toBe(id)
      expectClose([...picks[i].position, picks[i].distance], [...points[id], distanceOf(id)], 1e-4)
    })
    expect(await sim.pick(new Ray(new Vector3(0, 0, 20), new Vector3(0, 0, 1)), { radius: 5 })).toBe(null)
    await expect(sim.pick([0, 0, 1])).rejects.toThrow('the ray to pick along must be a Ray')
    await expect(sim.pick(ray, 2)).rejects.toThrow('must be { radius }, got 2')
    await expect(sim.pick(ray, { radius: NaN })).rejects.toThrow('the radius of a pick must be')
  })

  test('with pickRadius, pointer events fire for the particles of instances', async () => {
    const [events, right, { messages, onError }] = [[], createRef(), errorLog()]
    const names = ['onClick', 'onPointerOver', 'onPointerMove', 'onPointerOut']
    const log = (name) => (event) =>
      events.push(`${name} ${event.particleId} ${event.instance === right.current} ${event.point.x.toFixed(1)}`)
    const handlers = Object.fromEntries(names.map((name) => [name, log(name)]))
    const instances = [<ParticleInstance key={0} />, <ParticleInstance key={1} ref={right} position={[1, 0, 0]} />]
    const { sim, three, update } = await simulate(
      host,
      { instanced: true, initial: { position: [-0.5, 0, 0, 0.5, 0, 0] }, onError, visible: true, ...handlers },
      instances,
      FLAT,
    )
    three.advance(0)
    const fire = firing(three)
    fire('pointermove', -0.5)
    await sim.stats()
    expect(events).toEqual([])

    await update(instances, { pickRadius: 0.1 })
    // The listener's code is downloaded first.
    await expect.poll(() => (fire('pointermove', -0.45), events[0])).toBe('onPointerOver 0 false -0.5')
    await sim.stats()
    for (const [type, x, y] of [
      ['pointermove', -0.5, 1],
      ['pointermove', 1.5],
      ['click', 0, 1],
      ['click', 1.55],
    ])
      fire(type, x, y)
    await expect.poll(() => events.at(-1)).toBe('onClick 1 true 1.5')
    fire('pointermove', 1.5, 0.2)
    await expect
      .poll(() => events.filter((event) => event !== 'onPointerMove 0 false -0.5'))
      .toEqual([
        'onPointerOver 0 false -0.5',
        'onPointerOut 0 false -0.5',
        'onPointerOver 1 true 1.5',
        'onPointerMove 1 true 1.5',
        'onClick 1 true 1.5',
        'onPointerOut 1 true 1.5',
      ])
    await update(instances, { pickRadius: -1 })
    await expect.poll(() => messages).toEqual(['<ComputeParticles>: pickRadius must be a finite number ≥ 0, got -1.'])
  })

  test('a particle captures a drag however fast it is, and only a click on nothing is a miss', async () => {
    const events = []
    const log = (name) => (event) => events.push(`${name} ${event.particleId} ${event.ray.origin.x.toFixed(1)}`)
    const props = {
      pickRadius: 0.1,
      onPointerDown: ({ target, pointerId }) => target.setPointerCapture(pointerId),
      onPointerMove: log('move'),
      onPointerUp: log('up'),
      onPointerMissed: () => events.push('missed'),
    }
    const box = (
      <mesh position-y={1}>
        <boxGeometry args={[0.2, 0.2, 0.2]} />
      </mesh>
    )
    const { three } = await simulate(host, { initial: { position: [-1, 0, 0, 0.5, 0, 0] }, ...props }, box, FLAT)
    three.scene.updateMatrixWorld()
    const fire = firing(three)
    await expect.poll(() => (fire('click', 0), events[0])).toBe('missed')
    fire('pointermove', -1)
    await expect.poll(() => events.at(-1)).toBe('move 0 -1.0')
    events.length = 0
    fire('click', 0.5)
    fire('click', 0, 1)
    for (const [type, x] of [
      ['pointerdown', 0.5],
      ['pointermove', 1],
      ['pointerup', 1.5],
      ['pointermove', -1],
    ])
      fire(type, x)
    await expect.poll(() => events).toEqual(['move 1 1.0', 'up 1 1.5', 'move 0 -1.0'])
  })
})
