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
