// The primitives as users get them: checked, and on arrays of their own.
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { KernelList } from '../gpu/kernel-list.js'
import { OPERATIONS, reduce } from '../gpu/primitives/reduce.js'
import type { Operation } from '../gpu/primitives/reduce.js'
import { scan } from '../gpu/primitives/scan.js'
import type { ScalarType } from '../gpu/primitives/sort-keys.js'
import { sort } from '../gpu/primitives/sort.js'
import { convert } from '../tsl/dynamic.js'
import { checked, invalid } from '../validation/errors.js'
import { parseBoolean, parseChoice, parseNumber } from '../validation/parse.js'
import { partsOf } from './compute-array.js'
import type { ComputeArray } from './compute-array.js'

/** Work on some arrays that can be run any number of times. */
export interface ComputeTask {
  /** Sends the work to the GPU, and does not wait for it. The first call compiles. While the GPU is lost it does nothing. */
  run(): void
  /** Frees its shaders and scratch memory. The arrays stay. */
  dispose(): void
}

function createTask<Name extends string>(
  owner: string,
  inputs: Record<Name, unknown>,
  describe: (sequence: KernelList, arrays: Record<Name, DeviceArray<ScalarType>>) => void,
): ComputeTask {
  const open = () => Object.entries(inputs).map(([name, input]) => ({ name, ...partsOf(owner, name, input) }))
  const all = open()
  const first = all[0]!
  const stranger = all.find(({ renderer }) => renderer !== first.renderer)
  if (stranger) throw new Error(`${owner}: ${first.name} and ${stranger.name} belong to different renderers.`)

  for (const [name, input] of Object.entries(inputs))
    checked(owner, `the type of ${name}`, (input as ComputeArray).type, parseChoice, ['float', 'int', 'uint'])

  const build = (parts: typeof all): KernelList => {
    const arrays = Object.fromEntries(parts.map(({ name, array }) => [name, array])) as Parameters<typeof describe>[1]
    return new KernelList(parts[0]!.backend, (each) => describe(each, arrays))
  }
  let sequence: KernelList | null = build(all)
  let isGone = false
  const free = (): void => {
    sequence?.dispose()
    sequence = null
  }
  const loss = gpuContextOf(first.renderer).loss
  const unwatch = loss.watch({ lost: free })
  return {
    run() {
      if (isGone) throw new Error(`${owner}: the task has been disposed.`)
      if (loss.isLost) return
      const parts = open()
      ;(sequence ??= build(parts)).run()
    },
    dispose() {
      isGone = true
      unwatch()
      free()
    },
  }
}

function expectSame(owner: string, what: string, actual: string | number, wanted: string | number): void {
  if (actual !== wanted) throw invalid(owner, what, JSON.stringify(wanted), actual)
}

/** Sets each element from its index, in TSL. `value` may read any element of another array, and its own of this one. */
export function fillArray<Type extends ScalarType>(
  output: ComputeArray<Type>,
  value: (index: Node<'uint'>) => Node,
): ComputeTask {
  if (typeof value !== 'function') throw invalid('fillArray', 'value', 'a function', value)
  return createTask('fillArray', { output }, (sequence, arrays) => {
    sequence.fill('fill', arrays.output, (index) => convert(output.type, value(index)))
  })
}

/** Fills `output`, which may be `input`, with the sum of the elements before each; or up to each, if `inclusive`. */
export function prefixScan<Type extends ScalarType>(
  input: ComputeArray<Type>,
  output: ComputeArray<NoInfer<Type>>,
  { inclusive = false }: { inclusive?: boolean } = {},
): ComputeTask {
  const owner = 'prefixScan'
  checked(owner, 'inclusive', inclusive, parseBoolean)
  return createTask(owner, { input, output }, (sequence, arrays) => {
    expectSame(owner, 'the type of output', output.type, input.type)
    expectSame(owner, 'the length of output', output.length, input.length)
    scan(sequence, arrays.input, arrays.output, { inclusive })
  })
}

/** Leaves the sum, the least or the greatest of `input` in the one element of `output`. */
export function reduction<Type extends ScalarType>(
  input: ComputeArray<Type>,
  output: ComputeArray<NoInfer<Type>>,
  operation: Operation = 'sum',
): ComputeTask {
  const owner = 'reduction'
  checked(owner, 'the operation', operation, parseChoice, OPERATIONS)
  return createTask(owner, { input, output }, (sequence, arrays) => {
    expectSame(owner, 'the type of output', output.type, input.type)
    expectSame(owner, 'the length of output', output.length, 1)
    if (input === output) throw new Error(`${owner}: input and output must be different arrays.`)
    reduce(sequence, operation, input.length, (index) => arrays.input.load(index), arrays.output)
  })
}

/** Sorts both arrays by `keys`, rising and in place. Equal keys keep their order. Only a key's low `bits` count. */
export function stableSort<Key extends ScalarType, Value extends ScalarType>(
  keys: ComputeArray<Key>,
  values: ComputeArray<Value>,
  { bits = 32 }: { bits?: number } = {},
): ComputeTask {
  const owner = 'stableSort'
  checked(owner, 'bits', bits, parseNumber, { integer: true, atLeast: 1, atMost: 32 })
  return createTask(owner, { keys, values }, (sequence, arrays) => {
    expectSame(owner, 'the length of values', values.length, keys.length)
    if (keys.type !== 'uint') expectSame(owner, `bits, for ${keys.type} keys,`, bits, 32)
    if (arrays.keys === arrays.values) throw new Error(`${owner}: keys and values must be different arrays.`)
    sort(sequence, { ...arrays, bits, numbered: false })
  })
}
