// Neighbors the slow way, in float64.
import { createComponent, defineModule, param } from 'r3f-compute'
import { uint } from 'three/tsl'
import { expect } from 'vitest'
import { triples } from './numbers.js'

const MODULUS = 2 ** 24

/** Writes a fingerprint of each particle's set of neighbors: how many, and two sums over their ids. */
export const Census = createComponent(
  defineModule({
    name: 'Census',
    params: { radius: param.number(0.1) },
    attributes: { met: 'uint', ids: 'uint', squares: 'uint' },
    measure({ particle, params, neighbors }) {
      for (const name of ['met', 'ids', 'squares']) particle[name].assign(0)
      neighbors(params.radius, ({ other }) => {
        particle.met.addAssign(1)
        particle.ids.addAssign(other.id)
        particle.squares.assign(particle.squares.add(other.id.mul(other.id)).mod(uint(MODULUS)))
      })
    },
  }),
)

export const straight = (from, to) => to.map((value, axis) => value - from[axis])

/** The shortest way in a box that wraps. A side of 0 does not. */
export const through = (sides) => (from, to) =>
  straight(from, to).map((value, axis) => (sides[axis] ? value - sides[axis] * Math.round(value / sides[axis]) : value))

/** For each particle, `{ id, offset, distance }` of every other live one within the radius. */
export function neighborsOf(position, radius, { alive, offsetOf = straight } = {}) {
  const points = triples(position)
  const isLive = (id) => (alive?.[id] ?? 1) === 1
  return points.map((point, self) => {
    const found = []
    for (let id = 0; isLive(self) && id < points.length; id++) {
      const offset = offsetOf(point, points[id])
      const distance = Math.sqrt(offset[0] ** 2 + offset[1] ** 2 + offset[2] ** 2)
      if (id !== self && isLive(id) && distance < radius) found.push({ id, offset, distance })
    }
    return found
  })
}

/**
 * Compares what `<Census>` found with brute force, and returns the mean number of neighbors. A pair that is within
 * float32 rounding of the radius may go either way.
 */
export async function expectCensus(sim, radius, offsetOf) {
  const names = ['position', 'alive', 'met', 'ids', 'squares']
  const [position, alive, met, ids, squares] = await Promise.all(names.map((name) => sim.read(name)))
  const fingerprint = (found) =>
    [
      found.length,
      found.reduce((sum, { id }) => sum + id, 0),
      found.reduce((sum, { id }) => sum + id * id, 0) % MODULUS,
    ].join()
  const wrong = neighborsOf(position, radius * (1 + 1e-5), { alive, offsetOf }).flatMap((most, id) => {
    const least = most.filter(({ distance }) => distance < radius * (1 - 1e-5))
    const got = [met[id], ids[id], squares[id]].join()
    return got === fingerprint(least) || got === fingerprint(most) ? [] : { id, got, expected: fingerprint(least) }
  })
  expect(wrong.slice(0, 3)).toEqual([])
  return met.reduce((sum, each) => sum + each, 0) / met.length
}
