import { type Binding, inputsOf, type Param, type ParamInfo, type Variant, withInputs } from '../params/param.js'
import type { ShaderInput } from '../tsl/inputs.js'
import { formatValue, ValidationError } from '../validation/errors.js'
import { idOf } from '../validation/memo.js'
import { type BakedCloud, type Cloud, CloudTable, type LiveShapes, type Source } from './point-cloud.js'
import type { ShapeSampler } from './sampler.js'
import { downloadsOf, parseShape, type Shape, type ShapeSource } from './source.js'

/** More would not fit the smallest texture that a device may have. */
const MAX_SHAPES = 32

const isSampler = (shape: Shape): shape is ShapeSampler => 'sample' in shape

/** `null` if there is nothing to bake. */
function bake(shapes: readonly Shape[], signal: AbortSignal): Promise<(BakedCloud | null)[]> | null {
  if (shapes.every(isSampler)) return null
  return import('./bake.js').then(async ({ bakeShape }) => {
    const clouds: (BakedCloud | null)[] = []
    for (const shape of shapes) clouds.push(isSampler(shape) ? null : await bakeShape(shape, clouds, signal))
    return clouds
  })
}

/**
 * Baked shapes change without a recompile. Those in TSL, and which are live, are part of the shader's text.
 * `isReadByAll` says that each particle reads a point in each step, and not just at its birth.
 */
function bindCloud(isReadByAll: boolean): Binding<readonly Shape[], Cloud> {
  const cloud = new CloudTable()
  const sourcesOf = new Map<Variant, Source[]>()
  let live: LiveShapes | undefined
  const inputs = (variant: Variant) =>
    live && sourcesOf.get(variant)?.includes(live) ? null : [...cloud.table.inputs, cloud.shapes]
  return withInputs<readonly Shape[], Cloud>(inputs, {
    uniform: cloud.table.node,
    variant: null,
    set(shapes, loaded = shapes.map(() => null)) {
      const clouds = loaded as (BakedCloud | null)[]
      live ??= clouds.find((each) => each?.live)?.live!.create(isReadByAll)
      const sources = shapes.map((shape, i): Source => (isSampler(shape) ? shape : clouds[i]!.live ? live! : null))
      const keys = sources.map((each) => each && ('sample' in each ? idOf(each.sample) : 'live'))
      this.variant = sources.some(Boolean) ? JSON.stringify(keys) : null
      if (this.variant) sourcesOf.set(this.variant, sources)
      cloud.set(clouds)
      live?.set(clouds)
    },
    follow: (viewer, object) => live?.follow(viewer, object),
    attach: (backend) => live?.attach(backend),
    sweep: (run) => live?.sweep(run),
    followed: () => live?.followed() ?? [],
    read: (scope, variant) => cloud.withSources(sourcesOf.get(variant) ?? [], scope),
    dispose: () => [cloud.table, live].forEach((each) => each?.dispose()),
  })
}

/** One of some names, which a stage gets as it is; or an image, text, a mesh, points or a `ShapeSampler`, which it can sample. */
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
      const cloud = bindCloud(false)
      return withInputs<Name | Shape, Name | Cloud>(
        (variant) =>
          names.some((name) => name === variant) ? [] : (inputsOf(cloud)!.of(variant) as ShaderInput[] | null),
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

/** A list of images, texts, meshes, points and `ShapeSampler`s. */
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
    bind: () => bindCloud(true),
  }
}
