import {
  cameraWorldMatrix,
  diffuseColor,
  float,
  Fn,
  If,
  materialEnvIntensity,
  mix,
  normalWorld,
  overrideNodes,
  positionView,
  positionViewDirection,
  positionWorld,
  reflect,
  refract,
  select,
  smoothstep,
  specularColor,
  specularColorBlended,
  specularF90,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { DoubleSide, MeshStandardNodeMaterial, type Node, type NodeBuilder } from 'three/webgpu'
import {
  fragmentDepthAt,
  type SceneColor,
  type ScreenImage,
  screenPointOf,
  typed,
  viewPositionAt,
} from '../../../authoring.js'
import { screenTriangle } from './screen-triangle.js'
import { skyIrradiance, skyRadiance } from './studio-sky.js'
import { surfacePointAt } from './surface-point.js'

export interface SurfaceInputs {
  readonly surface: ScreenImage
  readonly thickness: ScreenImage
  readonly scene: SceneColor
  /** Of a particle, in view space. */
  readonly radius: Node<'float'>
  readonly ior: Node<'float'>
  readonly roughness: Node<'float'>
  readonly metalness: Node<'float'>
  absorptionOf(color: Node<'vec3'>): Node<'vec3'>
}

/** Liquid that is less than `depth` radii deep holds less foam, so a drop stays clear. */
const FOAM = { albedo: 0.85, roughness: 0.6, depth: 4 }
const BLUR_TAPS = 8

const brightest = ({ x, y, z }: Node<'vec3'>): Node<'float'> => x.max(y).max(z)

/** Shades the smoothed surface in one triangle. three lights and fogs it as a mesh, since it is told each pixel's position. */
export class SurfaceMaterial extends MeshStandardNodeMaterial {
  readonly #inputs: SurfaceInputs
  readonly #point: Node<'vec2'>
  readonly #normal: Node<'vec3'>
  readonly #coverage: Node<'float'>
  /** The length of the view's way through the liquid, and the part of the light that gets through. */
  readonly #path: Node<'float'>
  readonly #transmittance: Node<'vec3'>
  readonly #baseReflectance: Node<'float'>

  constructor(inputs: SurfaceInputs) {
    super({ transparent: true, side: DoubleSide, forceSinglePass: true, allowOverride: false })
    const { surface, thickness, radius, ior, roughness, metalness } = inputs
    const { vertexNode, point } = screenTriangle()
    const { position, normal, foam, coverage } = surfacePointAt(surface, point, radius)
    const toEye = viewPositionAt(point, float(0))
      .sub(viewPositionAt(point, float(1)))
      .normalize()
      .toVar()

    const sums = thickness.sample(point).toVar()
    const color = sums.rgb.div(sums.a.max(1e-5)).toVar()
    const path = sums.a.mul(radius).div(toEye.z).toVar()
    const passed = inputs.absorptionOf(color).mul(path).negate().exp().toVar()
    const white = smoothstep(0.2, 1.2, foam)
      .mul(smoothstep(-1, FOAM.depth, sums.a))
      .toVar()
    const metal = metalness.mul(white.oneMinus()).toVar()
    // What even the clearest channel loses is taken to be scattered.
    const body = color.mul(mix(brightest(passed).oneMinus(), 1, metalness))

    this.#inputs = inputs
    this.#point = point
    this.#normal = normal
    this.#coverage = coverage
    this.#path = path
    this.#transmittance = passed.mul(white.oneMinus()).mul(metalness.oneMinus())
    this.#baseReflectance = ior.sub(1).div(ior.add(1)).pow2().toVar()
    this.vertexNode = vertexNode
    this.contextNode = overrideNodes([
      [positionView, position],
      [positionViewDirection, toEye],
      [positionWorld, cameraWorldMatrix.mul(vec4(position, 1)).xyz],
    ])
    this.maskNode = coverage.greaterThan(0)
    this.depthNode = fragmentDepthAt(position)
    this.normalNode = normal
    this.colorNode = mix(body, vec3(FOAM.albedo), white)
    this.roughnessNode = mix(roughness, FOAM.roughness, white)
    this.metalnessNode = metal
  }

  /** There is no position attribute to set up. */
  override setupPosition(): Node<'vec3'> {
    return vec3(0)
  }

  override setupDiffuseColor(builder: NodeBuilder): void {
    super.setupDiffuseColor(builder)
    // three takes the classic renderer's canvas to have no depth.
    if ('isWebGLRenderer' in builder.renderer && !builder.renderer.getRenderTarget()) this.setupDepth(builder)
  }

  override setupSpecular(): void {
    specularColor.assign(vec3(this.#baseReflectance))
    specularColorBlended.assign(mix(specularColor, diffuseColor.rgb, typed<'float'>(this.metalnessNode!)))
    specularF90.assign(1)
  }

  override setupLighting(builder: NodeBuilder): Node<'vec3'> {
    const grazing = this.#normal.dot(positionViewDirection).clamp().oneMinus().pow(5).toVar()
    const reflectance = mix(this.#baseReflectance, 1, grazing).toVar()
    const light = typed<'vec3'>(super.setupLighting(builder)).toVar()
    if (!this.setupEnvironment(builder)) {
      const mirrored = reflect(positionViewDirection.negate(), this.#normal)
        .transformDirection(cameraWorldMatrix)
        .toVar()
      const specular = skyRadiance(mirrored, typed(this.roughnessNode!)).mul(
        mix(specularColorBlended, vec3(1), grazing),
      )
      const matte = diffuseColor.rgb.mul(typed<'float'>(this.metalnessNode!).oneMinus()).mul(reflectance.oneMinus())
      light.addAssign(specular.add(skyIrradiance(normalWorld).mul(matte)).mul(materialEnvIntensity))
    }
    const [behind, through] = [this.#refracted().toVar(), this.#transmittance.mul(reflectance.oneMinus()).toVar()]
    light.addAssign(behind.rgb.mul(through))
    // On a clear canvas, the page shows through what the scene leaves empty.
    const opacity = through
      .dot(vec3(1 / 3))
      .mul(behind.a.oneMinus())
      .oneMinus()
      .max(brightest(light))
      .clamp(1e-3, 1)
      .toVar()
    diffuseColor.a.assign(opacity.mul(this.#coverage))
    return light.div(opacity)
  }

  /** The scene where the bent ray leaves the liquid. */
  #refracted(): Node<'vec4'> {
    const { scene, ior, roughness, surface } = this.#inputs
    return Fn(() => {
      // What is in front of the surface cannot be seen through it.
      const colorAt = (point: Node<'vec2'>): Node<'vec4'> =>
        scene.colorAt(select(scene.at(point).greaterThan(positionView.z.negate()), point, this.#point).toVar())
      const ray = refract(positionViewDirection.negate(), this.#normal, ior.reciprocal())
      const exit = positionView.add(ray.mul(this.#path)).toVar()
      const middle = screenPointOf(exit).toVar()
      const sum = colorAt(middle).toVar()
      const blur = screenPointOf(exit.add(vec3(1, 1, 0).mul(this.#path).mul(roughness.pow2())))
        .sub(middle)
        .toVar()
      If(blur.y.abs().mul(surface.size.y).greaterThan(1), () => {
        // A golden-angle spiral.
        for (let i = 1; i < BLUR_TAPS; i++) {
          const tap = vec2(Math.cos(2.4 * i), Math.sin(2.4 * i)).mul(Math.sqrt(i / BLUR_TAPS))
          sum.addAssign(colorAt(middle.add(blur.mul(tap)).toVar()))
        }
        sum.divAssign(BLUR_TAPS)
      })
      return sum
    })()
  }
}
