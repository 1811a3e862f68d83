import { Fn } from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import { type ArrayBackend, type DeviceArray, TYPED_ARRAYS, type TypedArray, WORDS_OF } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { backendFor } from '../gpu/create-backend.js'
import type { Renderer } from '../gpu/renderer.js'
import { readOnlyNodes } from '../gpu/three-compat/node-builder.js'
import { parseSpan } from '../state/readback.js'
import type { ReadOptions } from '../state/transfer.js'
import { convert, typed } from '../tsl/dynamic.js'
import { checked, invalid, withErrorContext } from '../validation/errors.js'
import { isList, parseChoice, parseNumber } from '../validation/parse.js'
import {
  type ArrayType,
  decodeNode,
  decodeValues,
  encodeValues,
  FORMATS,
  type NodeOf,
  type ValuesOf,
} from './formats.js'

const OWNER = 'ComputeArray'
/** Indices travel in floats on WebGL, which hold whole numbers exactly up to here. */
const LENGTHS = { integer: true, atLeast: 0, atMost: 2 ** 24 }

export type Index = Node<'uint'> | Node<'int'> | number

export interface ArrayParts {
  readonly renderer: Renderer
  readonly backend: ArrayBackend
  readonly array: DeviceArray
}

/** Each array's memory, which is only allocated when it is first used. A disposed array has no entry. */
const memories = /* @__PURE__ */ new WeakMap<object, { parts?: ArrayParts; allocate(): ArrayParts }>()

/** Told of each `element` that a shader is built with, while a kernel is being inspected. */
export const inspection: { onElement: (() => void) | null } = { onElement: null }

export const isDisposed = (array: object): boolean => !memories.has(array)

/** `name` is what `owner` calls the array. */
export function partsOf(owner: string, name: string, input: unknown): ArrayParts {
  if (!(input instanceof ComputeArray)) throw invalid(owner, name, 'a ComputeArray', input)
  const memory = memories.get(input)
  if (!memory) throw new Error(`${owner}: ${name} has been disposed.`)
  return (memory.parts ??= memory.allocate())
}

/** Numbers or vectors on the GPU, for kernels, materials and the primitives to work on. */
export class ComputeArray<Type extends ArrayType = ArrayType> {
  readonly type: Type
  /** In elements. */
  readonly length: number
  readonly #renderer: Renderer
  /** Calls that wait for a lost GPU. */
  readonly #waiting: (() => unknown)[] = []
  #unwatch: (() => void) | undefined

  /** `contents` is the values, tightly packed, or a length for that many zeros. It is read again after a lost GPU. */
  constructor(renderer: Renderer, type: Type, contents: ArrayLike<number> | number) {
    this.type = checked(OWNER, 'the type', type, parseChoice, Object.keys(FORMATS)) as Type
    const encode = (): TypedArray | null => (isList(contents) ? encodeValues(OWNER, type, contents) : null)
    let words = encode()
    const { stored } = FORMATS[type]
    this.length = checked(OWNER, 'the length', words ? words.length / WORDS_OF[stored] : contents, parseNumber, LENGTHS)
    this.#renderer = renderer
    const allocate = (): ArrayParts => {
      let backend: ArrayBackend | undefined
      try {
        this.#watch()
        backend = backendFor(renderer)
        words ??= encode()
        const array = backend.createArray(stored, this.length, { padded: true })
        if (words) array.write(words.subarray(0, this.length * WORDS_OF[stored]))
        words = null
        return { renderer, backend, array }
      } catch (cause) {
        backend?.dispose()
        return withErrorContext(OWNER)(cause)
      }
    }
    memories.set(this, { allocate })
  }

  get #array(): DeviceArray {
    return partsOf(OWNER, 'the array', this).array
  }

  /** An element, to read in any stage of any node material. */
  element(index: Index): NodeOf<Type> {
    const load = Fn((builder: NodeBuilder) => {
      inspection.onElement?.()
      const at = typed<'uint'>(convert('uint', index))
      // A material may outlive the array for a frame.
      if (isDisposed(this)) return typed<'float'>(convert(FORMATS[this.type].node, 0))
      return typed<'float'>(
        decodeNode(this.type, builder.compute ? this.#array.load(at) : this.#array.loadForDrawing(at)),
      )
    })
    const element = load()
    readOnlyNodes.set(
      element,
      "an array's element(…) can only be read here. Change it in a kernel that has it in writes.",
    )
    return typed(element)
  }

  /** Elements as they are at the call, tightly packed. A read that its disposal or a lost GPU cuts off gives none. */
  async read(options: Omit<ReadOptions, 'target'> = {}): Promise<ValuesOf<Type>> {
    const { start, count } = parseSpan(OWNER, options, this.length)
    this.#check()
    const words = await new Promise<TypedArray>((resolve) =>
      this.#inTurn(() => resolve((async () => this.#array.read(start, count))())),
    ).catch(async (error: unknown) => {
      if (isDisposed(this) || (await gpuContextOf(this.#renderer).loss.explains(error)))
        return new TYPED_ARRAYS[FORMATS[this.type].stored](0)
      throw error
    })
    return decodeValues(this.type, words) as ValuesOf<Type>
  }

  /** Replaces all of the values or, with `start`, those from that element on. */
  write(values: ArrayLike<number>, start?: number): void {
    if (!isList(values)) throw invalid(OWNER, 'the values', 'a flat array of numbers', values)
    const first = checked(OWNER, 'the start of a write', start ?? 0, parseNumber, { ...LENGTHS, atMost: this.length })
    const room = (this.length - first) * FORMATS[this.type].size
    if (values.length > room || (start === undefined && values.length < room))
      throw invalid(OWNER, 'the length of the values', `${start === undefined ? '' : 'at most '}${room}`, values.length)
    this.#check()
    const words = encodeValues(OWNER, this.type, values)
    this.#inTurn(() => isDisposed(this) || gpuContextOf(this.#renderer).loss.failure || this.#array.write(words, first))
  }

  dispose(): void {
    this.#free()
    memories.delete(this)
    this.#unwatch?.()
    this.#resume()
  }

  /** Throws if it is disposed, or too long for the device. */
  #check(): void {
    if (isDisposed(this) || !gpuContextOf(this.#renderer).loss.isLost) partsOf(OWNER, 'the array', this)
  }

  #watch(): void {
    this.#unwatch ??= gpuContextOf(this.#renderer).loss.watch({
      lost: () => this.#free(),
      settled: () => this.#resume(),
    })
  }

  #free(): void {
    const memory = memories.get(this)
    memory?.parts?.array.dispose()
    memory?.parts?.backend.dispose()
    delete memory?.parts
  }

  #resume(): void {
    for (const work of this.#waiting.splice(0)) work()
  }

  #inTurn(work: () => unknown): void {
    const whenAlive = (): void => {
      if (isDisposed(this) || !gpuContextOf(this.#renderer).loss.isLost) return void work()
      this.#watch()
      this.#waiting.push(work)
    }
    gpuContextOf(this.#renderer).inTurn(whenAlive)
  }
}
