// A piece: a preset, the files that it names, and the view that it was made in.
import * as v from 'valibot'
import { asError, formatValue } from '../../validation/errors.js'
import { isRecord, type PresetData } from '../format.js'

type Point = readonly [number, number, number]

export interface PieceView {
  readonly camera?: { readonly position: Point; readonly target: Point }
  /** As `#rrggbb`. */
  readonly background?: string
  /** The strength of its bloom, from 0 to 4. */
  readonly bloom?: number
}

export interface Piece {
  readonly preset: PresetData
  /** By the names that the preset has for them. `loadAsset` turns each into an asset. */
  readonly files: Readonly<Record<string, File>>
  readonly view: PieceView
}

export const PIECE_VERSION = 1
export const PIECE_LIMITS = { bytes: 2 ** 28, decodedBytes: 2 ** 30, entries: 1024 } as const

const COORDINATE = /* @__PURE__ */ v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9))
const POINT = /* @__PURE__ */ v.strictTuple([COORDINATE, COORDINATE, COORDINATE])
const MANIFEST = /* @__PURE__ */ v.object({
  piece: v.literal(PIECE_VERSION),
  assets: v.optional(
    v.custom<Record<string, string>>(
      (input) => isRecord(input) && Object.values(input).every((path) => typeof path === 'string'),
      'Expected an object of paths',
    ),
    {},
  ),
  view: v.optional(
    v.object({
      camera: v.optional(v.object({ position: POINT, target: POINT })),
      background: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'Expected a color such as "#05060c"'))),
      bloom: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(4))),
    }),
    {},
  ),
})

/** Checks the text of `piece.json`. */
export function parseManifest(text: string): { assets: Record<string, string>; view: PieceView } {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (cause) {
    throw new Error(`piece.json is not JSON: ${asError(cause).message}`, { cause })
  }
  if (isRecord(json) && typeof json.piece === 'number' && json.piece > PIECE_VERSION)
    throw new Error(
      `The piece has version ${json.piece}, and this r3f-compute reads up to ${PIECE_VERSION}. Update it.`,
    )
  const { issues, output } = v.safeParse(MANIFEST, json, { abortEarly: true })
  if (issues)
    throw new Error(`The piece has a bad ${formatValue(v.getDotPath(issues[0]) ?? 'manifest')}. ${issues[0].message}.`)
  return output
}

/** The names of the assets that a preset uses. */
export function assetNamesOf(json: unknown): string[] {
  if (typeof json !== 'object' || json === null) return []
  if ('asset' in json && typeof json.asset === 'string') return [json.asset]
  return [...new Set(Object.values(json).flatMap(assetNamesOf))]
}

/** Where a piece keeps each of these assets, which is also where its JSX looks. Any system can unpack the names. */
export function assetPathsOf(names: readonly string[]): Map<string, string> {
  const taken = new Set<string>()
  const pathOf = (name: string): string => {
    const wish = `assets/${name.replaceAll(/[^\p{L}\p{M}\p{N} ._()@+-]|^\.|[. ]$/gu, '-').slice(-120) || 'asset'}`
    let path = wish
    for (let nth = 2; taken.has(path.toLowerCase()); nth++) path = wish.replace(/(\.\w+)?$/, ` ${nth}$&`)
    taken.add(path.toLowerCase())
    return path
  }
  return new Map(names.toSorted().map((name) => [name, pathOf(name)]))
}
