// Parameters that name attributes. The names are part of the shader's text; the numbers beside them are live.
import type { Node } from 'three/webgpu'
import { ValidationError } from '../validation/errors.js'
import { lazyChunk } from '../validation/lazy-chunk.js'
import { isFinite32, isObject } from '../validation/parse.js'
import { bindVariant, deferred, type Param, type ParamInfo, type ParamScope, type Variant } from './param.js'

type Condition = number | { readonly min?: number; readonly max?: number }

/** Chooses the particles whose attributes all have these values, or lie within these limits, both included. `emitter` takes a name. */
export type Where = Readonly<Record<string, Condition | string>> & { readonly emitter?: string }

/** In a filter's variant, this and a name stand for an emitter. */
export const FROM_EMITTER = 'emitter:'

/** An attribute of one number, or `speed` or `life`. */
export function scalarOf(scope: ParamScope, name: string): Node<'float'> {
  return name === 'speed' || name === 'life' ? scope[name]() : scope.attribute(name)
}

export function namesIn(variant: Variant | undefined): string[] {
  return typeof variant === 'string' ? (JSON.parse(variant) as string[]) : []
}

const isLimit = (input: unknown): boolean => input === undefined || (typeof input === 'number' && !Number.isNaN(input))
const conditionsChunk = /* @__PURE__ */ lazyChunk(() => import('./conditions.js'))

function parseCondition(name: string, input: unknown): Condition | string {
  if (name === 'emitter') {
    if (typeof input === 'string') return input
    throw new ValidationError('an object whose emitter is the name of one')
  }
  if (isFinite32(input)) return input
  const isSpan =
    isObject(input) && Object.entries(input).every(([key, limit]) => ['min', 'max'].includes(key) && isLimit(limit))
  if (isSpan) return Object.freeze({ ...input })
  throw new ValidationError('an object that gives each attribute a number or { min, max }, such as { kind: 1 }')
}

/** A stage gets whether the particle at hand is chosen, or `null` if all are. */
export function filter(info: ParamInfo): Param<Where | null, Where | null, Node<'bool'> | null> {
  return {
    ...info,
    kind: 'filter',
    default: null,
    parse(input) {
      if (input === null) return null
      if (!isObject(input)) throw new ValidationError('an object of attributes, such as { kind: 1 }')
      return Object.freeze(
        Object.fromEntries(Object.entries(input).map(([name, each]) => [name, parseCondition(name, each)])),
      )
    },
    load: (value) => (value && !conditionsChunk.loaded ? conditionsChunk.load() : null),
    bind: () => deferred((value) => value && conditionsChunk.get().bindConditions(), true),
  }
}

/** The name of an attribute. A stage gets its value, or `null` for the default, which stands for none. */
export function attributeParam(none: string, info: ParamInfo): Param<string, string, Node<'float'> | null> {
  return {
    ...info,
    kind: 'attribute',
    default: none,
    structural: true,
    parse(input) {
      if (typeof input !== 'string') throw new ValidationError(`"${none}" or the name of an attribute`)
      return input
    },
    bind: () =>
      bindVariant(
        (value) => (value === none ? null : value),
        (scope, name) => (typeof name === 'string' ? scalarOf(scope, name) : null),
      ),
  }
}
