// One scene for each family of features, with its numbers and its pixels. These run under the strictest device profile,
// and in Firefox and WebKit.
import { createRef, useImperativeHandle, useMemo } from 'react'
import {
  Attractor,
  Behavior,
  Boundary,
  Cloth,
  Collider,
  ComputeParticles,
  createComponent,
  CurlNoise,
  defineModule,
  Deposit,
  Drag,
  Emitter,
  FieldPlane,
  FieldSurface,
  FieldVolume,
  Flock,
  Glow,
  Gravity,
  LinkLines,
  Liquid,
  Matter,
  MeshParticles,
  NBody,
  NeighborCount,
  Nozzle,
  ParticleCollisions,
  ParticleInstance,
  ParticleLife,
  ParticleTrails,
  Pin,
  Pointer,
  Preset,
  ReactionDiffusion,
  Rope,
  Smoke,
  SpatialSort,
  SpeedLimit,
  Springs,
  Sprites,
  Target,
  useBuffer,
  useKernel,
  VectorField,
  Vortex,
  Waves,
  Brush,
} from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { ComputeArray, exportPreset, ParticleMesh, prefixScan, ScreenProjection, stableSort } from 'r3f-compute/core'
import {
  BoxGeometry,
  CanvasTexture,
  DataTexture,
  FloatType,
  Group,
  Mesh,
  MeshBasicMaterial,
  Plane,
  Ray,
  RGBAFormat,
  SRGBColorSpace,
  Vector3,
} from 'three'
import { float, Fn, uint, vec2, vec3, vec4, vertexIndex } from 'three/tsl'
import { ClippingGroup, MeshBasicNodeMaterial } from 'three/webgpu'
import { beforeEach, expect, inject, test } from 'vitest'
import { neighborsOf } from '../harness/brute-force.js'
import { cells, simulateField } from '../harness/field.jsx'
import { draw, flatView, spot } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { impose } from '../harness/impose.js'
import { ALL, lineUp, withRenderer } from '../harness/lineup.jsx'
import { bowl } from '../harness/meshes.js'
import { mount } from '../harness/mount.jsx'
import { above, atMost, expectClose, expectFinite, readLiving, repeat, scatter, triples } from '../harness/numbers.js'
import { quadrants } from '../harness/picture.js'
import { STRICTEST } from '../harness/profiles.js'
import { puppet } from '../harness/puppet.js'
import { integrate, LAWS } from '../harness/reference.js'

const dots = <Sprites key="dots" size={0.06} color="white" blending="normal" fade={0} />

/** Each live particle in view has a lit pixel under it, and little else is lit. */
async function expectDrawnInPlace({ sim, picture }) {
  const points = (await readLiving(sim, 'position')).filter(([x, y]) => Math.max(Math.abs(x), Math.abs(y)) < 0.95)
  const drawn = picture()
  expect(points.length).toBeGreaterThan(0)
  expect(points.filter(([x, y]) => Math.max(...spot(drawn, x, y)) < 100)).toEqual([])
  expect(drawn.lit(128).length).toBeLessThan(40 * (await sim.stats()).alive)
}

const diagonal = { sample: (random) => ({ position: vec3(1, 1, 0).mul(random().sub(0.5)) }) }
const Markers = createComponent(
  defineModule({
    name: 'Markers',
    draw({ count, appearance }) {
      const mesh = new ParticleMesh(count * 3)
      mesh.particleMaterial.viewPositionNode = Fn(() => {
        const { particle, alive } = appearance(vertexIndex.div(uint(3)))
        const angle = float(vertexIndex.mod(uint(3))).mul(2.1)
        return new ScreenProjection(particle.position).offsetBy(vec2(angle.sin(), angle.cos()).mul(float(alive).mul(4)))
      })()
      mesh.particleMaterial.colorNode = vec4(1)
      return { object: mesh, dispose: () => mesh.dispose() }
    },
  }),
)

function Swatch({ ref }) {
  const color = useBuffer('vec3', [0.5, 0, 0])
  const kernel = useKernel({
    writes: { color },
    params: { gain: 2 },
    body: (arrays, { index, params }) =>
      arrays.color.element(index).assign(arrays.color.element(index).zxy.mul(params.gain)),
  })
  useImperativeHandle(ref, () => ({ color, kernel }))
  const material = useMemo(() => new MeshBasicNodeMaterial({ colorNode: color.element(0) }), [color])
  return (
    <mesh material={material}>
      <planeGeometry />
    </mesh>
  )
}

