// What three does for a mesh, it does for each drawing beside it.
import {
  ArrayCamera,
  Box3,
  Color,
  DepthTexture,
  Fog,
  FogExp2,
  Group,
  HalfFloatType,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Plane,
  PlaneGeometry,
  Raycaster,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderTarget,
} from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { color, emissive, fog, mrt, output, pass, positionWorld, reflector, vec4 } from 'three/tsl'
import { ClippingGroup, MeshBasicNodeMaterial, QuadMesh, RenderPipeline } from 'three/webgpu'
import { expect, onTestFinished, test } from 'vitest'
import { forgive } from '../harness/console.js'
import { classic, onEveryHost } from '../harness/hosts.jsx'
import { ALL, CAMERA, lineUp, withRenderer } from '../harness/lineup.jsx'
import { expectClose } from '../harness/numbers.js'
import { pictureOf } from '../harness/picture.js'

const wallAt = (z, props) => {
  const wall = new Mesh(new PlaneGeometry(9, 9), new MeshBasicMaterial({ color: 'navy', ...props }))
  wall.position.z = z
  return wall
}
const without = (...names) => ALL.filter((name) => !names.includes(name))
const COVERING = ['mesh', 'covering', 'meshes', 'plane', 'liquid', 'volume']

onEveryHost((host) => {
  test.each([{ logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }, { stencil: true, antialias: false }])(
    'with %j, a wall hides all that is behind it and nothing in front',
    async (parameters) => {
      // three would leave the camera that all of its renderers share for full-screen passes reversed.
      onTestFinished(() => Object.assign(new QuadMesh().camera, { _reversedDepth: false }).updateProjectionMatrix())
      const wall = wallAt(-0.2)
      const { seen } = await lineUp(host, {
        ...(await withRenderer(host, parameters)),
        wrap: (all) => [all, <primitive key="wall" object={wall} />],
      })
      expect(seen()).toEqual(ALL)
      wall.position.z = 0.2
      expect(seen()).toEqual([])
    },
  )

  test('clipping planes cut them, and two eyes each see their own picture', async () => {
    const planes = []
    const group = host === classic ? new Group() : Object.assign(new ClippingGroup(), { clippingPlanes: planes })
    const view = await lineUp(host, { wrap: (all) => <primitive object={group}>{all}</primitive> })
    const { gl, scene } = view.three
    if (host === classic) gl.clippingPlanes = planes
    const wall = wallAt(-0.2)
    scene.add(wall)
    planes.push(new Plane(new Vector3(0, -1, 0), 0.5))
    expect(view.seen()).toEqual(ALL)
    planes[0].constant = 0.1
    expect(view.seen()).toEqual([])
    planes[0].set(new Vector3(1, 0, 0), 0)
    expect(view.seen()).toEqual(ALL.slice(5))
    planes.pop()
    expect(view.seen()).toEqual(ALL)

    const eyes = [5, -5].map((z, i) => {
      const eye = Object.assign(new PerspectiveCamera(2 * CAMERA.fov, 0.5, 0.5, 50), {
        viewport: new Vector4(100 * i, 0, 100, 200),
      })
      eye.position.set(0, i * 0.4, z)
      eye.lookAt(0, i * 0.4, 0)
      eye.updateMatrixWorld()
      return eye
    })
    const camera = new ArrayCamera(eyes)
    wall.material.side = 2
    const seenByEach = () => {
      gl.render(scene, camera)
      const picture = pictureOf(gl.domElement)
      return eyes.map((eye, i) => view.seen({ picture, camera: eye, left: 100 * i, width: 100 }))
    }
    expect(seenByEach()).toEqual([ALL, []])
    wall.position.z = 0.2
    expect(seenByEach()).toEqual([[], ALL])
  })

  test('a floor mirror shows them, and so does the camera, whichever is drawn first', async () => {
    const view = await lineUp(host, { camera: { ...CAMERA, position: [0, 1, 5] } })
    const { scene } = view.three
    const geometry = new PlaneGeometry(9, 9)
    const reflection = reflector()
    const mirror =
      host === classic
        ? new Reflector(geometry, { textureWidth: 200, textureHeight: 200, multisample: 0 })
        : new Mesh(geometry, new MeshBasicNodeMaterial({ colorNode: reflection })).add(reflection.target)
    scene.add(mirror.rotateX(-Math.PI / 2), wallAt(-0.5))
    const both = () => [view.seen(), view.seen({ move: (point) => point.setY(-point.y) })]
    expect(both()).toEqual([ALL, ALL])

    // Drawn last, it adds its picture to what is there.
    Object.assign(mirror.material, { transparent: true, blending: 2, depthWrite: false, needsUpdate: true })
    mirror.renderOrder = 1
    expect(both()).toEqual([ALL, ALL])
    mirror.dispose?.()
  })

  test('fog gives what covers the color of the mesh, and only dims added light', async () => {
    const view = await lineUp(host, { names: without('own'), flat: false })
    const { scene } = view.three
    const expectFogged = () => {
      const colors = view.colors()
      for (const name of COVERING.slice(0, -2)) expectClose(colors[name], colors.mesh, 6)
      return colors
    }
    scene.fog = new Fog('lime', 0, 10)
    expect(expectFogged().mesh[1]).toBeGreaterThan(100)
    const expectLost = () => {
      const colors = expectFogged()
      expectClose(colors.liquid, colors.mesh, 6)
      for (const name of without('own', ...COVERING)) expect([name, colors[name]]).toEqual([name, [0, 0, 0]])
    }
    scene.fog = new FogExp2('lime', 9)
    expectLost()
    if (host === classic) return
    Object.assign(scene, { fog: null, fogNode: fog(color('lime'), positionWorld.y.greaterThan(0.1).toFloat()) })
    expectLost()
    scene.fogNode = fog(color('lime'), positionWorld.y.greaterThan(0.6).toFloat())
    expect(view.seen()).toEqual(without('own'))
  })

  test('they show through glass, give light to an emissive output, and share one depth', async () => {
    const view = await lineUp(host, {
      wrap: (all) => [
        all,
        <ambientLight key="light" intensity={0.01} />,
        <mesh key="glass" position={[0, 0, -0.2]}>
          <boxGeometry args={[3, 3, 1]} />
          <meshPhysicalMaterial transmission={1} roughness={0} ior={1} thickness={0} />
        </mesh>,
      ],
    })
    const { gl, scene, camera } = view.three
    expect(view.seen()).toEqual(ALL)
    scene.children.at(-1).visible = false

    const wall = wallAt(-0.5)
    let draws = 0
    wall.onBeforeRender = () => draws++
    scene.add(wall)
    const target = new WebGLRenderTarget(200, 200, { depthTexture: new DepthTexture(200, 200), type: HalfFloatType })
    const drawsInto = (each) => {
      draws = 0
      gl.setRenderTarget(each)
      gl.render(scene, camera)
      gl.setRenderTarget(null)
      return draws
    }
    // The canvas of the classic renderer, and <Glow>'s kernel, need a depth of their own.
    const isWebGPU = host.backend === 'webgpu'
    expect([drawsInto(null), drawsInto(target)]).toEqual([isWebGPU || host === classic ? 2 : 1, isWebGPU ? 2 : 1])
    target.dispose()
    if (host === classic) return

    const scenePass = pass(scene, camera).setMRT(mrt({ output, emissive }))
    const pipeline = new RenderPipeline(gl, vec4(scenePass.getTextureNode('emissive').rgb, 1))
    const glowing = () => (pipeline.render(), view.seen({ picture: pictureOf(gl.domElement) }))
    expect(glowing()).toEqual(without(...COVERING))
    await new Promise(requestAnimationFrame)
    for (const [i, value] of [0, 1].entries()) view.sims[i].store.getState().modules[0].module.set({ emissive: value })
    expect(glowing()).toEqual(without('mesh', 'sprite', 'meshes', 'liquid', 'plane', 'volume'))
    for (const each of [pipeline, scenePass]) each.dispose()
    // three says so of any pass with several outputs.
    forgive(/blending configuration is not fully supported in compatibility mode/)
  })

  test("an override material draws meshes in place, and three's tools find nothing where no particle is", async () => {
    const view = await lineUp(host, { names: ['mesh', 'sprite', 'glow', 'trail', 'meshes'] })
    const { scene, camera } = view.three
    scene.overrideMaterial = new MeshBasicMaterial({ color: new Color(1, 0, 1) })
    const picture = view.picture()
    expect(view.colors({ picture })).toMatchObject({ mesh: [255, 0, 255], meshes: [255, 0, 255] })
    expect(picture.bounds().height).toBeLessThan(30)
    scene.overrideMaterial = null

    const plain = new Box3().setFromObject(scene.children[0])
    expect(new Box3().setFromObject(scene)).toEqual(plain)
    expect(new Box3().setFromObject(scene.clone())).toEqual(plain)
    expect(scene.toJSON().geometries.length).toBe(1)
    const raycaster = new Raycaster()
    raycaster.setFromCamera(new Vector2(0.25, 0.3), camera)
    expect(raycaster.intersectObject(scene)).toEqual([])
  })
})
