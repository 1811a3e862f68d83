import type { PieceView, PresetData } from 'r3f-compute/core'

/** A piece on the shelf, without its files. */
export interface Entry {
  /** The time that it was made, and a random part. */
  readonly id: string
  /** As text, so that one which this version cannot read is still kept as it is. */
  readonly preset: string
  readonly view: PieceView
  /** A JPEG. */
  readonly thumbnail?: ArrayBuffer
}

export const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`

export function titleOf(preset: string): string {
  try {
    const { name } = (JSON.parse(preset) as PresetData).props ?? {}
    return typeof name === 'string' && name !== '' ? name : 'Untitled'
  } catch {
    return 'Damaged'
  }
}

/** A damaged preset stays as it is. */
export function withTitle(preset: string, name: string): string {
  try {
    const data = JSON.parse(preset) as PresetData
    return JSON.stringify({ ...data, props: { ...data.props, name } })
  } catch {
    return preset
  }
}
