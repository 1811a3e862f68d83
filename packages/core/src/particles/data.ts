// Attribute values on their way between the app and the GPU.
import { isInternal } from '../module/particle.js'
import type { InitialData } from '../runtime/settings.js'
import { sizeOf } from '../state/attributes.js'
import type { AttributeTypes } from '../state/attributes.js'
import { parseElements } from '../state/transfer.js'
import type { AttributeData } from '../state/transfer.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { asError, checked } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'

/** From the app's units to the GPU's. `decoderOf` is the exact inverse. */
const ENCODERS = new Map<string, (value: number) => number>([
  ['color', (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)],
  ['lifetime', (value) => Math.min(value, GPU_INFINITY)],
])

export function checkName(owner: string, what: string, types: AttributeTypes, name: unknown, also = ['alive']): string {
  const names = [...types.keys(), ...also].filter((each) => !isInternal(each))
  return checked(owner, what, name, parseChoice, names)
}

export function parseData(
  owner: string,
  what: string,
  types: AttributeTypes,
  name: string,
  input: unknown,
): AttributeData {
  const type = types.get(checkName(owner, `the attribute in ${what}`, types, name)) ?? 'float'
  const values = parseElements(owner, what, type, input, {
    noun: 'particle',
    infinite: name === 'lifetime',
    isFraction: name === 'color' || name === 'opacity',
    encode: ENCODERS.get(name),
  })
  return { name, values, count: values.length / sizeOf(type) }
}

/** An array that is wrong goes to `onError`, and is left out. */
export function parseInitial(
  owner: string,
  types: () => AttributeTypes,
  initial: InitialData | undefined,
  onError: (error: Error) => void,
): AttributeData[] {
  const all: AttributeData[] = []
  for (const [name, input] of Object.entries(initial ?? {})) {
    if (input === undefined) continue
    try {
      const data = parseData(owner, `initial.${name}`, types(), name, input)
      const [first = data] = all
      if (data.count !== first.count) {
        throw new Error(
          `${owner}: initial.${name} must cover ${first.count} particles, as initial.${first.name} does, got ${data.count}.`,
        )
      }
      all.push(data)
    } catch (error) {
      onError(asError(error))
    }
  }
  // Who is alive is settled first, so that ages and lifetimes given beside it stand.
  return all.toSorted((a, b) => Number(b.name === 'alive') - Number(a.name === 'alive'))
}
