import { expect, test } from 'vitest'
import { fuse } from '../../packages/core/src/compiler/fusion.ts'
import { CellHash, MAX_SPAN, tableLength } from '../../packages/core/src/particles/neighbors/cell-hash.ts'

const phase = (name, writes, gathers = [], repeat) => ({
  name,
  repeat,
  domain: 'particles',
  scatters: new Set(),
  reads: new Set(writes),
  writes: new Set(writes),
  gathers: new Set(gathers),
})
const names = (phases) => fuse(phases).map((pass) => pass.phases.map(({ name }) => name).join(' '))

test('a pass ends only where a phase would see what it has written, or a loop begins or ends', () => {
  const [density, move] = [phase('density', ['density'], ['position']), phase('move', ['position'])]
  expect(names([density, phase('flock', ['velocity'], ['position', 'velocity']), move])).toEqual(['density flock move'])
  expect(names([density, phase('pressure', ['velocity'], ['density']), move])).toEqual(['density', 'pressure move'])
  expect(names([move, phase('relax', ['position'], [], 'solver'), phase('age', ['age'])])).toEqual([
    'move',
    'relax',
    'age',
  ])
})

test.each([
  [0, [0, 0, 0]],
  [1000, [9, 8, 7]],
  [65_536, [128, 128, 1]],
  [2 ** 24, [0, 0, 0]],
  [2 ** 24, [200, 3, 4096]],
])('with %i particles and periods %j, the cells of one search have different buckets', (count, periods) => {
  const length = tableLength(count)
  const steps = new CellHash(length).stepsFor(periods)
  const bucketOf = (x, y, z) => {
    const fraction = (Math.imul(y, steps.y) + Math.imul(z, steps.z)) >>> 8
    return (Math.floor(Math.fround(fraction * Math.fround(length / 2 ** 24))) + x) % length
  }
  for (let center = 1; center < 60; center++) {
    const [xs, ys, zs] = periods.map((period, axis) => {
      const first = period ? period - (center % 8) + period * 8 : center * (axis + 1) * 7919
      const cells = Array.from({ length: 2 * MAX_SPAN + 1 }, (_, i) => (period ? (first + i) % period : first + i))
      return [...new Set(cells)]
    })
    const buckets = xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => bucketOf(x, y, z))))
    expect(new Set(buckets).size).toBe(buckets.length)
  }
})
