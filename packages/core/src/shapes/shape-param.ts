import type { Param, ParamInfo } from '../params/param.js'
import { formatValue, ValidationError } from '../validation/errors.js'
import { CloudTable } from './point-cloud.js'
import type { Cloud } from './point-cloud.js'
import { downloadsOf, parseShape } from './source.js'
import type { Shape, ShapeSource } from './source.js'

/** More would not fit the smallest texture that a device may have. */
const MAX_SHAPES = 32

async function sample(shapes: readonly Shape[], signal: AbortSignal): Promise<Float32Array[]> {
  const { sampleShape } = await import('./sample.js')
  const clouds: Float32Array[] = []
  for (const shape of shapes) clouds.push(await sampleShape(shape, signal))
  return clouds
}

/** The name of a built-in shape, which is part of the shader's text, or something to spread points over. */
export function shape<const Name extends string>(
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
    load: (value, _values, signal) => (typeof value === 'string' ? null : sample([value], signal)),
    bind() {
      const cloud = new CloudTable()
      return {
        uniform: null,
        variant: null,
        set(value, loaded) {
          this.variant = typeof value === 'string' ? value : null
          if (loaded) cloud.set(loaded as Float32Array[])
        },
        read: (_scope, name) => (name as Name | null) ?? cloud,
        dispose: () => cloud.table.dispose(),
      }
    },
  }
}

export function shapes(info: ParamInfo): Param<readonly ShapeSource[], readonly Shape[], Cloud> {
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
    load: (value, _values, signal) => (value.length > 0 ? sample(value, signal) : null),
    bind() {
      const cloud = new CloudTable()
      return {
        uniform: cloud.table.node,
        variant: null,
        set: (_value, loaded = []) => cloud.set(loaded as Float32Array[]),
        read: () => cloud,
        dispose: () => cloud.table.dispose(),
      }
    },
  }
}
