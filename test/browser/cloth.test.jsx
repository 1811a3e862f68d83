import { createRef } from 'react'
import { Cloth, Collider, ComputeParticles, Emitter, Gravity, ParticleInstance, Rope, SpatialSort } from 'r3f-compute'
import {
  CylinderGeometry,
  DataTexture,
  DoubleSide,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { expect, test, vi } from 'vitest'
import { flatView, spot, toLinear } from '../harness/flat-view.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { distanceIn, pointOf, range } from '../harness/links.js'
import { mount, simulate } from '../harness/mount.jsx'
import { above, atMost, expectClose, expectFinite, mean } from '../harness/numbers.js'
import { along } from '../harness/tank.js'

/** Of the threads of a square plane with sides of 2. */
function strainsOf(position, segments) {
  const side = segments + 1
  const pairs = range(side * segments).flatMap((i) => {
    const id = i + Math.floor(i / segments)
    return [
      [id, id + 1],
      [i, i + side],
    ]
  })
  return pairs.map(([a, b]) => (distanceIn(position, a, b) * segments) / 2 - 1)
}

onEveryHost((host) => {
  test('it hangs without stretching, the wind meets it by its normal, its pins follow, and it tears', async () => {
    const [cloth, bone] = [createRef(), new Object3D()]
    const { sim } = await simulate(
      host,
      {},
      <Cloth ref={cloth} segments={8} substeps={8} turbulence={0} follow={bone} />,
    )
    const blown = async (wind) => {
      cloth.current.wind = wind
      sim.reset()
      await sim.step(20)
      const position = await sim.read('position')
      expectClose(strainsOf(position, 8), 0, 0.005)
      return pointOf(position, 76)
    }
    expectClose(await blown([0, 0, 0]), [0, -1, 0], 0.002)
    expect((await blown([0, 0, 2]))[2]).toBeGreaterThan(0.15)
    expect(Math.abs((await blown([2, 0, 0]))[0])).toBeLessThan(0.05)

    bone.position.x = 0.05
    await sim.step()
    expectClose(pointOf(await sim.read('position'), 0), [-0.95, 1, 0], 1e-5)

    cloth.current.set({ pins: 'corners', tear: 0.002, wind: [0, 0, 0] })
    await sim.step(30)
    expect((await sim.stats()).alive).toBeLessThan(81)
    expectClose(await sim.read('alive', { count: 1 }), 1, 0)
    expect((await sim.read('position'))[3 * 76 + 1]).toBeLessThan(-1.3)
  })

  test("it draws with the app's material and UVs, in each instance, and leaves out what has died", async () => {
    const sim = createRef()
    const map = Object.assign(new DataTexture(Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255), 2, 1), {
      needsUpdate: true,
    })
    const material = new MeshBasicMaterial({ map })
    const view = await mount(
      host,
      <ComputeParticles ref={sim} instanced>
        <Cloth geometry={new PlaneGeometry(0.8, 0.8, 4, 4).toNonIndexed()} material={material} wind={0} substeps={4} />
        <SpatialSort />
        <ParticleInstance position-x={-0.5} />
        <ParticleInstance position-x={0.5} />
      </ComputeParticles>,
      flatView,
    )
    await sim.current.step(2)
    const colorsAt = (xs, y) => xs.map((x) => spot(view.picture(), x, y).slice(0, 2))
    const [red, green, black] = [
      [above(200), atMost(0)],
      [atMost(0), above(200)],
      [atMost(0), atMost(0)],
    ]
    expect(colorsAt([-0.7, -0.3, 0, 0.3, 0.7], 0)).toEqual([red, green, black, red, green])
    sim.current.write('alive', [0])
    await sim.current.step(0)
    expect(colorsAt([-0.85, -0.65, 0.15], 0.35)).toEqual([black, red, red])
  })

  test('its normals turn with it, and it casts a shadow', async () => {
    const sim = createRef()
    const view = await mount(
      host,
      <>
        <directionalLight position={[3, 0, 3]} intensity={Math.PI} castShadow shadow-normalBias={0.05} />
        <mesh position-z={-0.5} receiveShadow>
          <planeGeometry args={[2, 2]} />
          <meshLambertMaterial />
        </mesh>
        <ComputeParticles ref={sim}>
          <Cloth
            size={0.5}
            segments={2}
            rotation-y={Math.PI / 4}
            material={new MeshLambertMaterial({ side: DoubleSide })}
            wind={0}
            substeps={1}
          />
        </ComputeParticles>
      </>,
      { ...flatView, shadows: 'percentage' },
    )
    await sim.current.step()
    expectClose(
      [0, -0.5, 0.5].map((x) => toLinear(spot(view.picture(), x)[0])),
      [1, 0, Math.SQRT1_2],
      0.03,
    )
  })

  test('a rope hangs between objects as a tube, and is taut between ends that are too far apart', async () => {
    const [sim, rope, end] = [createRef(), createRef(), new Object3D()]
    end.position.x = 0.5
    const view = await mount(
      host,
      <ComputeParticles ref={sim}>
        <Rope
          ref={rope}
          from={[-0.5, 0, 0]}
          to={end}
          length={1.2}
          segments={16}
          radius={0.05}
          bending={0}
          drag={12}
          color="#0f0"
          substeps={16}
        />
      </ComputeParticles>,
      flatView,
    )
    await sim.current.step(30)
    expectClose(pointOf(await sim.current.read('position'), 8), [0, -0.29234, 0], 0.02 * 0.29234)
    expect([-0.29, -0.2, -0.39].map((y) => spot(view.picture(), 0, y)[1])).toEqual([above(60), atMost(0), atMost(0)])

    end.position.x = 0.9
    await sim.current.step(20)
    expectClose(pointOf(await sim.current.read('position'), 8), [0.2, 0, 0], 0.05)
  })

  test('friction holds it on a slope, and with a thickness one layer lies on another', async () => {
    const [cloth, floor] = [createRef(), createRef()]
    const layer = (y) => new PlaneGeometry(1, 1, 5, 5).rotateX(-Math.PI / 2).translate(0, y, 0)
    const { sim } = await simulate(host, {}, [
      <Gravity key={0} acceleration={[2, -9.81, 0]} />,
      <Cloth
        key={1}
        ref={cloth}
        geometry={mergeGeometries([layer(0.01), layer(0.4)])}
        pins="none"
        wind={0}
        drag={0}
        thickness={0.25}
        substeps={4}
      />,
      <Collider key={2} ref={floor} bounce={0} friction={0.6} />,
    ])
    await sim.step(30)
    const position = await sim.read('position')
    expectClose([mean(along(position, 0).slice(0, 36))], [0], 0.01)
    expect(
      Math.min(
        ...along(position, 1)
          .slice(36)
          .filter((_y, i) => i % 6 < 4),
      ),
    ).toBeGreaterThan(0.15)

    floor.current.friction = 0
    await sim.step(20)
    expect(mean(along(await sim.read('position'), 0).slice(0, 36))).toBeGreaterThan(0.08)
  })
})

