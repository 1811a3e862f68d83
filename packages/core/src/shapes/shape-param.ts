import { type Binding, inputsOf, type Param, type ParamInfo, type Variant, withInputs } from '../params/param.js'
import type { ShaderInput } from '../tsl/inputs.js'
import { formatValue, ValidationError } from '../validation/errors.js'
import { idOf } from '../validation/memo.js'
import { type Cloud, CloudTable } from './point-cloud.js'
import type { ShapeSampler } from './sampler.js'
import { downloadsOf, parseShape, type Shape, type ShapeSource } from './source.js'

/** More would not fit the smallest texture that a device may have. */
const MAX_SHAPES = 32

const isSampler = (shape: Shape): shape is ShapeSampler => 'sample' in shape

/** `null` if there is nothing to bake. */
function bake(shapes: readonly Shape[], signal: AbortSignal): Promise<(Float32Array | null)[]> | null {
  if (shapes.every(isSampler)) return null
  return import('./sample.js').then(async ({ sampleShape }) => {
    const clouds: (Float32Array | null)[] = []
    for (const shape of shapes) clouds.push(isSampler(shape) ? null : await sampleShape(shape, signal))
    return clouds
  })
}

/** Baked shapes are live, and those in TSL are part of the shader's text. */
function bindCloud(): Binding<readonly Shape[], Cloud> {
  const cloud = new CloudTable()
  const samplersOf = new Map<Variant, (ShapeSampler | null)[]>()
  return withInputs<readonly Shape[], Cloud>(() => [...cloud.table.inputs, cloud.shapes], {
    uniform: cloud.table.node,
    variant: null,
    set(shapes, loaded = shapes.map(() => null)) {
      const samplers = shapes.map((shape) => (isSampler(shape) ? shape : null))
      this.variant = samplers.some(Boolean) ? JSON.stringify(samplers.map((each) => each && idOf(each.sample))) : null
      if (this.variant) samplersOf.set(this.variant, samplers)
      cloud.set(loaded as (Float32Array | null)[])
    },
    read: (_scope, variant) => cloud.withSamplers(samplersOf.get(variant) ?? []),
    dispose: () => cloud.table.dispose(),
  })
}

/** One of some names, which a stage gets as it is; or an image, text, a mesh or a `ShapeSampler`, which it can sample. */
export function shapeParam<const Name extends string>(
  names: readonly [Name, ...Name[]],
  info: ParamInfo,
): Param<Name | ShapeSource, Name | Shape, Name | Cloud> {
  return {
    ...info,
    kind: 'shape',
    default: names[0],
    options: names,
    structural: true,
    parse: (input) =>
      names.find((name) => name === input) ??
      parseShape(input, `one of ${names.map((name) => formatValue(name)).join(', ')}, or`),
    fetches: downloadsOf,
    load: (value, _values, signal) => (typeof value === 'string' ? null : bake([value], signal)),
    bind() {
      const cloud = bindCloud()
      return withInputs<Name | Shape, Name | Cloud>(
        (variant) => (names.some((name) => name === variant) ? [] : (inputsOf(cloud)!.of(variant) as ShaderInput[])),
        {
          ...cloud,
          uniform: null,
          set(value, loaded) {
            if (typeof value !== 'string') cloud.set([value], loaded)
            this.variant = typeof value === 'string' ? value : cloud.variant
          },
          read: (scope, variant) => names.find((name) => name === variant) ?? cloud.read(scope, variant),
        },
      )
    },
  }
}

/** A list of images, texts, meshes and `ShapeSampler`s. */
export function shapesParam(info: ParamInfo): Param<readonly ShapeSource[], readonly Shape[], Cloud> {
  return {
    ...info,
    kind: 'shapes',
    default: [],
    parse(input) {
      if (!Array.isArray(input) || input.length > MAX_SHAPES)
        throw new ValidationError(`a list of at most ${MAX_SHAPES} shapes`)
      return Object.freeze(input.map((each) => parseShape(each, 'a list in which each is')))
    },
    fetches: (input) => (Array.isArray(input) ? input.flatMap(downloadsOf) : []),
    load: (value, _values, signal) => bake(value, signal),
    bind: bindCloud,
  }
}
