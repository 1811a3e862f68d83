import {
  Color3,
  Color4,
  FreeCamera,
  HemisphericLight,
  MeshBuilder,
  RawTexture,
  Scene,
  StandardMaterial,
  Texture,
  Vector3,
  WebGPUEngine,
} from '@babylonjs/core'
import { BACKGROUND, BALLS, CAMERA, checkers, type Drawn, poolOf, SCREEN } from './pool.js'

/** Babylon's `FluidRenderer`, with its defaults but for the look. `isHalved` gives its maps the size that ours have. */
export async function babylonFluid(canvas: HTMLCanvasElement, count: number, isHalved: boolean): Promise<Drawn> {
  const engine = new WebGPUEngine(canvas, { antialias: false, setMaximumLimits: true, enableAllFeatures: true })
  await engine.initAsync()
  engine.setSize(SCREEN.width, SCREEN.height)
  const scene = new Scene(engine)
  scene.clearColor = new Color4(...BACKGROUND, 1)
  // Its space is left-handed.
  const mirrored = ([x, y, z]: readonly number[]): Vector3 => new Vector3(x, y, -z!)
  const camera = Object.assign(new FreeCamera('camera', mirrored(CAMERA.position), scene), {
    fov: CAMERA.fov,
    minZ: 0.1,
    maxZ: 100,
  })
  camera.setTarget(mirrored(CAMERA.target))
  new HemisphericLight('sky', Vector3.Up()).specular = Color3.Black()
  const diffuseTexture = RawTexture.CreateRGBATexture(
    checkers(),
    32,
    32,
    scene,
    false,
    false,
    Texture.NEAREST_SAMPLINGMODE,
  )
  MeshBuilder.CreateGround('floor', { width: 10, height: 10 }).material = Object.assign(new StandardMaterial('tiles'), {
    diffuseTexture,
    specularColor: Color3.Black(),
  })
  const material = Object.assign(new StandardMaterial('orange'), { diffuseColor: Color3.FromHexString('#ff8a4d') })
  for (const place of BALLS)
    Object.assign(MeshBuilder.CreateSphere('ball', { diameter: 0.8 }), { position: mirrored(place), material })

  const { position, radius } = poolOf(count)
  const flipped = position.map((part, at) => (at % 3 === 2 ? -part : part))
  const { object, targetRenderer } = scene
    .enableFluidRenderer()!
    .addCustomParticles({ position: flipped }, count, false, undefined, camera)
  Object.assign(object, { particleSize: 4 * radius, particleThicknessAlpha: radius })
  Object.assign(targetRenderer, { fluidColor: new Color3(0.25, 0.7, 0.88), density: 1 })
  if (isHalved) Object.assign(targetRenderer, { depthMapSize: SCREEN.width / 2, thicknessMapSize: SCREEN.width / 2 })
  await scene.whenReadyAsync()
  return {
    device: Reflect.get(engine, '_device') as GPUDevice,
    draw() {
      engine.beginFrame()
      scene.render()
      engine.endFrame()
    },
  }
}
