export interface Row {
  readonly name: string
  readonly value: number
  readonly unit: string
  /** A time of code other than the library's, which a comparison does not judge. */
  readonly isRival?: boolean
  readonly atLeast?: number
  readonly atMost?: number
}

export interface Section {
  readonly title: string
  readonly device: string
  readonly rows: readonly Row[]
  /** A JPEG of what was measured, as a data URL. */
  readonly picture?: string
}

function verdict({ value, atLeast, atMost }: Row): string {
  if (atLeast !== undefined) return `≥ ${atLeast}  ${value >= atLeast ? 'met' : 'MISSED'}`
  if (atMost !== undefined) return `≤ ${atMost}  ${value <= atMost ? 'met' : 'MISSED'}`
  return ''
}

export function table({ title, device, rows }: Section): string {
  const width = Math.max(...rows.map(({ name }) => name.length))
  const lines = rows.map(
    (row) =>
      `  ${row.name.padEnd(width)}  ${row.value.toPrecision(4).padStart(10)} ${row.unit.padEnd(6)} ${verdict(row)}`,
  )
  return [`${title} (${device})`, ...lines.map((line) => line.trimEnd())].join('\n')
}
