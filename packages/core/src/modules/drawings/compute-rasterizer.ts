import { Discard, float, Fn, If, uint, varying, vec2, vec4, vertexIndex } from 'three/tsl'
import { Matrix4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { arraysOf, inputUniform, ParticleMesh, sceneDepthOf, ScreenProjection, viewportOf } from '../../authoring.js'
import type { DrawContext, DrawingCompute, Kernel, SceneDepth } from '../../authoring.js'
import { AccumulationBuffer } from './accumulation-buffer.js'
import type { Splat } from './accumulation-buffer.js'
import { asColor, lightOf } from './light-points.js'
import type { LightPoint } from './light-points.js'

/** Points of light added up by a kernel, which is many times faster than rasterizing them, and drawn as one triangle. */
export class ComputeRasterizer extends ParticleMesh {
  readonly #kernels: readonly Kernel[]
  readonly #depth: SceneDepth
  readonly #toView = inputUniform(new Matrix4())
  readonly #projection = inputUniform(new Matrix4())
  readonly #sums: AccumulationBuffer

  constructor(
    context: Pick<DrawContext, 'capacity' | 'render'>,
    run: DrawingCompute['run'],
    pointAt: (index: Node<'uint'>) => LightPoint,
  ) {
    super(3)
    const { capacity, render } = context
    this.#depth = sceneDepthOf(render)
    const { createArray, workgroups } = arraysOf(context)
    this.#sums = new AccumulationBuffer(createArray, workgroups!)
    const add = this.#sums.createAdd(capacity, (index, splat) => this.#project(pointAt(index), splat))
    this.#kernels = [this.#sums.createClear(), add]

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
    render.onDispose(() => [...this.#kernels, this.#sums].forEach((each) => each.dispose()))
    render.beforeDraw((_scene, camera) => {
      this.#sums.fit(viewportOf(render.renderer))
      this.#toView.value.multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld)
      this.#projection.value.copy(camera.projectionMatrix)

      run(this.#kernels)
    })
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
      const light = lightOf(point, screen, this.particleMaterial)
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
