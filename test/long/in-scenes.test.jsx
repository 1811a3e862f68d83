import { createRef } from 'react'
import {
  Boundary,
  Collider,
  createComponent,
  defineModule,
  Emitter,
  FieldVolume,
  Gravity,
  MeshParticles,
  ParticleTrails,
  Sprites,
} from 'r3f-compute'
import { CanvasTexture, DoubleSide, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three'
import { reflector } from 'three/tsl'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { draw, spot } from '../harness/flat-view.js'
import { classic, HOSTS, onEveryHost } from '../harness/hosts.jsx'
import { expectClose } from '../harness/numbers.js'
import { quadrants } from '../harness/picture.js'

const Full = createComponent(
  defineModule({ name: 'Full', channels: { level: 'float' }, start: ({ cell }) => void cell.level.assign(1) }),
)
const solid = { blending: 'normal', fade: 0 }

onEveryHost((host) => {
  test('an effect in world space is sorted where it is', async () => {
    const { sim, three, picture } = await draw(host, { space: 'world', count: 1, 'position-z': 2 }, [
      <Emitter key={0} bursts={[{ count: 1 }]} speed={0} radius={0} lifetime={9} />,
      <Sprites key={1} {...solid} size={0.5} color="red" />,
    ])
    const pane = new Mesh(
      new PlaneGeometry(),
      new MeshBasicMaterial({ color: 'blue', transparent: true, opacity: 0.9, depthWrite: false }),
    )
    three.scene.add(pane.translateZ(1))
    await sim.step(2)
    expect(picture().center).toEqual([255, 0, 0])
    pane.position.z = 3
    expect(picture().center[2]).toBeGreaterThan(200)
  })

  test('a volume is hidden by what is in front of it, and shows before what is inside', async () => {
    const { three, picture } = await simulateField(host, { size: [2, 2, 2] }, [
      <Full key={0} />,
      <FieldVolume key={1} color="red" density={2} />,
    ])
    const ball = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ color: 'lime' }))
    three.scene.add(ball)
    const greens = [3, 1, -1].map((z) => (ball.position.setZ(z), picture().center[1]))
    // A quarter and three quarters of the way through. The classic renderer blends after encoding.
    const encoded = (linear) => 255 * (host === classic ? linear : 1.055 * linear ** (1 / 2.4) - 0.055)
    expectClose(
      greens,
      [0, 0.5, 1.5].map((depth) => encoded(Math.exp(-depth))),
      3,
    )
  })

  test('cut-out cards cast the shadow of a mesh', async () => {
    const material = new MeshBasicMaterial({
      map: new CanvasTexture(quadrants(['red', 'transparent', 'transparent', 'red'])),
      alphaTest: 0.5,
      side: DoubleSide,
    })
    const geometry = new PlaneGeometry(0.4, 0.4)
    const { picture } = await draw(
      host,
      { initial: { position: [0.5, 0.5, 1] } },
      [
        <MeshParticles key={0} geometry={geometry} material={material} size={1} align="none" />,
        <mesh key={1} geometry={geometry} material={material} position={[-0.5, 0.5, 1]} castShadow />,
        <directionalLight key={2} position={[0, 3, 3]} intensity={4} castShadow />,
        <mesh key={3} scale={2} receiveShadow>
          <planeGeometry />
          <meshLambertMaterial />
        </mesh>,
      ],
      { shadows: 'percentage' },
    )
    const drawn = picture()
    const shadeAround = (x) =>
      [
        [-0.1, 0.1],
        [0.1, 0.1],
        [-0.1, -0.1],
        [0.1, -0.1],
      ].map(([dx, dy]) => spot(drawn, x + dx, dy - 0.5)[1] < 60)
    expect([shadeAround(-0.5), shadeAround(0.5)]).toEqual(Array.from({ length: 2 }, () => [true, false, false, true]))
  })

  test('a mesh that slides to a stop keeps its heading', async () => {
    const { sim, picture } = await draw(host, { initial: { position: [-0.2, 0, 0], velocity: [2, 0, 0] } }, [
      <Gravity key={0} />,
      <Collider key={1} friction={1} />,
      <MeshParticles key={2} size={1} color="white" />,
    ])
    await sim.step(40)
    expectClose(await sim.read('velocity'), 0, 1e-6)
    const { width, height } = picture().bounds()
    expect(width).toBeGreaterThan(1.5 * height)
  })

  test('trails show in a thin box that wraps, and neither a wrap nor a write leaves a streak', async () => {
    const trails = createRef()
    const { sim, picture } = await draw(host, { initial: { position: [0, 0, 0], velocity: [1.5, 0, 0.3] } }, [
      <Boundary key={0} size={[1.8, 6, 0.1]} mode="wrap" />,
      <ParticleTrails
        key={1}
        ref={trails}
        {...solid}
        color="white"
        width={0.05}
        taper={0}
        tailOpacity={1}
        duration={0.4}
        length={4}
      />,
    ])
    const litLength = () =>
      picture()
        .lit(128)
        .filter(([, y]) => y === 100).length
    await sim.step(30)
    expect(litLength()).toBeGreaterThan(50)
    await sim.step(18)
    expect(litLength()).toBeLessThan(62)
    sim.write('position', [-0.3, 0.8, 0])
    await sim.step(6)
    expect(picture().bounds().height).toBeLessThan(8)
    // A stream of writes is a motion.
    for (let i = 0; i < 30; i++) {
      sim.write('position', [0, 0.8 - i / 20, 0])
      await sim.step()
    }
    expect(picture().bounds().height).toBeGreaterThan(100)
  })
})

onEveryHost(
  (host) => {
    test('sorted sprites keep the order of the camera when a mirror is drawn after them', async () => {
      const initial = { position: [0, 0, 1, 0, 0, 0.5], color: [1, 0, 0, 0, 1, 0] }
      const { three, picture } = await draw(host, { initial }, <Sprites {...solid} size={0.5} sort />, {
        orthographic: false,
        camera: { position: [0, 0, 5] },
      })
      const reflection = reflector()
      const mirror = new Mesh(
        new PlaneGeometry(),
        new MeshBasicNodeMaterial({ colorNode: reflection, transparent: true }),
      )
      three.scene.add(Object.assign(mirror.add(reflection.target).translateX(2), { renderOrder: 1 }))
      expect(picture().center).toEqual([255, 0, 0])
    })
  },
  HOSTS.filter((host) => host !== classic),
)
