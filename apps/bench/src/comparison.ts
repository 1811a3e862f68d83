import type { Section } from './report.js'
import { median } from './rounds.js'

/** A time may exceed the baseline's by this fraction, or by the baseline's own spread if that is more. */
const TOLERANCE = 0.03

export interface ComparedRow {
  readonly name: string
  readonly unit: string
  /** The figure from each worker. */
  readonly baseline: readonly number[]
  readonly current: readonly number[]
  /** Of the medians: current over baseline. */
  readonly ratio: number
  /** The range of the baseline's figures, over their median. */
  readonly spread: number
  /** Only the library's own times have one. */
  readonly verdict?: 'ok' | 'SLOWER'
}

export interface Comparison extends Omit<Section, 'rows'> {
  readonly rows: readonly ComparedRow[]
}

export function compare(baselines: readonly Section[], currents: readonly Section[]): Comparison {
  const { rows, ...heading } = currents[0]!
  const compared = rows.map(({ name, unit, isRival }, i): ComparedRow => {
    const figures = (sections: readonly Section[]): number[] => sections.map((section) => section.rows[i]!.value)
    const [baseline, current] = [figures(baselines), figures(currents)]
    const ratio = median(current) / median(baseline)
    const spread = (Math.max(...baseline) - Math.min(...baseline)) / median(baseline)
    const row = { name, unit, baseline, current, ratio, spread }
    if (unit !== 'ms' || isRival) return row
    return { ...row, verdict: ratio <= 1 + Math.max(TOLERANCE, spread) ? 'ok' : 'SLOWER' }
  })
  return { ...heading, rows: compared }
}

export function comparisonTable({ title, device, rows }: Comparison, baselineName: string): string {
  const width = Math.max(...rows.map(({ name }) => name.length))
  const line = (name: string, unit: string, figures: readonly string[], verdict = ''): string =>
    `  ${name.padEnd(width)} ${unit.padEnd(7)}${figures.map((each) => each.padStart(10)).join('')}  ${verdict}`.trimEnd()
  const lines = rows.map(({ name, unit, baseline, current, ratio, spread, verdict }) => {
    const medians = [baseline, current].map((figures) => median(figures).toPrecision(4))
    const change = unit === 'ms' ? [ratio.toFixed(3), `${(100 * spread).toFixed(1)}%`] : []
    return line(name, unit, [...medians, ...change], verdict)
  })
  return [`${title} (${device})`, line('', '', [baselineName, 'current', 'ratio', 'spread']), ...lines].join('\n')
}

export function slowerRows({ title, rows }: Comparison): string[] {
  return rows
    .filter(({ verdict }) => verdict === 'SLOWER')
    .map(({ name, ratio }) => `${title}: ${name} takes ${ratio.toFixed(3)} times as long.`)
}