once(() => {
  test('a seam is welded, another geometry starts over, and every slider is safe', async () => {
    const cloth = createRef()
    const { sim } = await simulate(
      webgpu,
      { count: 7 },
      <Cloth ref={cloth} geometry={new CylinderGeometry(0.3, 0.5, 1, 12, 4, true)} />,
    )
    expect((await sim.stats()).alive).toBe(12 * 5)
    await sim.step(3)
    cloth.current.set({ geometry: null, segments: 12, pins: 'corners', thickness: 0.01 })
    await sim.step(0)
    expect([sim.time, (await sim.stats()).alive]).toEqual([0, 169])

    const live = Object.entries(Cloth.definition.params).filter(
      ([key, { kind, structural }]) => kind === 'number' && !structural && key !== 'tear',
    )
    for (const end of ['max', 'min']) {
      cloth.current.set({
        ...Object.fromEntries(live.map(([key, spec]) => [key, spec[end]])),
        stretch: 0,
        substeps: 2,
        wind: 8,
      })
      await sim.step(120)
      const position = await sim.read('position')
      expectFinite(position)
      expect(Math.max(...position.map(Math.abs))).toBeLessThan(4)
    }
  })

  test('what cannot be a cloth is refused with the cause', async () => {
    for (const [children, message] of [
      [[<Cloth key={0} segments={1} />, <Rope key={1} />], '<Rope> needs a <ComputeParticles> of its own'],
      [[<Cloth key={0} segments={1} />, <Emitter key={1} />], '<Emitter> needs a <ComputeParticles> of its own'],
      [<Cloth key={0} segments={1} pins={[0, 4]} />, 'pins[1] must be one of its 4 vertices, got 4'],
      [<Cloth key={0} geometry={new PlaneGeometry(0, 0)} />, 'the geometry must have a size'],
      [<Cloth key={0} geometry={new PlaneGeometry(1, 0)} />, 'the geometry has no triangles'],
    ]) {
      const onError = vi.fn()
      const view = await mount(
        webgpu,
        <ComputeParticles count={1} onError={onError}>
          {children}
        </ComputeParticles>,
      )
      await expect.poll(() => onError.mock.calls[0]?.[0].message).toContain(message)
      await view.unmount()
    }
  })
})
