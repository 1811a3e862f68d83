import { Discard, float, Fn, If, uint, varying, vec2, vec3, vec4, vertexIndex } from 'three/tsl'
import { type Camera, Matrix4, type Node, type Object3D, type Scene } from 'three/webgpu'
import {
  arraysOf,
  clippingGroupsOf,
  type DrawContext,
  type DrawingCompute,
  inputUniform,
  type Kernel,
  ParticleMesh,
  type SceneDepth,
  sceneDepthOf,
  ScreenProjection,
  viewportOf,
} from '../../authoring.js'
import { AccumulationBuffer, type Splat } from './accumulation-buffer.js'
import { asColor, lightOf, type LightPoint } from './light-points.js'

/** Points of light added up by a kernel, which is many times faster than rasterizing them, and drawn as one triangle. */
export class ComputeRasterizer {
  readonly #mesh: ParticleMesh
  readonly #context: Pick<DrawContext, 'capacity' | 'render'>
  readonly #kernels: readonly Kernel[]
  readonly #depth: SceneDepth
  readonly #toView = inputUniform(new Matrix4())
  readonly #projection = inputUniform(new Matrix4())
  readonly #sums: AccumulationBuffer

  /** The mesh can already draw the points as triangles. */
  constructor(
    mesh: ParticleMesh,
    context: Pick<DrawContext, 'capacity' | 'render'>,
    pointAt: (index: Node<'uint'>) => LightPoint,
  ) {
    const { capacity, render } = context
    this.#mesh = mesh
    this.#context = context
    this.#depth = sceneDepthOf(render, { forKernels: true, isNeeded: (scene, camera) => this.#serves(scene, camera) })
    const { createArray, workgroups } = arraysOf(context)
    this.#sums = new AccumulationBuffer(createArray, workgroups!)
    const add = this.#sums.createAdd(capacity, (index, splat) => this.#project(pointAt(index), splat))
    this.#kernels = [this.#sums.createClear(), add]
    render.onDispose(() => [...this.#kernels, this.#sums].forEach((each) => each.dispose()))
  }

  /** Takes over each draw that it can. three builds a shader for each kind of scene, camera and clipping. */
  attach(run: DrawingCompute['run']): void {
    const [mesh, { capacity, render }] = [this.#mesh, this.#context]
    const { particleMaterial: own, geometry } = mesh
    const corner = vec2(float(vertexIndex.bitAnd(uint(1))), float(vertexIndex.shiftRight(uint(1)))).mul(2)
    const summed = {
      viewPositionNode: vec3(0),
      vertexNode: vec4(corner.mul(2).sub(1), 0, 1),
      colorNode: Fn(() => {
        const light = this.#sums.at(varying(corner))
        // Outputs that do not blend, such as the normals of a post-processing pass, would be wiped.
        Discard(light.x.add(light.y).add(light.z).equal(0))
        return asColor(light)
      })(),
    }
    const [setup, beforeRender] = [own.setup.bind(own), mesh.onBeforeRender.bind(mesh)]
    own.setup = (builder) => {
      const { viewPositionNode, vertexNode, colorNode } = own
      if (this.#serves(builder.scene, builder.camera!, builder.object)) Object.assign(own, summed)
      setup(builder)
      Object.assign(own, { viewPositionNode, vertexNode, colorNode })
    }
    mesh.onBeforeRender = (renderer, scene, camera, shape, material) => {
      beforeRender(renderer, scene, camera, shape, material)
      material.depthTest = !this.#serves(scene, camera)
      geometry.setDrawRange(0, material.depthTest ? 3 * capacity.value : 3)
    }
    render.beforeDraw((scene, camera) => {
      if (!this.#serves(scene, camera)) return
      this.#sums.fit(viewportOf(render.renderer))
      this.#toView.value.multiplyMatrices(camera.matrixWorldInverse, mesh.matrixWorld)
      this.#projection.value.copy(camera.projectionMatrix)
      run(this.#kernels)
    })
  }

  /** A kernel knows nothing of clipping, of a fog that is made of nodes, or of an array of cameras. */
  #serves(scene: Scene | null, camera: Camera, object: Object3D = this.#mesh): boolean {
    return !scene?.fogNode && !('isArrayCamera' in camera) && clippingGroupsOf(object).length === 0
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
      const light = lightOf(point, screen, this.#mesh.particleMaterial)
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
