import { createRef } from 'react'
import { Collider, ComputeParticles, Gravity } from 'r3f-compute'
import { BoxGeometry, Group, Mesh, PlaneGeometry, SphereGeometry } from 'three'
import { expect, test } from 'vitest'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { bowl, cornersOf, geometryOf, isInside, level, spikyBall } from '../harness/meshes.js'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose, repeat, scatter, triples } from '../harness/numbers.js'

const COUNT = 100
const RANDOM = triples(scatter(3 * COUNT, 1))

/** One simulation for many cases, because meshes and all else are live. `place` gets a random point of the cube from −1 to 1. */
async function arena(host) {
  const [collider, gravity] = [createRef(), createRef()]
  const view = await simulate(host, { initial: { position: RANDOM.flat() } }, [
    <Gravity key={0} ref={gravity} />,
    <Collider key={1} ref={collider} shape="mesh" />,
  ])
  const { sim } = view
  const read = async (name) => triples(await sim.read(name))
  const defaults = {
    position: 0,
    rotation: 0,
    scale: 1,
    inside: false,
    margin: 0,
    bounce: 0.5,
    friction: 0,
    resolution: 12,
  }
  async function run({ steps, place, velocity = () => [0, 0, 0], falls = true, ...props }) {
    collider.current.set({ ...defaults, ...props })
    gravity.current.enabled = falls
    await sim.step(0)
    sim.reset()
    sim.write('position', RANDOM.flatMap(place))
    sim.write('velocity', RANDOM.flatMap(velocity))
    await sim.step(steps)
    return read('position')
  }
  return { ...view, run, read, collider: collider.current }
}

const heights = (points) => points.map(([, y]) => y)
const sheet = (side) => new PlaneGeometry(side, side).rotateX(-Math.PI / 2)

onEveryHost((host) => {
  test('slabs, sheets, ramps and stairs hold at any speed, and particles rest on their triangles', async () => {
    const { run, read, sim } = await arena(host)
    const rain = { steps: 100, place: ([x, y, z]) => [x, 0.6 + y / 4, z] }
    for (const size of [
      [4, 0.02, 4],
      [4, 0.08, 4],
      [40, 0.2, 40],
    ])
      expectClose(heights(await run({ ...rain, mesh: new BoxGeometry(...size) })), size[1] / 2, 1e-3)
    expectClose(heights(await run({ ...rain, mesh: sheet(40).scale(1, 1, -1) })), 0, 1e-3)
    expectClose(await sim.read('velocity'), 0, 1e-6)
    expectClose(heights(await run({ ...rain, mesh: sheet(4), scale: [4, 0, 4], margin: 0.1 })), 0.1, 1e-3)

    const ramp = await run({
      ...rain,
      steps: 30,
      mesh: new BoxGeometry(20, 0.02, 2).rotateZ(0.2),
      velocity: () => [0, -3, 0],
    })
    expect(Math.min(...ramp.map(([x, y]) => y * Math.cos(0.2) - x * Math.sin(0.2)))).toBeGreaterThan(0.01)

    // Straight through the diagonal that two triangles share.
    await run({ mesh: sheet(4), steps: 1, falls: false, place: ([x]) => [x, 5, -x], velocity: () => [0, -1e5, 0] })
    expectClose((await read('velocity')).flat(), repeat(COUNT, [0, 5e4, 0]), 1)

    const onStairs = await run({ mesh: level(), steps: 160, place: ([x, y, z]) => [31.5 + 2.4 * x, 2.5 + y / 4, z] })
    expectClose(
      heights(onStairs),
      onStairs.map(([x]) => Math.max(0, 0.2 * Math.ceil((x - 30) / 0.4))),
      1e-3,
    )
    expectClose(await sim.read('velocity'), 0, 1e-6)
    expect((await sim.stats()).compiles).toBe(1)
  })

  test('particles collect in a bowl and a crease, and slide over seams unhindered', async () => {
    const { run, sim } = await arena(host)
    const place = ([x, y, z]) => [x / 2, 0.6 + y / 4, z / 2]
    const inBowl = await run({ mesh: bowl(), steps: 300, friction: 0.2, bounce: 0.2, place })
    expect(Math.max(...heights(inBowl))).toBeLessThan(-0.94)
    expect(Math.max(...inBowl.map((point) => Math.hypot(...point)))).toBeLessThan(1)

    const walls = [-1, 1].map((side) => new Mesh(new BoxGeometry(0.02, 8, 4).rotateZ(side * 0.349)))
    for (const margin of [0, 0.05]) {
      const inCrease = await run({
        mesh: new Group().add(...walls),
        steps: 150,
        margin,
        bounce: 0.2,
        place: ([x, , z]) => [x / 5, 1, z],
      })
      expectClose(heights(inCrease), (0.01 + margin) / Math.sin(0.349), 1e-3)
      expectClose(await sim.read('velocity'), 0, 1e-3)

      const tiles = new BoxGeometry(8, 1, 8, 40, 1, 40)
      await run({
        mesh: tiles,
        steps: 30,
        margin,
        place: ([x, , z]) => [x, 0.5001 + margin, z],
        velocity: () => [3, 0, 1],
      })
      expectClose(await sim.read('velocity'), repeat(COUNT, [3, 0, 1]), 1e-3)
    }
  })

  test('a margin rounds the edges, and is the same under any scale', async () => {
    const { run, read } = await arena(host)
    const aim = 2 + 0.1 * Math.SQRT1_2
    const shot = {
      mesh: new BoxGeometry(),
      scale: [4, 0.1, 4],
      margin: 0.1,
      bounce: 1,
      falls: false,
      steps: 1,
      velocity: () => [0, -100, 0],
    }
    await run({ ...shot, place: ([, , z]) => [aim, 1, z] })
    expectClose((await read('velocity')).flat(), repeat(COUNT, [100, 0, 0]), 0.1)
    await run({ ...shot, place: ([, , z]) => [2.101, 1, z] })
    expectClose((await read('velocity')).flat(), repeat(COUNT, [0, -100, 0]), 0)
  })

  test('a particle on the wrong side of a closed mesh is moved across, and no other', async () => {
    const { run } = await arena(host)
    const still = { steps: 1, falls: false }
    const outness = (points) => points.map((point) => Math.max(...point.map(Math.abs)) - 1)
    const box = new BoxGeometry(2, 2, 2)
    const inverted = geometryOf(cornersOf(box).toReversed())
    for (const mesh of [box, inverted]) {
      expectClose(outness(await run({ ...still, mesh, place: (point) => point })), 0, 1e-3)
      expectClose(outness(await run({ ...still, mesh, place: ([x]) => [0, x > 0 ? 0.99 : 0.3, 0] })), 0, 1e-3)
    }
    const gathered = await run({
      ...still,
      steps: 4,
      mesh: box,
      inside: true,
      place: (point) => point.map((part) => 9 * part),
    })
    expect(Math.max(...outness(gathered))).toBeLessThan(0)

    const overlapping = new Group().add(new Mesh(box), new Mesh(box.clone().translate(0.5, 0.4, 0.3)))
    const expelled = await run({ ...still, steps: 3, mesh: overlapping, place: (point) => point })
    expect(
      Math.min(...outness(expelled), ...outness(expelled.map(([x, y, z]) => [x - 0.5, y - 0.4, z - 0.3]))),
    ).toBeGreaterThan(0)

    const hollow = new Group().add(new Mesh(new BoxGeometry(3, 3, 3)), new Mesh(inverted))
    const lidless = geometryOf(cornersOf(box).slice(6))
    for (const mesh of [hollow, lidless])
      expect(await run({ ...still, steps: 3, mesh, place: (point) => point })).toEqual(RANDOM)
    const far = RANDOM.map(([x, y, z]) => [x, y, z + 2].map(Math.fround))
    expect(await run({ ...still, mesh: box, scale: 0, place: (_, i) => far[i] })).toEqual(far)
  })

  test('no particle escapes a random closed mesh, though it spins and shakes', async () => {
    const { run, collider, frame, read, sim } = await arena(host)
    for (const seed of [1, 2, 3, 4]) {
      const { triangles, geometry } = spikyBall(seed)
      const speed = 4 ** seed
      const start = {
        place: (point) => point.map((part) => part / 6),
        velocity: ([x, y, z]) => [y * speed, z * speed, x * speed],
      }
      // An open copy of the same triangles could not put back a particle that has escaped.
      const mesh = seed % 2 ? geometry : geometryOf([...triangles.flat(), triangles[0][0], triangles[0][1], [9, 9, 9]])
      await run({ ...start, mesh, steps: 40, inside: true, bounce: seed / 4, margin: seed === 3 ? 0.03 : 0 })
      for (let i = 1; i <= 12; i++) {
        collider.set({ rotation: [0.2 * i, 0.1 * i, 0], position: [0.3 * Math.sin(i), 0, 0] })
        frame((1 + (i % 3)) / 70)
      }
      await sim.step()
      const local = (await read('position')).map((point) =>
        collider.worldToLocal(collider.position.clone().fromArray(point)).toArray(),
      )
      expect(
        local.filter((point) => !isInside(triangles, point)),
        `seed ${seed}`,
      ).toEqual([])
    }
  })
})

