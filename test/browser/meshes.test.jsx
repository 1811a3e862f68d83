import { createRef, useMemo } from 'react'
import {
  Behavior,
  Boundary,
  Emitter,
  MeshParticles,
  ParticleTrails,
  SpatialSort,
  Sprites,
  useParticleNodes,
} from 'r3f-compute'
import { BoxGeometry, Fog, InstancedBufferGeometry, PlaneGeometry, ShaderMaterial } from 'three'
import { positionLocal, vec3 } from 'three/tsl'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { classic, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const isLit = (picture, ...at) => Math.max(...spot(picture, ...at)) > 60

function Heated({ own }) {
  const particle = useParticleNodes()
  const [material, geometry] = useMemo(() => {
    const made = new MeshBasicNodeMaterial()
    made.colorNode = vec3(particle.attribute('heat'), 0, particle.attribute('heat').oneMinus())
    if (own) made.positionNode = positionLocal.mul(particle.alive).add(particle.position)
    return [made, Object.assign(new InstancedBufferGeometry().copy(new PlaneGeometry(0.2, 0.2)), { instanceCount: 3 })]
  }, [particle, own])
  return own ? (
    <mesh geometry={geometry} material={material} />
  ) : (
    <MeshParticles geometry={geometry} material={material} size={1} />
  )
}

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
      expect(particle.map((value) => value > 60)).toEqual(mesh.map((value) => value > 60))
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
      expect([isLit(first, -0.5, 0), isLit(first, 0.13, 0), isLit(first, 0.13, -0.6), isLit(first, 0.5, 0.6)]).toEqual([
        true,
        false,
        true,
        false,
      ])
      sim.write('position', [-0.5, -0.6, 1])
      // A shadow is drawn once for each of the renderer's own frames.
      await new Promise(requestAnimationFrame)
      const second = picture()
      expect([isLit(second, 0.13, 0), isLit(second, 0.13, -0.6)]).toEqual([true, false])
    },
  )

  test.each([false, true])(
    "a node material reads the particles, through recompiles; on the app's own mesh: %s",
    async (own) => {
      const initial = { position: [-0.5, 0, 0, 0.5, 0, 0, 0, 0, 0], heat: [1, 0, 1], alive: [1, 1, 0] }
      const system = (sorted) => [
        <Behavior key={0} attributes={{ heat: 'float' }} />,
        <Heated key={1} own={own} />,
        <Sprites key={2} enabled={false} />,
        sorted && <SpatialSort key={3} />,
      ]
      const { sim, picture, update } = await draw(host, { initial }, system(false))
      const colors = () => ((drawn) => [-0.5, 0.5, 0].flatMap((x) => spot(drawn, x)))(picture())
      expectClose(colors(), [255, 0, 0, 0, 0, 255, 0, 0, 0], 1)
      await update(system(true))
      sim.write('heat', [0, 1])
      await sim.step()
      expectClose(colors(), [0, 0, 255, 255, 0, 0, 0, 0, 0], 1)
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

  test('a trail follows the path for its duration, and joins no two lives and no two sides of a wrap', async () => {
    const emitter = createRef()
    const { sim, picture, frame } = await draw(host, { count: 1, timeStep: 0.05 }, [
      <Emitter key={0} ref={emitter} rate={0} speed={1} spread={0} lifetime={99} />,
      <ParticleTrails key={1} duration={0.8} length={9} width={0.1} taper={0} tailOpacity={1} color="white" />,
      <Boundary key={2} size={1.8} mode="wrap" />,
      <SpatialSort key={3} />,
    ])
    emitter.current.burst(1, { position: [-0.8, 0, 0], direction: [1, 0, 0] })
    await sim.step(22)
    expectClose(Object.values(picture().bounds(128)), [80, 10, 90, 100], 1)
    frame(0.075)
    expectClose(Object.values(picture().bounds(128)), [80, 10, 92.5, 100], 1)
    sim.write('velocity', [0, 1, 0])
    await sim.step(8)
    const bent = picture()
    expect([isLit(bent, 0.1, 0), isLit(bent, 0.35, 0.3), isLit(bent, 0.15, 0.2), isLit(bent, -0.15, 0)]).toEqual([
      true,
      true,
      false,
      false,
    ])

    emitter.current.burst(1, { position: [0.5, -0.5, 0], direction: [1, 0, 0] })
    await sim.step(14)
    const wrapped = picture()
    expect([isLit(wrapped, 0.7, -0.5), isLit(wrapped, -0.63, -0.5), isLit(wrapped, 0, -0.5)]).toEqual([
      true,
      true,
      false,
    ])
    expectClose([wrapped.bounds(128).height], [10], 1)
  })
})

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
