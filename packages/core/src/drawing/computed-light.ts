import { Discard, float, Fn, If, uint, uniform, varying, vec2, vec4, vertexIndex } from 'three/tsl'
import { Matrix4, PerspectiveCamera } from 'three/webgpu'
import type { Camera, NodeBuilder, NodeFrame, Scene } from 'three/webgpu'
import type { Workgroups } from '../backends/backend.js'
import type { Appearance } from '../module/definition.js'
import { appearanceFor, lookOf } from '../particles/appearance.js'
import { Sequence } from '../primitives/sequence.js'
import { viewportOf } from './aside.js'
import type { Easel } from './easel.js'
import { Lens } from './lens.js'
import { asColor, lightOf } from './light-points.js'
import type { LightPoint } from './light-points.js'
import { LightSums } from './light-sums.js'
import type { Shine } from './light-sums.js'
import { ParticleMesh } from './particle-mesh.js'
import { SceneDepth } from './scene-depth.js'

/** Points of light added up by a kernel, which is many times faster than rasterizing them, and drawn as one triangle. */
export class ComputedLight extends ParticleMesh {
  readonly #easel: Easel
  readonly #sequence: Sequence
  readonly #depth: SceneDepth
  readonly #toView = uniform(new Matrix4())
  readonly #projection = uniform(new Matrix4())
  #sums!: LightSums
  #camera: Camera = new PerspectiveCamera()

  constructor(easel: Easel, workgroups: Workgroups, pointOf: (appearance: Appearance) => LightPoint) {
    super(3)
    const { renderer, program, shared, module } = easel
    const { blueprint, storage, backend } = program
    this.#easel = easel
    this.#depth = SceneDepth.for(renderer, this)
    this.#sequence = new Sequence(backend, (sequence) => {
      this.#sums = new LightSums(sequence, workgroups)
      sequence.add(this.#sums.createClear())
      sequence.add(
        this.#sums.createAdd(blueprint.count, (index, shine) => {
          this.#lendCamera()
          const look = lookOf(blueprint, shared, index, (slot) => storage.load(slot, index))
          If(look.alive, () => this.#project(pointOf(appearanceFor(module, look)), shine))
        }),
      )
    })

    const corner = vec2(float(vertexIndex.bitAnd(uint(1))), float(vertexIndex.shiftRight(uint(1)))).mul(2)
    Object.assign(this.shading, {
      depthTest: false,
      vertexNode: vec4(corner.mul(2).sub(1), 0, 1),
      colorNode: Fn(() => {
        const light = this.#sums.at(varying(corner))
        // Outputs that do not blend, such as the normals of a post-processing pass, would be wiped.
        Discard(light.x.add(light.y).add(light.z).equal(0))
        return asColor(light)
      })(),
    })
    this.prepare = (scene, camera) => this.#run(scene, camera)
  }

  override dispose(): void {
    super.dispose()
    this.#sequence.dispose()
    this.#depth.release(this)
  }

  #run(scene: Scene, camera: Camera): void {
    this.#sums.fit(viewportOf(this.#easel.renderer))
    this.#toView.value.multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld)
    this.#projection.value.copy(camera.projectionMatrix)
    this.#camera = camera
    this.#depth.capture(this, scene, camera)
    this.#sequence.run()
  }

  /** A `look` stage may use the camera's and the model's nodes, which three gives no values in a kernel. */
  #lendCamera(): void {
    const lend = (frame: NodeFrame): void => void Object.assign(frame, { camera: this.#camera, object: this })
    const withCamera = Fn((builder: NodeBuilder) => {
      builder.camera = this.#camera
      return uniform(0).onObjectUpdate(lend)
    })
    withCamera().toVar()
  }

  #project(point: LightPoint, shine: Shine): void {
    const { size } = this.#sums
    const lens = new Lens(point.position, this.#toView, this.#projection, size.y)
    const { clip, view } = lens
    const place = clip.xy.div(clip.w).mul(0.5).add(0.5).mul(size).sub(0.5).toVar()
    const fromMiddle = place.add(0.5).sub(size.mul(0.5)).abs().sub(size.mul(0.5)).toVar()
    const isInView = clip.z
      .greaterThanEqual(0)
      .and(clip.z.lessThan(clip.w))
      .and(fromMiddle.x.max(fromMiddle.y).lessThan(0.5))
    If(point.alive.and(isInView), () => {
      const light = lightOf(point, lens, this.shading.haze)
      const first = place.floor().toVar()
      shine(first, (x, y) => {
        const pixel = first.add(vec2(x, y)).toVar()
        const nearness = pixel.sub(place).abs().oneMinus().toVar()
        const isOnScreen = pixel
          .sub(pixel.clamp(vec2(0), size.sub(1)))
          .abs()
          .dot(vec2(1))
          .equal(0)
        const isSeen = this.#depth.at(pixel.add(0.5).div(size).mul(2).sub(1)).greaterThanEqual(view.z.negate())
        return light.mul(nearness.x.mul(nearness.y).mul(float(isOnScreen.and(isSeen))))
      })
    })
  }
}
