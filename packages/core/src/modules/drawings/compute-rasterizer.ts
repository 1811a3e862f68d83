import { Discard, float, Fn, If, uint, uniform, varying, vec2, vec4, vertexIndex } from 'three/tsl'
import { Matrix4, PerspectiveCamera } from 'three/webgpu'
import type { Camera, Scene } from 'three/webgpu'
import type { Workgroups } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { lendCamera } from '../../gpu/three-compat/lend-camera.js'
import type { Appearance } from '../../module/definition.js'
import { appearanceFor, styleParticle } from '../../particles/appearance.js'
import type { Easel } from '../../render/easel.js'
import { ParticleMesh } from '../../render/particle-mesh.js'
import { viewportOf } from '../../render/renderer-state.js'
import { SceneDepth } from '../../render/scene-depth.js'
import { ScreenProjection } from '../../render/screen-projection.js'
import { AccumulationBuffer } from './accumulation-buffer.js'
import type { Splat } from './accumulation-buffer.js'
import { asColor, lightOf } from './light-points.js'
import type { LightPoint } from './light-points.js'

/** Points of light added up by a kernel, which is many times faster than rasterizing them, and drawn as one triangle. */
export class ComputeRasterizer extends ParticleMesh {
  readonly #easel: Easel
  readonly #sequence: KernelList
  readonly #depth: SceneDepth
  readonly #toView = uniform(new Matrix4())
  readonly #projection = uniform(new Matrix4())
  #sums!: AccumulationBuffer
  #camera: Camera = new PerspectiveCamera()

  constructor(easel: Easel, workgroups: Workgroups, pointOf: (appearance: Appearance) => LightPoint) {
    super(3)
    const { renderer, program, globals, module } = easel
    const { plan, storage, backend } = program
    this.#easel = easel
    this.#depth = SceneDepth.for(renderer, this)
    this.#sequence = new KernelList(backend, (sequence) => {
      this.#sums = new AccumulationBuffer(sequence, workgroups)
      sequence.add(this.#sums.createClear())
      sequence.add(
        this.#sums.createAdd(plan.count, (index, splat) => {
          lendCamera(this, () => this.#camera)
          const look = styleParticle(plan, globals, index, (slot) => storage.load(slot, index))
          If(look.alive, () => this.#project(pointOf(appearanceFor(module, look)), splat))
        }),
      )
    })

    const corner = vec2(float(vertexIndex.bitAnd(uint(1))), float(vertexIndex.shiftRight(uint(1)))).mul(2)
    Object.assign(this.particleMaterial, {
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

  #project(point: LightPoint, splat: Splat): void {
    const { size } = this.#sums
    const screen = new ScreenProjection(point.position, this.#toView, this.#projection, size.y)
    const { clip, view } = screen
    const place = clip.xy.div(clip.w).mul(0.5).add(0.5).mul(size).sub(0.5).toVar()
    const fromMiddle = place.add(0.5).sub(size.mul(0.5)).abs().sub(size.mul(0.5)).toVar()
    const isInView = clip.z
      .greaterThanEqual(0)
      .and(clip.z.lessThan(clip.w))
      .and(fromMiddle.x.max(fromMiddle.y).lessThan(0.5))
    If(point.alive.and(isInView), () => {
      const light = lightOf(point, screen, this.particleMaterial.fogUniforms)
      const first = place.floor().toVar()
      splat(first, (x, y) => {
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
