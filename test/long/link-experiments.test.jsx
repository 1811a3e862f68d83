// Results from theory. Each is run sorted and not.
import { forceLink, forceManyBody, forceSimulation } from 'd3-force-3d'
import { createRef } from 'react'
import { Cloth, Collider, Drag, Gravity, NBody, Pin, Rope, SpatialSort, Springs } from 'r3f-compute'
import { BoxGeometry, PlaneGeometry, Vector3 } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { describe, expect, test } from 'vitest'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { chainOf, distanceIn, range } from '../harness/links.js'
import { simulate } from '../harness/mount.jsx'
import { expectClose, mean, scatter, triples } from '../harness/numbers.js'
import { along } from '../harness/tank.js'

/** Kruskal's stress against the lengths of shortest paths, at the scale that suits the layout best. */
function stressOf(position, links) {
  const count = position.length / 3
  const neighbors = range(count).map((id) => links.filter((_end, i) => links[i ^ 1] === id))
  const ratios = range(count).flatMap((id) => {
    const hops = new Map([[id, 0]])
    for (const [node, far] of hops) for (const other of neighbors[node]) if (!hops.has(other)) hops.set(other, far + 1)
    return [...hops].slice(1).map(([other, far]) => distanceIn(position, id, other) / far)
  })
  const [sum, squares] = [1, 2].map((power) => ratios.reduce((all, ratio) => all + ratio ** power, 0))
  return 1 - sum ** 2 / squares / ratios.length
}

onEveryHost((host) => {
  for (const isSorted of [false, true])
    describe(`${isSorted ? 'sorted' : 'in id order'}`, () => {
      // A sort in each of the default substeps takes a software GPU long.
      const substeps = isSorted ? 10 : null
      const run = async (props, ...modules) =>
        (
          await simulate(
            host,
            props,
            <>
              {modules[0]}
              {modules[1]}
              {modules[2]}
              {modules[3]}
              {isSorted && <SpatialSort />}
            </>,
          )
        ).sim

      test('a rope of 1.2 between pins 1 apart sags as a catenary', async () => {
        const position = range(17).flatMap((i) => [i / 16, -0.33166 * (1 - Math.abs(i / 8 - 1)), 0])
        const sim = await run(
          { initial: { position } },
          <Gravity />,
          <Drag coefficient={12} />,
          <Springs links={chainOf(17)} stiffness={Infinity} />,
          <Pin ids={[0, 16]} />,
        )
        await sim.step(30)
        expectClose([(await sim.read('position'))[25]], [-0.29234], 0.02 * 0.29234)
      })

      test('a pendulum from 30° has its period', async () => {
        const sim = await run(
          { initial: { position: [0, 0, 0, 0.5, -Math.sqrt(0.75), 0] } },
          <Gravity />,
          <Springs links={[0, 1]} stiffness={Infinity} substeps={substeps} />,
          <Pin ids={[0]} />,
        )
        await sim.step(30)
        const [position, velocity] = [await sim.read('position'), await sim.read('velocity')]
        expectClose([4 * (0.5 - position[3] / velocity[3])], [2.041], 0.02041)
      })

      test('a chain of springs stretches by its weight', async () => {
        const initial = { position: range(33).flatMap((i) => [0, -i / 32, 0]), mass: range(33).fill(1 / 32) }
        const sim = await run(
          { initial },
          <Gravity />,
          <Drag coefficient={50} />,
          <Springs links={chainOf(33)} stiffness={1e4} />,
          <Pin ids={[0]} />,
        )
        await sim.step(20)
        expectClose([-1 - (await sim.read('position'))[97]], [0.0162], 0.0005)
      })

      test('a damped sheet falls from y = 100 as one particle does', async () => {
        const position = range(17).flatMap((i) => [(i % 4) / 10, 100 + (i < 16 ? (i >> 2) / 10 : 0), 0])
        const links = range(16).flatMap((i) => [...(i % 4 < 3 ? [i, i + 1] : []), ...(i < 12 ? [i, i + 4] : [])])
        const sim = await run(
          { initial: { position } },
          <Gravity />,
          <Springs links={links} stiffness={Infinity} damping={50} substeps={substeps} />,
        )
        await sim.step(18)
        const falls = along(
          (await sim.read('position')).map((part, i) => position[i] - part),
          1,
        )
        expectClose(falls, falls[16], 1e-3)
        expectClose(falls, 0.5 * 9.81 * 0.3 ** 2, 0.003)
      })

      test('a cold sphere collapses at its free-fall time', async () => {
        const lattice = range(11 ** 3).map((i) =>
          [i % 11, Math.floor(i / 11) % 11, Math.floor(i / 121)].map((part) => part - 5),
        )
        const inside = lattice.filter((point) => Math.hypot(...point) < 5.1)
        const spacing = Math.cbrt((4 * Math.PI) / 3 / inside.length)
        const sim = await run(
          { initial: { position: inside.flat().map((part) => part * spacing) }, timeStep: 0.02 },
          <NBody strength={1 / inside.length} softening={0.02} theta={0.7} />,
        )
        const sizes = []
        await sim.step(49)
        while (sizes.length < 14) {
          await sim.step()
          sizes.push(
            triples(await sim.read('position'))
              .map((point) => Math.hypot(...point))
              .toSorted((a, b) => a - b)[inside.length >> 1],
          )
        }
        expectClose([0.02 * (50 + sizes.indexOf(Math.min(...sizes)))], [1.11], 0.035)
      })
    })

  test("a graph's layout stays flat, with at most 1.2 times the stress of d3's", async () => {
    const count = 120
    const chance = scatter(2 * count, 0.5, 5).map((value) => value + 0.5)
    // A tree that prefers recent nodes, with some short cuts.
    const links = range(count - 1).flatMap((i) => [
      i + 1,
      Math.floor((i + 1) * Math.sqrt(chance[i])),
      ...(i > 2 && chance[count + i] < 0.2 ? [i + 1, i - 2] : []),
    ])
    const nodes = range(count).map(() => ({}))
    const pairs = range(links.length / 2).map((i) => ({ source: links[2 * i], target: links[2 * i + 1] }))
    const rival = forceSimulation(nodes, 2).stop()
    const position = nodes.flatMap(({ x, y }) => [x / 30, y / 30, 0])
    rival.force('link', forceLink(pairs)).force('charge', forceManyBody()).tick(300)

    const { sim } = await simulate(host, { initial: { position } }, [
      <Springs key={0} links={links} restLength={1} stiffness={Infinity} substeps={1} />,
      <NBody key={1} strength={-400} softening={0.5} theta={0.9} />,
      <Drag key={2} coefficient={6} />,
    ])
    await sim.step(150)
    const layout = await sim.read('position')
    expectClose(along(layout, 2), 0, 0)
    const ratio =
      stressOf(layout, links) /
      stressOf(
        nodes.flatMap(({ x, y }) => [x, y, 0]),
        links,
      )
    expect(ratio).toBeLessThan(1.2)
  })
}, THREE_HOSTS)