onEveryHost((host) => {
  beforeEach(() => {
    if (!inject('isOtherBrowser')) impose(STRICTEST)
  })
  test('forces', async () => {
    const initial = { position: scatter(90, 0.7), velocity: scatter(90, 1, 7) }
    const modules = [
      [Gravity, 'gravity', { acceleration: [0, -2, 0] }],
      [Attractor, 'attractor', { position: [0.3, 0, 0], strength: 1, softening: 0.5 }],
      [Vortex, 'vortex', { strength: 1, softening: 0.5 }],
      [Drag, 'drag', { coefficient: 1 }],
      [SpeedLimit, 'speedLimit', { max: 1 }],
      [Boundary, 'boundary', { size: [1.6, 1.6, 1.6], bounce: 0.5 }],
    ]
    const children = modules.map(([Module, name, props]) => <Module key={name} {...props} />)
    const view = await draw(host, { initial }, [...children, <Pointer key="pointer" strength={0} />, dots])
    await view.sim.step(30)
    const expected = integrate(
      initial,
      modules.map(([, name, props]) => LAWS[name](props)),
      30,
    )
    expectClose(await view.sim.read('position'), expected.position, 1e-4)
    await expectDrawnInPlace(view)
  })

  test('noise and vector fields', async () => {
    const texture = Object.assign(new DataTexture(Float32Array.of(0, 0.5, 0, 0), 1, 1, RGBAFormat, FloatType), {
      needsUpdate: true,
    })
    const view = await draw(host, { initial: { position: [0, 0, 0, 0.5, -0.5, 0] }, timeStep: 0.5 }, [
      <VectorField key={0} texture={texture} where={{ id: 0 }} />,
      <CurlNoise key={1} where={{ id: 1 }} />,
      dots,
    ])
    await view.sim.step()
    // The noise comes of integer hashes, so it is the same on every GPU.
    expectClose(await view.sim.read('velocity'), [0, 0.25, 0, -0.2695, -0.1635, -0.46487], 1e-4)
    await expectDrawnInPlace(view)
  })

  test('emitters and sub-emitters', async () => {
    const view = await draw(host, { count: 400, precision: 'half' }, [
      <Emitter
        key={0}
        name="drops"
        shape="disc"
        position-y={0.5}
        direction={[0, -1, 0]}
        spread={0}
        speed={3}
        bursts={[{ count: 10 }]}
        color="white"
      >
        <Emitter on="collision" count={4} speed={1} lifetime={9} particleSize={0.9} />
      </Emitter>,
      <Collider key={1} position-y={-0.5} kill where={{ emitter: 'drops' }} />,
      dots,
    ])
    await view.sim.step(30)
    expect(await view.sim.stats()).toMatchObject({ born: 50, alive: 40 })
    await expectDrawnInPlace(view)
  })

  test('instances, and modules of one kind in a loop', async () => {
    const view = await draw(host, { count: 8, instanced: true }, [
      <Emitter key="jet" name="jet" bursts={[{ count: 4 }]} spread={0} speed={0.6} lifetime={9} />,
      ...Array.from({ length: 12 }, (_, i) => <Gravity key={i} acceleration={[0.1, 0, 0]} />),
      <ParticleInstance key="left" position={[-0.6, -0.5, 0]} />,
      dots,
    ])
    const played = view.sim.play({ position: [0.3, -0.5, 0], values: { jet: { speed: 1.8 } } })
    await view.sim.step(30)
    const x = (1.2 * 30 * 31) / 2 / 60 ** 2
    expectClose((await played.read('position')).slice(0, 12), repeat(4, [x, 0.9, 0]), 1e-4)
    expect(await view.sim.stats()).toMatchObject({ alive: 8 })
    const drawn = view.picture()
    expect(Math.max(...spot(drawn, x - 0.6, -0.2))).toBeGreaterThan(100)
    expect(Math.max(...spot(drawn, x + 0.3, 0.4))).toBeGreaterThan(100)
    expect(drawn.lit(128).length).toBeLessThan(80)
  })

  test('copies of an effect, which share its shaders', async () => {
    const copies = [-0.5, 0.5].map((y) => ({ y, ref: createRef() }))
    const view = await mount(
      host,
      copies.map(({ y, ref }) => (
        <ComputeParticles key={y} ref={ref} count={2} paused>
          <Emitter position-y={y} bursts={[{ count: 2 }]} direction={[y, 0, 0]} spread={0} speed={1} lifetime={9} />
          {dots}
        </ComputeParticles>
      )),
      flatView,
    )
    for (const { ref } of copies) await ref.current.step(30)
    const drawn = view.picture()
    for (const { y, ref } of copies) {
      expectClose(await ref.current.read('position'), repeat(2, [y, y, 0]), 1e-4)
      expect(Math.max(...spot(drawn, y, y))).toBeGreaterThan(100)
    }
    expect(drawn.lit(128).length).toBeLessThan(80)
  })

  test('colliders', async () => {
    const shapes = ['sphere', 'box', 'capsule', 'mesh']
    const initial = {
      position: shapes.flatMap((_, i) => [0.4 * i - 0.6, 0.5, 0]),
      velocity: shapes.flatMap(() => [0, -3, 0]),
    }
    const form = { radius: 0.1, size: 0.2, length: 0, resolution: 8, mesh: new BoxGeometry(0.2, 0.2, 0.2) }
    const solids = shapes.map((shape, i) => <Collider key={shape} shape={shape} position-x={0.4 * i - 0.6} {...form} />)
    const view = await draw(host, { initial }, [...solids, dots])
    await view.sim.step(20)
    expectClose(
      await view.sim.read('velocity'),
      shapes.flatMap(() => [0, 1.5, 0]),
      0.02,
    )
    await expectDrawnInPlace(view)
  })

  test('a mesh and a box that hold together', async () => {
    const position = triples(scatter(90, 0.3)).flatMap(([x, y, z]) => [x, y + 0.5, z])
    const view = await draw(host, { initial: { position } }, [
      <Gravity key={0} />,
      <Collider key={1} shape="mesh" mesh={bowl(16)} resolution={8} scale={0.9} bounce={0} friction={0.3} />,
      <Collider key={2} shape="box" size={[0.02, 4, 4]} position-x={0.31} rotation-z={-0.3} bounce={0} />,
      dots,
    ])
    await view.sim.step(90)
    const points = await readLiving(view.sim, 'position')
    expect(points.filter(([x, y, z]) => Math.hypot(x, y, z) > 0.9 || y > -0.7 || x - 0.31 > y * Math.tan(0.3))).toEqual(
      [],
    )
    await expectDrawnInPlace(view)
  })

  test('every drawing under a logarithmic depth buffer, and a clipping plane', async () => {
    const group = Object.assign(host.name === 'WebGLRenderer' ? new Group() : new ClippingGroup(), {
      clippingPlanes: [],
    })
    const wall = new Mesh(new BoxGeometry(9, 9, 0.01), new MeshBasicMaterial({ color: 'navy' })).translateZ(-0.2)
    const wrap = (all) => <primitive object={group.add(wall)}>{all}</primitive>
    const { seen, three } = await lineUp(host, {
      ...(await withRenderer(host, { logarithmicDepthBuffer: true })),
      wrap,
    })
    expect(seen()).toEqual(ALL)
    three.gl.clippingPlanes = group.clippingPlanes = [new Plane(new Vector3(1, 0, 0), 0)]
    expect(seen()).toEqual(ALL.slice(5))
    wall.position.z = 0.2
    expect(seen()).toEqual([])
  })

  test('shapes from images and text', async () => {
    const target = createRef()
    const shapes = [
      { image: quadrants(['red', 'lime', 'blue', 'transparent']), size: 1.6 },
      { text: 'O', size: 1.5 },
    ]
    const { sim, picture } = await draw(host, { count: 1500 }, [
      <Target key={0} ref={target} shapes={shapes} stiffness={1e9} />,
      <Sprites key={1} size={0.1} blending="normal" />,
    ])
    expectClose([...spot(picture(), -0.4, 0.4), ...spot(picture(), 0.4, -0.4)], [255, 0, 0, 0, 0, 0], 2)
    target.current.progress = 1
    await sim.step(4)
    const { min, max } = await sim.bounds()
    expectClose([Math.max(max.x - min.x, max.y - min.y)], [1.5], 0.03)
    expect([picture().center, Math.max(...spot(picture(), 0, 0.65))]).toEqual([[0, 0, 0], above(100)])
  })

  test('sprites: pictures, spin, sorting and soft edges', async () => {
    const map = Object.assign(new CanvasTexture(quadrants(['red', 'lime', 'blue', 'white'])), {
      colorSpace: SRGBColorSpace,
    })
    const initial = { position: [0, 0, 1, 0, 0, 0], color: [1, 1, 1, 0, 0, 0] }
    const sprites = createRef()
    const { sim, picture } = await draw(
      host,
      { initial, timeStep: 0.25 },
      <Sprites ref={sprites} size={1} map={map} spin={2 * Math.PI} blending="normal" sort softDepth={0.1} />,
    )
    await sim.step()
    sprites.current.spin = 0
    await sim.step()
    expectClose(await sim.read('age'), 0.5, 0)
    expectClose([...spot(picture(), -0.3, 0.3), ...spot(picture(), -0.3, -0.3)], [0, 255, 0, 255, 0, 0], 2)
  })

  test('glow, meshes and trails', async () => {
    // Mesa's software driver loses a draw of exactly three triangles whose last has no area, so there are five.
    const initial = { position: [0.5, 0, -0.5, 0.8, -0.8].flatMap((y) => [-0.5, y, 0]), velocity: repeat(5, [1, 0, 0]) }
    const { sim, picture } = await draw(host, { initial, timeStep: 0.1 }, [
      <Glow key={0} where={{ id: 0 }} size={0.03} color="red" />,
      <MeshParticles key={1} where={{ id: 1 }} geometry={new BoxGeometry()} size={0.2} color="lime">
        <meshBasicMaterial />
      </MeshParticles>,
      <ParticleTrails key={2} where={{ id: 2 }} width={0.1} taper={0} tailOpacity={1} color="blue" blending="normal" />,
    ])
    await sim.step(10)
    expectClose((await sim.centerOfMass()).toArray(), [0.5, 0, 0], 1e-5)
    const drawn = picture()
    expect(spot(drawn, 0.5, 0.5)).toEqual([above(150), 0, 0])
    expectClose(
      [spot(drawn, 0.5, 0), spot(drawn, 0.2, -0.5), spot(drawn, -0.3, -0.5)].flat(),
      [0, 255, 0, 0, 0, 255, 0, 0, 0],
      2,
    )
  })

  test('neighbors: counts, flocks and particle life', async () => {
    const view = await draw(host, { initial: { position: scatter(600, 0.6), velocity: scatter(600, 1, 2) } }, [
      <Flock key={0} radius={0.2} minSpeed={0.5} maxSpeed={0.5} />,
      <ParticleLife key={1} drag={0} tint={false} />,
      <NeighborCount key={2} radius={0.2} />,
      dots,
    ])
    await view.sim.step(3)
    expectClose(
      await view.sim.read('neighborCount'),
      neighborsOf(await view.sim.read('position'), 0.2).map(({ length }) => length),
      0,
    )
    expectClose(
      triples(await view.sim.read('velocity')).map((each) => Math.hypot(...each)),
      0.5,
      1e-4,
    )
    await expectDrawnInPlace(view)
  })

  test('all pairs, in a deterministic order', async () => {
    const position = scatter(900, 0.8)
    const view = await draw(host, { initial: { position }, timeStep: 1 }, [
      <NBody key={0} strength={1e-4} softening={0.1} />,
      <SpatialSort key={1} deterministic />,
      dots,
    ])
    await view.sim.step()
    const pull = (found, axis) =>
      found.reduce((sum, { offset, distance }) => sum + (1e-4 * offset[axis]) / (distance ** 2 + 0.01) ** 1.5, 0)
    expectClose(
      await view.sim.read('velocity'),
      neighborsOf(position, Infinity).flatMap((found) => [0, 1, 2].map((axis) => pull(found, axis))),
      1e-5,
    )
    await expectDrawnInPlace(view)
  })

  test('grains', async () => {
    const initial = { position: [-0.1, 0, 0, 0.1, 0, 0], velocity: [1, 0, 0, 0, 0, 0], mass: [1, 3] }
    const view = await draw(host, { initial }, [<ParticleCollisions key={0} radius={0.05} bounce={0.6} />, dots])
    await view.sim.step(10)
    const [[light], [heavy]] = triples(await view.sim.read('velocity'))
    expectClose([light + 3 * heavy], [1], 1e-4)
    expectClose([heavy - light], [0.6], 0.1)
    await expectDrawnInPlace(view)
  })

  test('liquid', async () => {
    const position = cells(125, (i) =>
      [i % 5, Math.floor(i / 5) % 5, Math.floor(i / 25)].map((part) => 0.04 * (part - 2)),
    ).flat()
    const view = await draw(host, { initial: { position } }, [
      <Gravity key={0} />,
      <Liquid key={1} depth={0.3} />,
      <Boundary key={2} size={0.2} />,
      dots,
    ])
    await view.sim.step(15)
    expectClose([(await view.sim.centerOfMass()).y], [0], 0.01)
    expectClose((await view.sim.summary('density')).mean, [1], 0.1)
    await expectDrawnInPlace(view)
  })

  test('matter', async () => {
    const position = cells(216, (i) =>
      [i % 6, Math.floor(i / 6) % 6, Math.floor(i / 36)].map((part) => 0.04 * (part - 2.5)),
    ).flat()
    const view = await draw(host, { initial: { position } }, [
      <Gravity key={0} />,
      <Matter key={1} model="sand" stiffness={5e4} where={{ id: { max: 107 } }} />,
      <Matter key={4} model="snow" stiffness={2e4} where={{ id: { max: 143 } }} />,
      <Matter key={5} model="jelly" where={{ id: { max: 179 } }} />,
      <Matter key={2} stiffness={1e5} />,
      <Boundary key={3} size={0.24} />,
      dots,
    ])
    await view.sim.step(12)
    expectClose([(await view.sim.centerOfMass()).y], [0], 0.015)
    await expectDrawnInPlace(view)
  })

  test('links, and a tree among sorted particles', async () => {
    const position = [-0.8, 0.5, 0, 0.8, 0.5, 0, ...scatter(3 * 200, 0.1)]
    const view = await draw(host, { initial: { position } }, [
      <Springs key={0} links={[0, 1]} restLength={1} stiffness={Infinity} substeps={2} />,
      <Pin key={1} ids={[0]} />,
      <NBody key={2} strength={-1e-3} theta={0.7} where={{ id: { min: 2 } }} />,
      <NeighborCount key={3} />,
      <LinkLines key={4} width={0.05} color="#0f0" />,
    ])
    await view.sim.step(10)
    const moved = await view.sim.read('position')
    expectClose(moved.slice(0, 6), [-0.8, 0.5, 0, 0.2, 0.5, 0], 0.01)
    // The same steps over all pairs. The crowd grows by about 0.09 on each side.
    const [crowd, speeds] = [position.slice(6), repeat(200, [0, 0, 0])]
    for (let step = 0; step < 10; step++) {
      for (const [id, others] of neighborsOf(crowd, Infinity).entries())
        for (const { offset, distance } of others)
          offset.forEach(
            (part, axis) => (speeds[3 * id + axis] -= (1e-3 * part) / (distance ** 2 + 0.05 ** 2) ** 1.5 / 60),
          )
      speeds.forEach((speed, i) => (crowd[i] += speed / 60))
    }
    // Its own steps are halves, which fall a twentieth less far.
    expectClose(moved.slice(6), crowd, 0.008)
    expect([-0.3, 0.5].map((x) => spot(view.picture(), x, 0.5)[1])).toEqual([above(200), 0])
  })

  test('a cloth and a rope', async () => {
    const rope = createRef()
    const view = await draw(host, {}, [
      <Cloth key={0} size={1} segments={6} thickness={0.1} substeps={2} color="#f00" />,
      <Collider key={1} shape="sphere" radius={0.2} position-z={-0.1} bounce={0} />,
      <ComputeParticles key={2} ref={rope}>
        <Rope from={[0.8, 0.5, 0]} length={1} segments={4} radius={0.05} substeps={4} color="#0f0" />
      </ComputeParticles>,
    ])
    await Promise.all([view.sim.step(5), rope.current.step(5)])
    expect((await view.sim.read('position'))[3 * 24 + 2]).toBeGreaterThan(0.09)
    expectClose((await rope.current.read('position')).slice(12), [0.8, -0.5, 0], 0.01)
    const picture = view.picture()
    expect([spot(picture, -0.2, 0.3)[0], spot(picture, 0.8)[1], spot(picture, -0.8)[0]]).toEqual([
      above(60),
      above(60),
      0,
    ])
  })

  test('particles that sample a field and add to it', async () => {
    const velocity = ({ particle, field }) => void particle.velocity.assign(field.sample('wind', particle.position))
    const { field } = await simulateField(host, { size: [4, 4, 4], timeStep: 0.5 }, [
      <Behavior key={0} channels={{ soot: 'float', wind: 'vec3' }} start={({ cell }) => void cell.wind.x.assign(2)} />,
      <ComputeParticles key={1} initial={{ position: cells(300, () => [-0.5, 0.5, 0.5]).flat() }}>
        <Behavior velocity={velocity} />
        <Deposit />
      </ComputeParticles>,
    ])
    await field.step(2)
    expectClose(
      await field.read('soot'),
      cells(64, (i) => (i === 41 || i === 42 ? 150 : 0)),
      1e-3,
    )
  })

  test('a module with more attributes than one framebuffer holds', async () => {
    const names = cells(7, (i) => `extra${i}`)
    const force = ({ particle }) => names.forEach((name, i) => particle[name].addAssign(i))
    const children = [
      <Behavior key={0} attributes={Object.fromEntries(names.map((name) => [name, 'vec4']))} force={force} />,
      dots,
    ]
    const view = await draw(host, { count: 2 }, children)
    await view.sim.step()
    await view.update(children, { count: 3 })
    await view.sim.step()
    expect([...(await view.sim.read('extra6'))]).toEqual([...Array(8).fill(12), 6, 6, 6, 6])
    await expectDrawnInPlace(view)
  })

  test('reaction-diffusion', async () => {
    const initial = { u: cells(64, () => 0.3887), v: cells(64, () => 0.2804) }
    const { field, picture } = await simulateField(host, { size: 8, edges: 'wrap', initial }, [
      <ReactionDiffusion key={0} feed={0.05} kill={0.059} />,
      <FieldPlane key={1} color={['black', 'red']} range={[0, 0.2804]} />,
    ])
    await field.step(5)
    expectClose(await field.read('v'), initial.v, 1e-3)
    expectClose(picture().center, [255, 0, 0], 2)
  })

  test('waves', async () => {
    const height = cells(100 * 25, (i) => 0.1 * Math.exp(-((((i % 100) - 49.5) / 5) ** 2)))
    const { field, picture } = await simulateField(host, { size: [100, 25], initial: { height } }, [
      <Waves key={0} speed={2} damping={0} />,
      <Brush key={1} strength={0} />,
      <FieldSurface key={2} color={['black', 'white']} range={[0, 0.05]} gloss={0} />,
    ])
    await field.step(30)
    expectClose(await field.read('height', { start: 74, count: 2 }), 0.0495, 0.002)
    expect([picture().at(150, 100)[0], picture().center[0]]).toEqual([above(150), atMost(40)])
  })

  test.each([[[16, 16]], [[8, 8, 8]]])('smoke in a field of %j', async (size) => {
    const { field, picture } = await simulateField(host, { size, timeStep: 0.05 }, [
      <Smoke key={0} buoyancy={10} viscosity={0.001} iterations={8} />,
      <Nozzle key={1} position-y={-1} radius={1} strength={2} color="red" />,
      <Collider key={2} shape="sphere" position={[1.5, 1.5, 0]} />,
      size.length === 3 && <FieldVolume key={3} samples={16} />,
    ])
    await field.step(15)
    expectFinite(await field.read('velocity'))
    expect(Math.max(...(await field.read('velocity')).filter((_, i) => i % 3 === 1))).toBeGreaterThan(1)
    expect(picture().center).toEqual([above(100), 0, 0])
  })

  test('kernels and primitives', async () => {
    const ref = createRef()
    const { three, picture } = await mount(host, <Swatch ref={ref} />, flatView)
    await ref.current.kernel.dispatch()
    expect([[...(await ref.current.color.read())], picture().center]).toEqual([
      [0, 1, 0],
      [0, 255, 0],
    ])
    const data = Uint32Array.from(scatter(3000, 500), Math.abs)
    const [keys, values] = [data, data].map((each) => new ComputeArray(three.gl, 'uint', each))
    stableSort(keys, values).run()
    prefixScan(values, values, { inclusive: true }).run()
    let sum = 0
    expectClose(
      await values.read(),
      data.toSorted().map((each) => (sum += each)),
      0,
    )
  })

  test('a shape and a drawing written outside', async () => {
    const view = await draw(host, { count: 20 }, [
      <Emitter key={0} shape={diagonal} rate={60} speed={0} />,
      <Markers key={1} />,
    ])
    await view.sim.step(10)
    const points = await readLiving(view.sim, 'position')
    expectClose(
      points.map(([x, y]) => x - y),
      repeat(10, [0]),
      1e-6,
    )
    await expectDrawnInPlace(view)
  })

  test('a live shape, hits and impulses in a plane, then a seek back and a pick', async () => {
    const [model, hits, impulse] = [puppet(), [], new Vector3()]
    const view = await draw(host, { count: 20, dimensions: 2, seekable: true }, [
      <Emitter
        key={0}
        shape={{ mesh: model.root, live: true }}
        bursts={[{ count: 20 }]}
        direction={[0, -1, 0]}
        spread={0}
        speed={3}
      />,
      <Collider
        key={1}
        position-y={-0.5}
        bounce={0}
        onHit={(some) => hits.push(...some)}
        onImpulse={({ linear }) => impulse.add(linear)}
      />,
      <Sprites key={2} size={0.06} fade={0} blending="normal" />,
    ])
    model.root.position.x = 0.5
    model.root.scale.setScalar(0.4)
    await view.sim.seek(17 / 60)
    const early = await view.sim.read('position')
    const waiting = triples(early).filter(([, y]) => y > -0.499).length
    await view.sim.step(20)
    expectClose([hits.length, ...impulse], [waiting, 0, -3 * waiting, 0], 1e-3)
    await view.sim.seek(17 / 60)
    expect([waiting > 3, await view.sim.read('position')]).toEqual([true, early])
    expectClose(
      triples(early).map(([x]) => x),
      0.5,
      0.1,
    )
    const [x, y] = early.slice(3 * hits[0].id)
    expect((await view.sim.pick(new Ray(new Vector3(x, y, 5), new Vector3(0, 0, -1)), { radius: 1e-4 })).id).toBe(
      hits[0].id,
    )
    expect(spot(view.picture(), x, y)).toSatisfy(([red, green]) => red > 200 && green < 20)
  })

  test('presets and the panel', async () => {
    const ref = createRef()
    const preset = {
      version: 1,
      type: 'ComputeParticles',
      props: { count: 20 },
      children: [
        { type: 'Emitter', props: { shape: 'sphere', rate: 60 } },
        { type: 'Sprites', props: { size: 0.06, color: 'white', fade: 0, blending: 'normal' } },
      ],
    }
    const view = await mount(
      host,
      [<Preset key={0} ref={ref} preset={preset} />, <ComputePanel key={1} gizmos={false} />],
      flatView,
    )
    await ref.current.step(10)
    expect([(await ref.current.stats()).alive, exportPreset(ref.current)]).toEqual([10, preset])
    expect(getComputedStyle(view.element.querySelector('.rc-panel')).position).toBe('absolute')
    await expectDrawnInPlace({ ...view, sim: ref.current })
  })

  test('the page goes on painting after an unmount with frames in flight', async () => {
    const ref = createRef()
    const view = await mount(host, <ComputeParticles ref={ref} count={20_000} />, { frameloop: 'always' })
    await expect.poll(() => ref.current.time, { timeout: 60_000 }).toBeGreaterThan(0.1)
    expect(view.picture().lit(8).length).toBeGreaterThan(500)
    view.root.render(null)
    let frames = 0
    const count = () => ++frames < 20 && requestAnimationFrame(count)
    count()
    await expect.poll(() => frames).toBe(20)
  })
})
