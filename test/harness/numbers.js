import { expect } from 'vitest'

/** Fails on NaN too, and names the worst element. */
export function expectClose(actual, expected, tolerance) {
  const wanted = typeof expected === 'number' ? Array.from(actual, () => expected) : expected
  expect(actual.length).toBe(wanted.length)
  let worst = { error: 0, index: 0 }
  for (let index = 0; index < wanted.length; index++) {
    const error = Math.abs(actual[index] - wanted[index])
    if (!(error <= worst.error)) worst = { error: Number.isNaN(error) ? Infinity : error, index }
  }
  expect(
    worst.error,
    `element ${worst.index} is ${actual[worst.index]}, not ${wanted[worst.index]}`,
  ).toBeLessThanOrEqual(tolerance)
}

export function expectFinite(values) {
  const index = values.findIndex((value) => !Number.isFinite(value))
  expect(index, `the first element that is not finite (it is ${values[index]})`).toBe(-1)
}

export function expectRising(values) {
  expect(values).toEqual(values.toSorted((a, b) => a - b))
}

/** Seeded floats in [−extent, extent), exact in 32 bits. */
export function scatter(length, extent, seed = 1) {
  let state = seed
  return Float32Array.from({ length }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return (state / 2 ** 31 - 1) * extent
  })
}

export const repeat = (count, values) =>
  Float32Array.from({ length: count * values.length }, (_, i) => values[i % values.length])
export const triples = (flat) =>
  Array.from({ length: flat.length / 3 }, (_, i) => Array.from(flat.slice(i * 3, i * 3 + 3)))
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** An attribute of the live particles only: numbers, or triples. */
export async function readLiving(sim, name) {
  const [alive, values] = await Promise.all([sim.read('alive'), sim.read(name)])
  return (values.length === alive.length ? [...values] : triples(values)).filter((_, id) => alive[id])
}

/** Which particles live, and where, as one list to compare. */
export const stateOf = async (source) => [
  ...(await source.read('alive')),
  ...(await readLiving(source, 'position')).flat(),
]

const bound = (text, holds) => (limit) => ({
  asymmetricMatch: (value) => holds(value, limit),
  toString: () => `${text} ${limit}`,
  toAsymmetricMatcher: () => `${text} ${limit}`,
  $$typeof: Symbol.for('jest.asymmetricMatcher'),
})

/** For `toEqual`, so that a failure shows the numbers. */
export const above = bound('above', (value, limit) => value > limit)
export const atMost = bound('at most', (value, limit) => value <= limit)
