import { createRef } from 'react'
import { Emitter, ParticleInstance, SpatialSort, Target } from 'r3f-compute'
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js'
import { BoxGeometry, BufferGeometry, InstancedMesh, Matrix4, Vector3 } from 'three/webgpu'
import { expect, test } from 'vitest'
import { expectComplaint } from '../harness/console.js'
import { errorLog } from '../harness/errors.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { range } from '../harness/links.js'
import { simulate } from '../harness/mount.jsx'
import { expectClose, readLiving, repeat, scatter, triples } from '../harness/numbers.js'
import { blendOf, nearestOf, puppet } from '../harness/puppet.js'

const vectors = (list) => list.map((each) => new Vector3(...each))

function bend({ root, mesh, elbow }, amount) {
  root.position.x = 2 * amount
  root.rotation.y = amount
  elbow.rotation.x = amount
  mesh.morphTargetInfluences[0] = amount
}

onEveryHost((host) => {
  test('births follow bones, morphs and the world transform, with the velocity, normal and color of the surface', async () => {
    const [model, emitter, count] = [puppet(), createRef(), 200]
    const { sim } = await simulate(
      host,
      { count, space: 'world', position: [5, 0, 0] },
      <Emitter
        ref={emitter}
        shape={{ mesh: model.root, live: true }}
        position={[0, 3, 0]}
        rotation={[1, 0, 0]}
        rate={0}
        speed={0}
      />,
    )
    /** Where the newborn were before their step, and their velocities. */
    const born = async (overrides) => {
      emitter.current.burst(count, overrides)
      await sim.step(1)
      const [positions, velocities] = [
        vectors(await readLiving(sim, 'position')),
        vectors(await readLiving(sim, 'velocity')),
      ]
      expect(positions).toHaveLength(count)
      return positions.map((point, i) => ({
        point: point.addScaledVector(velocities[i], -1 / 60),
        velocity: velocities[i],
      }))
    }
    bend(model, 0.5)
    const before = model.triangles()
    await sim.step(1)
    bend(model, 0.6)
    const now = model.triangles()
    for (const { point, velocity } of await born({ inheritVelocity: 1 })) {
      const { nth, distance, weights } = nearestOf(now, point)
      expect(distance).toBeLessThan(1e-4)
      expectClose([...velocity], [...point.sub(blendOf(before[nth], weights)).multiplyScalar(60)], 0.01)
    }
    // It has stopped, and a mirror keeps its outside out.
    model.root.scale.x = -1
    await sim.step(1)
    const mirrored = model.triangles()
    for (const { point, velocity } of await born({ inheritVelocity: 1, normalSpeed: 1 }))
      expectClose([...velocity.negate()], [...mirrored[nearestOf(mirrored, point).nth].getNormal(new Vector3())], 1e-3)
    expectClose(await sim.read('color'), repeat(count, [1, 0, 0]), 1e-3)
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('sorted particles of an instance ride a live target without lag, and morph to a scan with a point for each', async () => {
    const [model, count, target] = [puppet(), 300, createRef()]
    const scan = triples(scatter(3 * count, 1))
    const rows = [...scan, [0, 0, 0]].map((point) => `${point.join(' ')} 0 128 255`)
    const properties = [
      ...['x', 'y', 'z'].map((name) => `float ${name}`),
      ...['red', 'green', 'blue'].map((name) => `uchar ${name}`),
    ]
    const header = [
      'ply',
      'format ascii 1.0',
      `element vertex ${rows.length}`,
      ...properties.map((each) => `property ${each}`),
      'end_header',
    ]
    const points = new PLYLoader().parse([...header, ...rows, ''].join('\n'))
    points.attributes.position.setX(count, NaN)
    const { sim, frame } = await simulate(host, { count, instanced: true }, [
      <Target
        key={0}
        ref={target}
        shapes={[{ mesh: model.mesh, live: true }, { points }]}
        stiffness={400}
        damping={1}
      />,
      <SpatialSort key={1} />,
      <ParticleInstance key={2} />,
    ])
    const places = vectors(triples(await sim.read('position'))).map((point) => nearestOf(model.triangles(), point))
    expectClose(
      places.map(({ distance }) => distance),
      0,
      1e-5,
    )
    // At 3 units a second, a spring that stood still would leave them 0.3 behind. Frames are 2½ steps long.
    for (let i = 0; i < 20; i++) {
      model.root.position.x += 3 / 24
      model.elbow.rotation.z = Math.min(0.5, i / 4)
      frame(1 / 24)
    }
    const now = model.triangles()
    expectClose(
      await sim.read('position'),
      places.flatMap(({ nth, weights }) => [...blendOf(now[nth], weights)]),
      2e-3,
    )

    target.current.set({ progress: 1, stiffness: 1e6 })
    await sim.step(20)
    const byX = (list) => list.toSorted((a, b) => a[0] - b[0]).flat()
    expectClose(byX(triples(await sim.read('position'))), byX(scan), 1e-5)
  })
})

once(() => {
  test('steady births are spread along the way of an instanced mesh, and a scan gives its colors', async () => {
    const [mesh, count] = [new InstancedMesh(new BoxGeometry(1e-3, 1e-3, 1e-3), undefined, 1), 50]
    const props = { speed: 0, lifetime: 9, rate: 60 * count }
    const { sim, frame, update } = await simulate(
      webgpu,
      { count },
      <Emitter shape={{ mesh, live: true }} {...props} />,
    )
    mesh.setMatrixAt(0, new Matrix4().makeTranslation(5, 0, 0))
    frame()
    expectClose(
      await sim.read('position'),
      range(count).flatMap((id) => [(5 * (id + 0.5)) / count, 0, 0]),
      2e-3,
    )

    const points = new BufferGeometry().setFromPoints(
      vectors([
        [1, 0, 0],
        [3, 0, 0],
      ]),
    )
    points.setAttribute('color', points.attributes.position.clone().copyArray([1, 0, 0, 0, 0, 1]))
    await update(<Emitter shape={{ points, size: 1 }} {...props} />)
    await sim.step(1)
    const colors = triples(await sim.read('color'))
    const seen = triples(await sim.read('position')).map(([x], id) =>
      [x, ...colors[id]].map((part) => part.toFixed(1)).join(),
    )
    expect(new Set(seen)).toEqual(new Set(['-0.5,1.0,0.0,0.0', '0.5,0.0,0.0,1.0']))
  })

  test('what cannot be live, and a cloud without points, are refused', async () => {
    const { messages, onError } = errorLog()
    const { sim, update } = await simulate(webgpu, { count: 8, onError }, <Emitter />)
    for (const shape of [
      { mesh: new BoxGeometry(), live: true },
      { mesh: puppet().root, live: true, size: 2 },
      { points: new BufferGeometry() },
      { points: '/scan.ply' },
      { mesh: createRef(), live: true },
      new BufferGeometry().setFromPoints([0, 1, 2, 3].map((x) => new Vector3(x, x * x, 0))),
    ]) {
      await update(<Emitter shape={shape} />)
      await sim.step(0)
    }
    const notLive = expect.stringContaining('with an object of the scene as its mesh, and no size')
    expect(messages).toEqual([
      notLive,
      notLive,
      '<Emitter>: shape failed to load: the geometry has no points.',
      expect.stringContaining('a BufferGeometry, as PLYLoader gives'),
      expect.stringContaining('not a ref or null'),
    ])
    expectComplaint('Give a point cloud as { points: geometry }')
  })
})
