// Points of light. Each shares its light among the four pixels around it, by how near it is to each.
import {
  atomicAdd,
  atomicOr,
  Discard,
  float,
  Fn,
  If,
  uint,
  uniform,
  uvec3,
  varying,
  varyingProperty,
  vec2,
  vec3,
  vec4,
  vertexIndex,
} from 'three/tsl'
import { Matrix4, PerspectiveCamera, Vector2 } from 'three/webgpu'
import type { Camera, Node, NodeBuilder, NodeFrame, Scene } from 'three/webgpu'
import type { DeviceArray, Workgroups } from '../backends/backend.js'
import type { Appearance } from '../module/definition.js'
import { appearanceFor, lookOf } from '../particles/appearance.js'
import { Sequence } from '../primitives/sequence.js'
import { groupSize } from '../primitives/workgroup.js'
import { convert, typed, While } from '../shading/dynamic.js'
import { scramble, unitFloat } from '../shading/hash.js'
import { viewportOf } from './aside.js'
import type { Easel } from './easel.js'
import type { Haze } from './haze.js'
import { Lens } from './lens.js'
import { aroundDisc, ParticleMesh } from './particle-mesh.js'
import { SceneDepth } from './scene-depth.js'

export interface LightPoint {
  readonly position: Node<'vec3'>
  /** It gives off the light of a disc of this diameter and color. */
  readonly diameter: Node<'float'>
  readonly color: Node<'vec4'>
  readonly alive: Node<'bool'>
}

/** Sums are kept in 32 bits, this many of them for fractions. A pixel that is full is still a finite half float. */
const FRACTION_BITS = 18
const BRIGHTEST = 2 ** (32 - FRACTION_BITS)
/** What one point may bring. Near the camera its light would grow without end. */
const BRIGHTEST_POINT = 16
/** Red, green, blue, and a bit for each that says that it has overflowed. */
const WORDS = 4
const CLEARING_GROUPS = 1024

function lightOf({ diameter, color }: LightPoint, lens: Lens, haze: Haze): Node<'vec3'> {
  const amount = lens
    .radiusOf(diameter)
    .pow2()
    .mul(Math.PI)
    .mul(color.a.clamp())
    .mul(haze.clarity(lens.view.z.negate()))
  const light = color.rgb.mul(amount).toVar()
  return light.div(peakOf(light).div(BRIGHTEST_POINT).max(1)).toVar()
}

const peakOf = ({ x, y, z }: Node<'vec3'>): Node<'float'> => x.max(y).max(z)

/** Light as a color and an opacity, so that it shows on a transparent canvas. */
function asColor(light: Node<'vec3'>): Node<'vec4'> {
  const opacity = peakOf(light).min(1).toVar()
  return vec4(light.div(opacity.max(1e-12)), opacity)
}

/** Drawn as triangles. */
export function rasterizedLight(count: number, pointAt: (index: Node<'uint'>) => LightPoint): ParticleMesh {
  const mesh = new ParticleMesh(count * 3)
  const [light, offset] = [varyingProperty('vec3', 'vLight'), varyingProperty('vec2', 'vLightOffset')]
  mesh.material.placeNode = Fn(() => {
    const index = vertexIndex.div(uint(3)).toVar()
    const point = pointAt(index)
    const lens = new Lens(point.position)
    const corner = aroundDisc(vertexIndex.mod(uint(3)))
      .mul(float(point.alive).mul(1.5))
      .toVar()
    light.assign(lightOf(point, lens, mesh.material.haze))
    offset.assign(corner)
    return lens.beside(corner)
  })()
  const nearness = offset.abs().oneMinus().max(0)
  mesh.material.colorNode = Fn(() => asColor(light.mul(nearness.x.mul(nearness.y)).toVar()))()
  return mesh
}

/** Added up by a kernel, which is many times faster for things as small as a pixel, and then drawn as one triangle. */
export class ComputedLight extends ParticleMesh {
  readonly #easel: Easel
  readonly #workgroups: Workgroups
  readonly #sequence: Sequence
  readonly #depth: SceneDepth
  readonly #size = uniform(new Vector2())
  readonly #toView = uniform(new Matrix4())
  readonly #projection = uniform(new Matrix4())
  #sums!: DeviceArray<'uint'>
  #camera: Camera = new PerspectiveCamera()

  constructor(easel: Easel, workgroups: Workgroups, pointOf: (appearance: Appearance) => LightPoint) {
    super(3)
    const { renderer, program, shared, module } = easel
    const { blueprint, storage, backend } = program
    this.#easel = easel
    this.#workgroups = workgroups
    this.#depth = SceneDepth.for(renderer, this)
    this.#sequence = new Sequence(backend, (sequence) => {
      const size = groupSize(workgroups)
      this.#sums = sequence.array('uint', WORDS)
      sequence.add(
        workgroups.createKernel({
          name: 'glow: clear',
          size,
          groups: CLEARING_GROUPS,
          body: (group, thread) => this.#clear(group.mul(uint(size)).add(thread), size * CLEARING_GROUPS),
        }),
      )
      const body = (group: Node<'uint'>, thread: Node<'uint'>): void => {
        this.#lendCamera()
        const index = group.mul(uint(size)).add(thread).toVar()
        If(index.lessThan(uint(blueprint.count)), () => {
          const look = lookOf(blueprint, shared, index, (slot) => storage.load(slot, index))
          If(look.alive, () => this.#add(pointOf(appearanceFor(module, look)), index))
        })
      }
      sequence.add(
        workgroups.createKernel({ name: 'glow: add', size, groups: Math.ceil(blueprint.count / size), body }),
      )
    })

