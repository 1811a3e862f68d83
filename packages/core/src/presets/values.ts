// Props on their way to JSON and back.
import { Color } from 'three/webgpu'
import type { ParamKind } from '../params/param.js'
import { formatValue } from '../validation/errors.js'
import { isList } from '../validation/parse.js'
import { isRecord, problemAt } from './format.js'
import type { Json, Path } from './format.js'

/** Kinds whose whole value is an asset, and those in which `image`, `mesh`, `points` and `sample` are. */
const ASSETS: readonly ParamKind[] = ['texture', 'mesh', 'object']
const SHAPES: readonly ParamKind[] = ['shape', 'shapes']
const UNBOUNDED: readonly ParamKind[] = ['number', 'bursts', 'filter']

/** Kinds that take plain values too, as an anchor takes a point or an object. */
const EITHER: readonly ParamKind[] = ['anchor', 'choice', 'array']

const isAssetAt = (kind: ParamKind | undefined, inner: Path, value: unknown): boolean =>
  inner.length === 0
    ? ASSETS.includes(kind!) || (EITHER.includes(kind!) && Object(value) === value && !isList(value))
    : SHAPES.includes(kind!) && ['image', 'mesh', 'points', 'sample'].includes(String(inner.at(-1)))

function mapParts<Result>(
  value: unknown,
  map: (part: unknown, key: string | number) => Result,
): Result[] | Record<string, Result> | undefined {
  if (isList(value)) return Array.from(value, map)
  if (!isRecord(value)) return undefined
  const given = Object.entries(value).filter(([, part]) => part !== undefined)
  return Object.fromEntries(given.map(([key, part]) => [key, map(part, key)]))
}

/** Hex if that is exact, and else the components that three turns back into the same light. Its own inverse rounds. */
function encodeColor(color: Color): Json {
  const hex = `#${color.getHexString()}`
  if (new Color(hex).equals(color)) return hex
  const encode = (linear: number): number =>
    linear < 0.04045 * 0.0773993808 ? linear / 0.0773993808 : (linear ** (1 / 2.4) - 0.0521327014) / 0.9478672986
  return [color.r, color.g, color.b].map(encode)
}

/** The shortest decimal that is the same 32-bit float. */
const shortest = (value: number): number =>
  [3, 6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((each) => Math.fround(each) === value)!

export function encodeValue(whole: unknown, kind: ParamKind | undefined, nameOf: (asset: unknown) => string): Json {
  const encode = (value: unknown, inner: Path): Json => {
    if (value !== null && isAssetAt(kind, inner, value)) return { asset: nameOf(value) }
    if (value instanceof Color) return encodeColor(value)
    if (value instanceof Float32Array) return Array.from(value, shortest)
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value)
    return mapParts(value, (part, key) => encode(part, [...inner, key])) ?? (value as Json)
  }
  return encode(whole, [])
}

/** `find` gives what an asset's name stands for. */
export function decodeValue(
  whole: unknown,
  kind: ParamKind | undefined,
  path: Path,
  find: (name: string, path: Path) => unknown,
): unknown {
  const decode = (value: unknown, inner: Path): unknown => {
    if (value !== null && isAssetAt(kind, inner, value)) {
      if (isRecord(value) && typeof value.asset === 'string' && Object.keys(value).length === 1)
        return find(value.asset, [...path, ...inner])
      throw problemAt(
        [...path, ...inner],
        `must be { "asset": name }, because a preset loads nothing itself, got ${formatValue(value)}.`,
      )
    }
    const isEndless = value === 'Infinity' || value === '-Infinity'
    if (isEndless && UNBOUNDED.includes(kind!) && inner.at(-1) !== 'emitter') return Number(value)
    return mapParts(value, (part, key) => decode(part, [...inner, key])) ?? value
  }
  return decode(whole, [])
}
