import {
  cameraProjectionMatrix,
  cameraWorldMatrix,
  float,
  Fn,
  mix,
  modelViewMatrix,
  modelWorldMatrixInverse,
  positionGeometry,
  positionView,
  positionViewDirection,
  screenCoordinate,
  texture,
  texture3D,
  uint,
  uv,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import {
  BackSide,
  BoxGeometry,
  type BufferGeometry,
  type Data3DTexture,
  DoubleSide,
  Mesh,
  MeshBasicNodeMaterial,
  type Node,
  type NodeMaterial,
  type Object3D,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu'
import {
  attributeParam,
  clippingOf,
  defineModule,
  For,
  GPU_INFINITY,
  param,
  pcgHash,
  sceneDepthOf,
  unitFloat,
  type Vec3,
  type ViewContext,
} from '../../authoring.js'
import { countWithin, FRACTION, nonNegative, signed } from '../limits.js'

const PALETTE = ['#070818', '#23208f', '#c22d8f', '#ff9a3d', '#fff3cf']

const viewParams = {
  channel: /* @__PURE__ */ attributeParam('auto', { description: 'By default the one that suits the first module.' }),
  color: param.gradient(PALETTE, {
    description: 'For a number, or the length of a vector. A color is shown as it is.',
  }),
  range: param.vec2([0, 0], {
    ...signed(2),
    description: "The values at the gradient's two ends. If they are equal, a range that suits the channel.",
  }),
}

/** The range that was given, or if its ends are equal the one that suits the channel. */
function rangeOf({ shown, paramsAt }: ViewContext<typeof viewParams>): Node<'vec2'> {
  const { range } = paramsAt(float(0))
  return mix(range, vec2(...shown.range), float(range.x.equal(range.y))).toVar()
}

/** What a view makes of a texel: a place in its range from 0 to 1, and a color. */
function interpret(
  context: ViewContext<typeof viewParams>,
  texel: Node<'vec4'>,
): { level: Node<'float'>; value: Node<'float'>; color: Node<'vec3'> } {
  const { shown, paramsAt } = context
  const range = rangeOf(context)
  const value = (
    shown.isColor ? texel.r.max(texel.g).max(texel.b) : shown.components === 1 ? texel.r : texel.rgb.length()
  ).toVar()
  const level = value.sub(range.x).div(range.y.sub(range.x)).clamp().toVar()
  return { value, level, color: shown.isColor ? texel.rgb.max(0) : paramsAt(level).color }
}

/** The sides of the field, as parts of the longest. */
const proportionsOf = (size: Vec3): Vector3 => new Vector3(...size).divideScalar(Math.max(...size))

/** A place on the field's middle layer. */
function sampleFlat(
  { shown, dimensions }: Pick<ViewContext, 'shown' | 'dimensions'>,
  place: Node<'vec2'>,
  slice: Node<'float'> = float(0.5),
): Node<'vec4'> {
  const node =
    dimensions === 3 ? texture3D(shown.texture as Data3DTexture, vec3(place, slice)) : texture(shown.texture, place)
  return node.level(float(0)).toVar()
}

function viewOf(mesh: Mesh<BufferGeometry, NodeMaterial>): { object: Object3D; dispose(): void } {
  return { object: mesh, dispose: () => [mesh.geometry, mesh.material].forEach((each) => each.dispose()) }
}

export const fieldPlane = /* @__PURE__ */ defineModule({
  name: 'FieldPlane',
  description: 'Shows a field, or a slice of one, as a flat picture in its XY plane.',
  params: {
    ...viewParams,
    slice: param.number(0.5, { ...FRACTION, random: false, description: 'Of a 3D field, along Z.' }),
    transparent: param.structural(
      param.boolean(false, { description: 'Lets what is behind show where the value is low.' }),
    ),
  },
  view(context) {
    const { x, y, z } = proportionsOf(context.size)
    const { transparent } = context.values
    const material = new MeshBasicNodeMaterial({ side: DoubleSide, transparent, depthWrite: !transparent })
    const slice = () => context.paramsAt(float(0)).slice
    if (context.dimensions === 3) material.positionNode = Fn(() => vec3(positionGeometry.xy, slice().sub(0.5).mul(z)))()
    material.colorNode = Fn(() => {
      const { color, level } = interpret(context, sampleFlat(context, uv(), slice()))
      return transparent ? vec4(context.shown.isColor ? color.div(level.max(1e-4)) : color, level) : vec4(color, 1)
    })()
    return viewOf(new Mesh(new PlaneGeometry(x, y), material))
  },
})

/** More vertices than this along a side add nothing that the normals do not show. */
const MAX_SEGMENTS = 256

export const fieldSurface = /* @__PURE__ */ defineModule({
  name: 'FieldSurface',
  description: 'Shows a field as a glossy relief, raised along +Z. It needs no lights.',
  params: {
    ...viewParams,
    height: param.number(0.025, {
      random: false,
      min: 0,
      max: 0.25,
      description: 'Between the ends of the range, as a part of the longest side.',
    }),
    gloss: param.number(0.6, { ...nonNegative(2), random: false, description: 'How bright its highlights are.' }),
  },
  view(context) {
    const { size, paramsAt } = context
    const { x, y } = proportionsOf(size)
    const material = new MeshBasicNodeMaterial({ side: DoubleSide })
    const heightAt = (place: Node<'vec2'>): Node<'float'> => {
      const [range, { height }] = [rangeOf(context), paramsAt(float(0))]
      return interpret(context, sampleFlat(context, place)).value.div(range.y.sub(range.x)).mul(height)
    }
    material.positionNode = Fn(() => vec3(positionGeometry.xy, heightAt(uv())))()
    material.colorNode = Fn(() => {
      const slope = (step: Node<'vec2'>): Node<'float'> =>
        heightAt(uv().sub(step))
          .sub(heightAt(uv().add(step)))
          .mul(Math.max(...size) / 2)
      const local = vec3(slope(vec2(1 / size[0], 0)), slope(vec2(0, 1 / size[1])), 1)
      const normal = modelViewMatrix.mul(vec4(local, 0)).xyz.normalize().toVar()
      const light = vec3(-0.35, 0.8, 0.3).normalize()
      const highlight = normal.dot(light.add(positionViewDirection).normalize()).abs().pow(90)
      const { color } = interpret(context, sampleFlat(context, uv()))
      return vec4(
        color.mul(normal.dot(light).mul(0.65).add(0.6).max(0.05)).add(highlight.mul(paramsAt(float(0)).gloss)),
        1,
      )
    })()
    const mesh = new Mesh(
      new PlaneGeometry(x, y, Math.min(size[0], MAX_SEGMENTS), Math.min(size[1], MAX_SEGMENTS)),
      material,
    )
    mesh.frustumCulled = false
    return viewOf(mesh)
  },
})

export const fieldVolume = /* @__PURE__ */ defineModule({
  name: 'FieldVolume',
  description: 'Shows a 3D field as a glowing cloud.',
  params: {
    ...viewParams,
    density: param.number(20, {
      ...nonNegative(100),
      random: false,
      description: 'How much a ray loses on its way through a full field.',
    }),
    samples: param.number(96, { ...countWithin(1, 1024), min: 16, max: 256, description: 'Along the longest side.' }),
  },
  view(context) {
    if (context.dimensions === 2)
      throw new Error('it needs a field with three sizes. Use <FieldPlane> or <FieldSurface>.')
    const sides = proportionsOf(context.size)
    const material = new MeshBasicNodeMaterial({
      side: BackSide,
      transparent: true,
      depthWrite: false,
      depthTest: false,
    })
    const mesh = new Mesh(new BoxGeometry(sides.x, sides.y, sides.z), material)
    const [depth, isClipped] = [sceneDepthOf(context.render), clippingOf(context.render, material)]
    material.colorNode = Fn(() => {
      // The camera in the box's space: a point, or with a last part of 0 a direction.
      const isPerspective = cameraProjectionMatrix
        .mul(vec4(0, 0, 1, 0))
        .w.abs()
        .toVar()
      const eye = modelWorldMatrixInverse
        .mul(cameraWorldMatrix.mul(vec4(0, 0, isPerspective.oneMinus(), isPerspective)))
        .toVar()
      const { density, samples } = context.paramsAt(float(0))
      const toEye = eye.xyz.sub(positionGeometry.mul(eye.w)).toVar()
      const way = toEye.normalize().toVar()
      const exits = vec3(sides).mul(0.5).sub(positionGeometry.mul(way.sign())).div(way.abs().max(1e-6)).toVar()
      const length = exits.x
        .min(exits.y)
        .min(exits.z)
        .min(eye.w.oneMinus().mul(GPU_INFINITY).add(toEye.length()))
        .toVar()
      // The ray starts at the back of the box, or at an opaque object in front of that.
      const nearing = modelViewMatrix.mul(vec4(way, 0)).z.max(1e-9)
      const hidden = positionView.z.negate().sub(depth.at()).div(nearing).clamp(0, length).toVar()
      length.subAssign(hidden)
      const count = length.mul(samples).ceil().clamp(1, 2048).toVar()
      const stride = length.div(count).toVar()
      const dither = unitFloat(pcgHash(uint(screenCoordinate.x).add(pcgHash(uint(screenCoordinate.y))))).toVar()
      const sum = vec4(0).toVar()
      const at = (place: Node<'vec3'>) => interpret(context, sampleFlat(context, place.xy, place.z))
      For(0, uint(count), (nth) => {
        const point = positionGeometry.add(way.mul(float(nth).add(dither).mul(stride).add(hidden))).toVar()
        const place = point.div(vec3(sides)).add(0.5).toVar()
        const { level, color } = at(place)
        const cover = level
          .mul(density)
          .mul(stride)
          .negate()
          .exp()
          .oneMinus()
          .mul(float(isClipped(point).not()))
          .toVar()
        // What has less above it is lighter, which shows its form.
        const shade = level
          .sub(at(place.add(vec3(-0.01, 0.025, 0.01)).toVar()).level)
          .mul(1.5)
          .add(0.75)
          .clamp(0.25, 1.5)
        sum.assign(mix(sum, vec4((context.shown.isColor ? color.div(level.max(1e-4)) : color).mul(shade), 1), cover))
      })
      return vec4(sum.rgb.div(sum.a.max(1e-4)), sum.a)
    })()
    return viewOf(mesh)
  },
})
