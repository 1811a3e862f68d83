import { createRef } from 'react'
import {
  Boundary,
  Collider,
  ComputeParticles,
  CurlNoise,
  Emitter,
  Gravity,
  Matter,
  NeighborCount,
  ParticleInstance,
  Vortex,
} from 'r3f-compute'
import { expect, test } from 'vitest'
import { errorLog } from '../harness/errors.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { range } from '../harness/links.js'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, mean, repeat, scatter, triples } from '../harness/numbers.js'
import { along } from '../harness/tank.js'

const share = (points, test) => mean(points.map((point) => Number(test(...point))))

onEveryHost((host) => {
  test('particles stay in the plane, slide round the circle that a sphere cuts, and find all neighbors', async () => {
    const count = 600
    const initial = {
      position: scatter(3 * count, 1).map((part, i) => part + 1.7 * Number(i % 3 === 1)),
      velocity: scatter(3 * count, 1, 2),
    }
    const instance = createRef()
    const { sim } = await simulate(host, { dimensions: 2, instanced: true, initial }, [
      <Gravity key={0} acceleration={[0, -4, 3]} />,
      <Collider key={1} shape="sphere" radius={0.5} position={[0, 0, 0.3]} bounce={0} />,
      <Boundary key={2} size={[3, 6, 0]} mode="wrap" />,
      <NeighborCount key={3} radius={0.2} />,
      <ParticleInstance key={4} ref={instance} />,
    ])
    const expectFlat = async () => {
      for (const name of ['position', 'velocity']) expectClose(along(await sim.read(name), 2), 0, 0)
    }
    await expectFlat()
    sim.write('velocity', repeat(count, [0, -1, 1]))
    await expectFlat()
    await sim.step(40)
    await expectFlat()
    const points = triples(await instance.current.read('position'))
    const nearest = Math.min(...points.map(([x, y]) => Math.hypot(x, y)))
    expectClose([nearest], 0.4, 0.002)
    const gap = (a, b, period) => a - b - period * Math.round((a - b) / period)
    const counts = points.map(
      ([x, y]) => points.filter(([u, v]) => Math.hypot(gap(x, u, 3), gap(y, v, 6)) < 0.2).length - 1,
    )
    expectClose(await sim.read('neighborCount'), counts, 0)
  })

  test('emitters fill their outlines evenly, and fan out in the plane', async () => {
    const [each, shapes] = [2000, ['sphere', 'box', 'cone', 'ring']]
    const props = {
      radius: 1,
      size: [2, 1, 9],
      length: 2,
      thickness: 1,
      speed: 1e-4,
      spread: 1,
      bursts: [{ count: each }],
    }
    const children = (surface) =>
      shapes.map((shape) => <Emitter key={shape} shape={shape} surface={surface} {...props} />)
    const { sim, update } = await simulate(host, { dimensions: 2, count: each * shapes.length }, children(false))
    const born = async () => {
      await sim.step(1)
      const points = triples(await sim.read('position'))
      return shapes.map((_shape, i) => points.slice(i * each, (i + 1) * each))
    }
    const [disc, box, cone, ring] = await born()
    const shares = [
      share(disc, (x, y) => Math.hypot(x, y) < 0.5),
      share(box, (x, y) => x > 0.5 && y > 0),
      share(cone, (x, y) => y < 1 && Math.abs(x) < y / 4),
      share(ring, (x, y) => Math.hypot(x, y) > 1),
    ]
    expectClose(shares, [1 / 4, 1 / 8, 1 / 8, 5 / 8], 0.03)
    const velocities = triples(await sim.read('velocity'))
    expectClose(
      velocities.map(([x, y]) => Math.hypot(x, y)),
      1e-4,
      1e-8,
    )
    expectClose([share(velocities, (x, y) => Math.abs(Math.atan2(x, y)) < 0.5)], 0.5, 0.02)

    await update(children(true))
    sim.reset()
    const [circle, frame] = await born()
    expectClose(
      circle.map(([x, y]) => Math.hypot(x, y)),
      1,
      1e-3,
    )
    expectClose(
      frame.map(([x, y]) => Math.max(Math.abs(x), 2 * Math.abs(y))),
      1,
      1e-3,
    )
    expectClose([share(frame, (x) => Math.abs(x) > 0.9999)], 1 / 3, 0.03)
  })

  test('noise has no divergence in the plane and keeps its strength, and a vortex turns about Z', async () => {
    const [count, h] = [500, 0.01]
    const stencil = [
      [h, 0],
      [-h, 0],
      [0, h],
      [0, -h],
    ]
    const position = triples(scatter(3 * count, 8)).flatMap(([x, y]) => stencil.flatMap(([u, v]) => [x + u, y + v, 0]))
    const children = (isNoise) => [
      <CurlNoise key={0} enabled={isNoise} />,
      <Vortex key={1} enabled={!isNoise} falloff="constant" strength={1} />,
    ]
    const { sim, update } = await simulate(host, { dimensions: 2, timeStep: 1, initial: { position } }, children(true))
    await sim.step(1)
    const v = triples(await sim.read('velocity'))
    const rms = (values) => Math.sqrt(mean(values.map((value) => value ** 2)))
    const slopes = range(count).map((i) => [v[4 * i][0] - v[4 * i + 1][0], v[4 * i + 2][1] - v[4 * i + 3][1]])
    expect(rms(slopes.map(([x, y]) => x + y))).toBeLessThan(0.01 * rms(slopes.flat()))
    expectClose([rms(v.map(([x, y]) => Math.hypot(x, y)))], 1, 0.15)

    await update(children(false))
    sim.reset()
    await sim.step(1)
    const turned = triples(position).flatMap(([x, y]) => [-y / Math.hypot(x, y), x / Math.hypot(x, y), 0])
    expectClose(await sim.read('velocity'), turned, 1e-3)
  })
})

once(() => {
  test('the default start is an even disc, and a change of dimensions keeps the particles', async () => {
    const { sim, update } = await simulate(webgpu, { count: 4000 })
    const ball = await sim.read('position')
    await update(null, { dimensions: 2 })
    expectClose(
      await sim.read('position'),
      ball.map((part, i) => (i % 3 < 2 ? part : 0)),
      0,
    )
    sim.reset()
    expectClose([share(triples(await sim.read('position')), (x, y) => Math.hypot(x, y) < 0.5)], 1 / 4, 0.02)
  })

  test('matter and other dimensions are refused by name', async () => {
    const { messages, onError } = errorLog()
    await mount(webgpu, [
      <ComputeParticles key={0} count={8} dimensions={1} onError={onError} />,
      <ComputeParticles key={1} count={8} dimensions={2} onError={onError}>
        <Matter />
      </ComputeParticles>,
    ])
    await expect
      .poll(() => messages)
      .toEqual([
        expect.stringMatching(/dimensions must be .*, got 1/),
        expect.stringContaining('<Matter> has a grid of three dimensions'),
      ])
  })
})
