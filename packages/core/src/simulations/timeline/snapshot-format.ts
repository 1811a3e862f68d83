// A snapshot is eight bytes of signature, the length of a JSON header as a little-endian uint32, that header padded with spaces
// to a multiple of four bytes, and then 32-bit floats: for each part, each attribute of all of its elements.
import { ATTRIBUTE_TYPES, type AttributeType, sizeOf } from '../../state/attributes.js'
import { formatValue } from '../../validation/errors.js'
import { isObject, isWithin } from '../../validation/parse.js'
import type { Progress } from './progress.js'

const SIGNATURE = 'R3FCSNAP'
const VERSION = 1
const HEADER_AT = 12

/** The state of one simulation. A field's snapshot has a further part for each simulation that steps with it. */
export interface Part {
  readonly type: string
  /** A field's cells along each axis, or the particles of one instance. */
  readonly size: readonly number[]
  readonly instanced: boolean
  readonly progress: Progress
  /** In the order of memory, so that an `id` among them says which particle each is. */
  readonly attributes: readonly { readonly name: string; readonly type: AttributeType; readonly values: Float32Array }[]
}

export const elementsOf = ({ size, instanced, progress }: Omit<Part, 'attributes'>): number =>
  size.reduce((a, b) => a * b, instanced ? progress.groups.length : 1)

export function encode(parts: readonly Part[]): Uint8Array<ArrayBuffer> {
  const json = JSON.stringify({ version: VERSION, parts }, (_key, value: unknown) =>
    value instanceof Float32Array ? undefined : value,
  )
  const header = new TextEncoder().encode(json)
  const padded = 4 * Math.ceil(header.length / 4)
  const arrays = parts.flatMap(({ attributes }) => attributes.map(({ values }) => values))
  const bytes = new Uint8Array(arrays.reduce((sum, { byteLength }) => sum + byteLength, HEADER_AT + padded))
  bytes.set(new TextEncoder().encode(SIGNATURE))
  new DataView(bytes.buffer).setUint32(SIGNATURE.length, padded, true)
  bytes.fill(32, HEADER_AT, HEADER_AT + padded).set(header, HEADER_AT)
  let at = HEADER_AT + padded
  for (const values of arrays) {
    new Float32Array(bytes.buffer, at).set(values)
    at += values.byteLength
  }
  return bytes
}

type Test = (value: unknown) => boolean
const listOf = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test)
const shapeOf = (tests: Record<string, Test>) => (value: unknown) =>
  isObject(value) && Object.entries(tests).every(([key, test]) => test(Reflect.get(value, key)))
const isAmount: Test = (value) => typeof value === 'number' && value >= 0
const isCount: Test = (value) => isWithin(value, { integer: true, atLeast: 0 })
const isText: Test = (value) => typeof value === 'string'

const arePartsSound = listOf(
  shapeOf({
    type: isText,
    size: listOf(isCount),
    attributes: listOf(shapeOf({ name: isText, type: (value) => ATTRIBUTE_TYPES.some((each) => each === value) })),
    progress: shapeOf({
      steps: isCount,
      appIds: isCount,
      epoch: shapeOf({ time: isAmount, steps: isCount, timeStep: isAmount }),
      groups: listOf(
        shapeOf({
          start: shapeOf({ time: isAmount, steps: isCount }),
          born: isCount,
          emitters: listOf(listOf(isAmount)),
        }),
      ),
      rates: (value) => isObject(value) && Object.values(value).every(listOf(Number.isFinite)),
    }),
  }),
)

function parseHeader(bytes: Uint8Array): Part[] {
  let header: { version?: unknown; parts?: unknown } | null
  try {
    header = JSON.parse(new TextDecoder().decode(bytes)) as typeof header
  } catch (cause) {
    throw new Error('its header is damaged, or cut short.', { cause })
  }
  if (header?.version !== VERSION)
    throw new Error(`it has version ${formatValue(header?.version)}, and this release opens version ${VERSION}.`)
  if (!arePartsSound(header.parts)) throw new Error('its header is damaged.')
  return header.parts as Part[]
}

/** Throws, naming the cause, if the input is no whole snapshot. */
export function decode(input: unknown): Part[] {
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : input instanceof ArrayBuffer && new Uint8Array(input)
  if (!bytes) {
    const given = input instanceof Blob ? 'a Blob' : input instanceof Promise ? 'a Promise' : formatValue(input)
    throw new Error(`it must be the Uint8Array from snapshot() or its ArrayBuffer, got ${given}.`)
  }
  if (bytes.length < HEADER_AT || new TextDecoder().decode(bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE)
    throw new Error('these bytes did not come from snapshot().')
  let at = HEADER_AT + new DataView(bytes.buffer, bytes.byteOffset).getUint32(SIGNATURE.length, true)
  const parts = parseHeader(bytes.subarray(HEADER_AT, at))
  const bytesOf = (part: Part, type: AttributeType): number => 4 * elementsOf(part) * sizeOf(type)
  const length = parts
    .flatMap((part) => part.attributes.map(({ type }) => bytesOf(part, type)))
    .reduce((a, b) => a + b, at)
  if (length !== bytes.length) throw new Error(`it should have ${length} bytes, and has ${bytes.length}.`)
  return parts.map((part) => ({
    ...part,
    attributes: part.attributes.map(({ name, type }) => {
      const values = new Float32Array(bytes.slice(at, (at += bytesOf(part, type))).buffer)
      return { name, type, values }
    }),
  }))
}