once(() => {
  test('a build shows its progress, serves all who name the mesh, and is made again when the mesh has changed', async () => {
    const mesh = new SphereGeometry(1, 128, 64)
    const refs = [createRef(), createRef(), createRef()]
    const scene = (count, own) =>
      refs.slice(0, count).map((ref, i) => (
        <ComputeParticles key={i} ref={ref} initial={{ position: [0, 0.1, 0] }} visible={false}>
          <Collider shape="mesh" mesh={own} resolution={8} />
        </ComputeParticles>
      ))
    const live = trackGPUObjects()
    const view = await mount(classic, scene(2, mesh))
    const progress = new Set()
    refs[1].current.store.subscribe(({ modules }) => progress.add(modules[0].progress))
    await Promise.all([refs[0].current.step(), refs[1].current.step()])
    expect([...progress]).toEqual([...progress].toSorted((a, b) => a - b))
    expect(progress.size).toBeGreaterThan(5)
    expect(progress).toContain(1)

    await view.render(scene(3, mesh))
    await refs[2].current.step()
    const textureOf = ({ current }) => current.store.getState().modules[0].uniforms.mesh.value
    expect(new Set(refs.map(textureOf)).size).toBe(1)

    mesh.scale(2, 2, 2)
    refs[0].current.store.getState().modules[0].module.set({ mesh })
    await refs[0].current.step(2)
    expectClose([Math.hypot(...(await refs[0].current.read('position')))], [2], 0.01)
    const before = live().Texture
    await view.render(null)
    expect(live().Texture ?? 0).toBeLessThanOrEqual(before - 2)
  })

  test('a mesh of too many triangles is refused at once', async () => {
    const errors = []
    const mesh = new Group().add(...Array.from({ length: 31 }, () => new Mesh()))
    const geometry = new PlaneGeometry(1, 1, 250, 200)
    for (const child of mesh.children) child.geometry = geometry
    await simulate(
      classic,
      { count: 1, onError: ({ message }) => errors.push(message) },
      <Collider shape="mesh" mesh={mesh} />,
    )
    expect(errors).toEqual([expect.stringContaining('3100000 triangles, and the limit is 3000000')])
  })
})
