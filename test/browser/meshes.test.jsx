import { createRef } from 'react'
import { Emitter, MeshParticles, ParticleTrails } from 'r3f-compute'
import { BoxGeometry, Fog, PlaneGeometry, ShaderMaterial } from 'three'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { above, atMost, expectClose } from '../harness/numbers.js'

const level = (picture, ...at) => Math.max(...spot(picture, ...at))
const LIT = above(60)
const DARK = atMost(60)

onEveryHost((host) => {
  test('meshes turn along their velocity, are lit by their turned normals, and follow their material', async () => {
    const initial = { position: [-0.5, 0, 0, 0.5, 0, 0], velocity: [0, 1, 0, 1, 0, 0], color: [1, 0, 0, 0, 1, 0] }
    const [material, meshes] = [createRef(), createRef()]
    const { picture } = await draw(host, { initial }, [
      <MeshParticles key={0} ref={meshes} size={0.5}>
        <boxGeometry args={[0.2, 1, 0.2]} />
        <meshLambertMaterial ref={material} />
      </MeshParticles>,
      <directionalLight key={1} position={[0, 0, 1]} intensity={Math.PI} />,
    ])
    const drawn = picture()
    expectClose(
      [spot(drawn, -0.5, 0.2), spot(drawn, -0.3, 0), spot(drawn, 0.7, 0), spot(drawn, 0.5, 0.2)].flat(),
      [255, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0],
      2,
    )
    material.current.color.set('#808080')
    meshes.current.align = 'none'
    expectClose(spot(picture(), 0.5, 0.2), [0, 128, 0], 2)
  })

  test('fog colors them as it does a mesh, as it comes, changes and goes', async () => {
    const { picture, three } = await draw(host, { initial: { position: [-0.5, 0, 0], color: [1, 1, 1] } }, [
      <MeshParticles key={0} geometry={new PlaneGeometry()} size={0.4} align="none">
        <meshBasicMaterial color="red" />
      </MeshParticles>,
      <mesh key={1} position={[0.5, 0, 0]} scale={0.4}>
        <planeGeometry />
        <meshBasicMaterial color="red" />
      </mesh>,
    ])
    const seen = new Set()
    for (const change of [
      () => {},
      () => (three.scene.fog = new Fog('blue', 0, 10)),
      () => three.scene.fog.color.set('lime'),
      () => (three.scene.fog = new Fog('blue', 0, 1)),
      () => (three.scene.fog = null),
    ]) {
      change()
      const drawn = picture()
      const [particle, mesh] = [spot(drawn, -0.5, 0), spot(drawn, 0.5, 0)]
      // The classic renderer fogs its own materials after it has encoded their color.
      expect(particle).toEqual(mesh.map((value) => (value > 60 ? LIT : DARK)))
      seen.add(String(particle))
    }
    expect(seen.size).toBe(4)
  })

  test.each(['directionalLight', 'pointLight'])(
    'meshes cast moving shadows from a %s, and receive them',
    async (Light) => {
      const { sim, picture } = await draw(
        host,
        { initial: { position: [-0.5, 0, 1, 0, 0.6, 1, 0.5, 0.6, 0.3], size: [1, 1, 0.4] } },
        [
          <MeshParticles key={0} geometry={new BoxGeometry(1, 1, 0.1)} size={0.4} align="none">
            <meshLambertMaterial />
          </MeshParticles>,
          <mesh key={1} receiveShadow scale={3}>
            <planeGeometry />
            <meshLambertMaterial />
          </mesh>,
          <Light key={2} position={[-5, 0, 8]} intensity={3} decay={0} castShadow />,
        ],
        { shadows: 'percentage' },
      )
      const first = picture()
      expect([level(first, -0.5, 0), level(first, 0.13, 0), level(first, 0.13, -0.6), level(first, 0.5, 0.6)]).toEqual([
        LIT,
        DARK,
        LIT,
        DARK,
      ])
      sim.write('position', [-0.5, -0.6, 1])
      // A shadow is drawn once for each of the renderer's own frames.
      await new Promise(requestAnimationFrame)
      const second = picture()
      expect([level(second, 0.13, 0), level(second, 0.13, -0.6)]).toEqual([LIT, DARK])
    },
  )

  test('in a large pool only the living are drawn as meshes', async () => {
    const { sim, picture } = await draw(host, { count: 9000 }, [
      <Emitter key={0} bursts={[{ count: 0 }]} />,
      <Emitter key={1} bursts={[{ count: 1 }]} speed={0} position-x={0.5} />,
      <MeshParticles key={2} geometry={new BoxGeometry()} size={0.2} color="white" />,
    ])
    await sim.step()
    expectClose(Object.values(picture().bounds()), [20, 20, 150, 100], 1)
  })
})

once(() => {
  test.each([
    [
      /<MeshParticles>: material must be .* no ShaderMaterial/,
      4,
      <MeshParticles key={0} material={new ShaderMaterial()} />,
    ],
    [
      /<ParticleTrails> failed to draw: count × length is 25600000 records/,
      100_000,
      <ParticleTrails key={0} length={256} />,
    ],
  ])('it is refused by name: %s', async (message, count, children) => {
    const errors = []
    await simulate(classic, { count, onError: (error) => errors.push(error) }, children).catch(() => {})
    expect(errors.map(String)).toEqual([expect.stringMatching(message)])
  })
})