    const corner = vec2(float(vertexIndex.bitAnd(uint(1))), float(vertexIndex.shiftRight(uint(1))))
      .mul(4)
      .sub(1)
    Object.assign(this.material, {
      depthTest: false,
      vertexNode: vec4(corner, 0, 1),
      colorNode: Fn(() => this.#resolve(varying(corner)))(),
    })
    this.prepare = (scene, camera) => this.#run(scene, camera)
  }

  override dispose(): void {
    super.dispose()
    this.#sequence.dispose()
    this.#depth.release(this)
  }

  #run(scene: Scene, camera: Camera): void {
    // A screen with more pixels than the device can hold gets coarser light.
    const viewport = viewportOf(this.#easel.renderer)
    const scale = Math.min(1, Math.sqrt(this.#workgroups.maxLength / (WORDS * viewport.x * viewport.y)))
    const { x, y } = this.#size.value.copy(viewport).multiplyScalar(scale).floor()
    if (WORDS * x * y > this.#sums.length) this.#workgroups.resize(this.#sums, WORDS * x * y)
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

  #clear(first: Node<'uint'>, stride: number): void {
    const pixel = first.toVar()
    While(pixel.lessThan(uint(this.#size.x).mul(uint(this.#size.y))), () => {
      this.#workgroups.quad(this.#sums, pixel).assign(typed<'vec4'>(convert('uvec4', 0)))
      pixel.addAssign(uint(stride))
    })
  }

  #add(point: LightPoint, index: Node<'uint'>): void {
    const size = this.#size
    const lens = new Lens(point.position, this.#toView, this.#projection, size.y)
    const { clip, view } = lens
    const place = clip.xy.div(clip.w).mul(0.5).add(0.5).mul(size).sub(0.5).toVar()
    const fromMiddle = place.add(0.5).sub(size.mul(0.5)).abs().sub(size.mul(0.5)).toVar()
    const isInView = clip.z
      .greaterThanEqual(0)
      .and(clip.z.lessThan(clip.w))
      .and(fromMiddle.x.max(fromMiddle.y).lessThan(0.5))
    If(point.alive.and(isInView), () => {
      const light = lightOf(point, lens, this.material.haze)
        .mul(2 ** FRACTION_BITS)
        .toVar()
      // Rounding at random keeps the sum of many faint points right.
      const dither = unitFloat(scramble(index)).toVar()
      const first = place.floor().toVar()
      for (const corner of [vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)]) {
        const pixel = first.add(corner).toVar()
        const nearness = pixel.sub(place).abs().oneMinus().toVar()
        const isOnScreen = pixel
          .sub(pixel.clamp(vec2(0), size.sub(1)))
          .abs()
          .dot(vec2(1))
          .equal(0)
        const isSeen = this.#depth.at(pixel.add(0.5).div(size).mul(2).sub(1)).greaterThanEqual(view.z.negate())
        If(isOnScreen.and(isSeen), () =>
          this.#deposit(pixel, uvec3(light.mul(nearness.x.mul(nearness.y)).add(dither)).toVar()),
        )
      }
    })
  }

  #deposit(pixel: Node<'vec2'>, { x, y, z }: Node<'uvec3'>): void {
    const first = this.#indexOf(pixel).mul(uint(WORDS)).toVar()
    const word = (nth: number): Node<'uint'> => this.#workgroups.atomic(this.#sums, first.add(uint(nth)))
    const carries = [x, y, z]
      .map((amount, i): Node<'uint'> =>
        uint(
          typed<'uint'>(atomicAdd(word(i), amount))
            .add(amount)
            .lessThan(amount),
        ).shiftLeft(uint(i)),
      )
      .reduce((a, b) => a.bitOr(b))
      .toVar()
    If(carries.greaterThan(uint(0)), () => void atomicOr(word(3), carries))
  }

  #resolve(point: Node<'vec2'>): Node<'vec4'> {
    const pixel = point.mul(0.5).add(0.5).mul(this.#size).clamp(vec2(0), this.#size.sub(1))
    const sums = typed<'uvec4'>(this.#workgroups.quad(this.#sums, this.#indexOf(pixel))).toVar()
    // Outputs that do not blend, such as the normals of a post-processing pass, would be wiped.
    Discard(sums.x.bitOr(sums.y).bitOr(sums.z).bitOr(sums.w).equal(uint(0)))
    const isFull = (i: number): Node<'float'> => float(sums.w.shiftRight(uint(i)).bitAnd(uint(1)))
    return asColor(
      vec3(sums.xyz)
        .mul(2 ** -FRACTION_BITS)
        .max(vec3(isFull(0), isFull(1), isFull(2)).mul(BRIGHTEST))
        .toVar(),
    )
  }

  #indexOf(pixel: Node<'vec2'>): Node<'uint'> {
    return uint(pixel.y).mul(uint(this.#size.x)).add(uint(pixel.x))
  }
}
