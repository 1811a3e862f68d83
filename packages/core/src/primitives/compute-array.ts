import type { Node } from 'three/webgpu'
import { TYPED_ARRAYS } from '../backends/backend.js'
import type { Backend, DeviceArray, Renderer } from '../backends/backend.js'
import { backendFor } from '../backends/select.js'
import { asError, checked, invalid } from '../errors.js'
import { parseChoice } from '../params/choice.js'
import { isList } from '../params/data.js'
import { isWithin, parseNumber } from '../params/number.js'
import { convert, typed } from '../shading/dynamic.js'
import type { ScalarType } from './sort-keys.js'

type ArrayOf<Type extends ScalarType> = InstanceType<(typeof TYPED_ARRAYS)[Type]>

const OWNER = 'ComputeArray'
/** Indices travel in floats on WebGL, which hold whole numbers exactly up to here. */
const LENGTHS = { integer: true, atLeast: 0, atMost: 2 ** 24 }
const LIMITS = {
  float: {},
  int: { integer: true, atLeast: -(2 ** 31), atMost: 2 ** 31 - 1 },
  uint: { integer: true, atLeast: 0, atMost: 2 ** 32 - 1 },
}

export interface ArrayParts {
  readonly renderer: Renderer
  readonly backend: Backend
  readonly array: DeviceArray<ScalarType>
}

const parts = /* @__PURE__ */ new WeakMap<object, ArrayParts>()

/** `name` is what `owner` calls the array. */
export function partsOf(owner: string, name: string, input: unknown): ArrayParts {
  if (!(input instanceof ComputeArray)) throw invalid(owner, name, 'a ComputeArray', input)
  const found = parts.get(input)
  if (!found) throw new Error(`${owner}: ${name} has been disposed.`)
  return found
}

function parseValues(type: ScalarType, input: unknown, length: number): ArrayOf<ScalarType> {
  if (!isList(input)) throw invalid(OWNER, 'the values', 'a flat array of numbers', input)
  if (input.length !== length) throw invalid(OWNER, 'the length of the values', String(length), input.length)
  const limits = LIMITS[type]
  const values = new TYPED_ARRAYS[type](length)
  for (let i = 0; i < length; i++) {
    const item = input[i]
    values[i] = isWithin(item, limits)
      ? item
      : checked(OWNER, `values[${i}]`, item, (each) => parseNumber(each, limits))
  }
  return values
}

/** 32-bit numbers on the GPU, for `prefixScan`, `reduction`, `stableSort` and `fillArray` to work on. */
export class ComputeArray<Type extends ScalarType = ScalarType> {
  readonly type: Type
  readonly length: number

  /** `contents` is the values, or a length for that many zeros. */
  constructor(renderer: Renderer, type: Type, contents: ArrayLike<number> | number) {
    this.type = checked(OWNER, 'the type', type, (input) => parseChoice(input, ['float', 'int', 'uint'])) as Type
    this.length = checked(OWNER, 'the length', isList(contents) ? contents.length : contents, (input) =>
      parseNumber(input, LENGTHS),
    )
    const values = isList(contents) ? parseValues(type, contents, this.length) : null
    let backend: Backend | undefined
    try {
      backend = backendFor(renderer)
      parts.set(this, { renderer, backend, array: backend.createArray(type, this.length) })
    } catch (cause) {
      backend?.dispose()
      throw new Error(`${OWNER}: ${asError(cause).message}`, { cause })
    }
    if (values) this.#array.write(values)
  }

  get #array(): DeviceArray<ScalarType> {
    return partsOf(OWNER, 'the array', this).array
  }

  /** An element, to read in TSL. */
  element(index: Node<'uint'> | Node<'int'> | number): Node<Type> {
    return typed(convert(this.type, this.#array.load(typed(convert('uint', index)))))
  }

  /** The values as they are at the call. */
  async read(): Promise<ArrayOf<Type>> {
    return (await this.#array.read()) as ArrayOf<Type>
  }

  /** Replaces all of the values. */
  write(values: ArrayLike<number>): void {
    this.#array.write(parseValues(this.type, values, this.length))
  }

  dispose(): void {
    parts.get(this)?.array.dispose()
    parts.get(this)?.backend.dispose()
    parts.delete(this)
  }
}