onEveryHost((host) => {
  test('a cloth drapes over a sphere, a box, a capsule and a mesh, and their friction holds it against a pull', async () => {
    const fromBox = (point) => Math.hypot(...point.map((part) => Math.max(0, Math.abs(part) - 0.3)))
    const solids = [
      { props: { shape: 'sphere', radius: 0.3 }, distanceTo: (point) => Math.hypot(...point) - 0.3 },
      { props: { shape: 'box', size: 0.6 }, distanceTo: fromBox },
      {
        props: { shape: 'capsule', radius: 0.3, length: 2, 'rotation-x': Math.PI / 2 },
        distanceTo: ([x, y]) => Math.hypot(x, y) - 0.3,
      },
      { props: { shape: 'mesh', mesh: new BoxGeometry(0.6, 0.6, 0.6) }, distanceTo: fromBox },
    ]
    const sheets = solids.map((_solid, i) =>
      new PlaneGeometry(1, 1, 8, 8).rotateX(-Math.PI / 2).translate(2 * i, 0.35, 0),
    )
    const { sim } = await simulate(host, {}, [
      <Gravity key="gravity" acceleration={[0.5, -9.81, 0]} />,
      <Cloth key="cloth" geometry={mergeGeometries(sheets)} pins="none" wind={0} substeps={6} />,
      ...solids.map(({ props }, i) => (
        <Collider key={i} {...props} position-x={2 * i} margin={0.02} bounce={0} friction={1} />
      )),
    ])
    await sim.step(50)
    const all = triples(await sim.read('position'))
    solids.forEach(({ distanceTo }, i) => {
      const own = all.slice(81 * i, 81 * i + 81).map(([x, y, z]) => [x - 2 * i, y, z])
      expectClose([Math.min(...own.map(distanceTo))], [0.02], 2e-3)
      // The middle stays on top, and a corner hangs.
      expectClose(own[40], [0, 0.32, 0], 0.03)
      expect(own[0][1]).toBeLessThan(0.25)
    })
  })

  test('a jerk leaves no kinks in a rope', async () => {
    const rope = createRef()
    const { sim } = await simulate(host, {}, <Rope ref={rope} to={[1.5, 0, 0]} length={2.6} />)
    await sim.step(2)
    rope.current.to = [1.5, 0, 0.7]
    await sim.step(50)
    const points = triples(await sim.read('position')).map((point) => new Vector3(...point))
    const bends = points.slice(2).map((next, i) =>
      next
        .clone()
        .add(points[i])
        .addScaledVector(points[i + 1], -2),
    )
    // A kink is a bend that differs from the next, as a part of a segment.
    const kinks = bends.slice(1).map((bend, i) => bend.distanceTo(bends[i]) / (2.6 / 32))
    expect(mean(kinks)).toBeLessThan(0.2)
  })
}, THREE_HOSTS)
