import { inTurn } from './turns.js'

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

/** Measures every contender once a round, so that clocks and heat treat them alike, after a round to warm up. */
export async function interleave<Name extends string, Frame>(
  contenders: Record<Name, Frame>,
  measure: (frame: Frame) => Promise<number>,
  rounds: number,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Frame>(contenders).map(([name, frame]) => ({
    name,
    frame,
    times: [] as number[],
  }))
  for (const { frame } of entries) await measure(frame)
  for (let round = 0; round < rounds; round++) {
    await inTurn(async () => {
      for (const { frame, times } of entries) times.push(await measure(frame))
    })
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>
}
