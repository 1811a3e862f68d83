import { createRef } from 'react'
import { ParticleLife } from 'r3f-compute'
import { expect, test } from 'vitest'
import { neighborsOf } from '../harness/brute-force.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'

const AXES = [0, 1, 2]
const total = (items, term) => items.reduce((sum, item) => sum + term(item), 0)

onEveryHost((host) => {
  test('ParticleLife follows its matrix, row by row, and a new one needs no recompile', async () => {
    const life = createRef()
    const position = scatter(300 * 3, 0.5)
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 0.1 },
      <ParticleLife ref={life} radius={0.25} strength={2} core={0.3} crowding={3} drag={1} />,
    )
    const kind = await sim.read('kind')
    expect(new Set(kind)).toEqual(new Set([0, 1, 2, 3, 4, 5]))

    const attraction = [
      [1, -0.5, 0],
      [0.25, 0, 0.75],
      [-1, 0.5, -0.25],
    ]
    life.current.attraction = attraction
    await sim.step()
    const expected = neighborsOf(position, 0.25).flatMap((found, self) => {
      const touching = total(found, ({ distance }) => Math.max(0, 1 - distance / 0.25 / 0.3))
      const pull = ({ id, distance }, apart = distance / 0.25) =>
        apart < 0.3
          ? apart / 0.3 - 1
          : (attraction[Math.min(2, kind[self])][Math.min(2, kind[id])] * (1 - Math.abs(2 * apart - 1.3) / 0.7)) /
            (1 + (touching / 3) ** 2)
      return AXES.map(
        (axis) => 2 * 0.1 * Math.exp(-0.1) * total(found, (each) => (pull(each) * each.offset[axis]) / each.distance),
      )
    })
    expectClose(await sim.read('velocity'), expected, 1e-4)
    expect((await sim.stats()).compiles).toBe(1)
    expect(() => (life.current.attraction = [1, 2, 3])).toThrow('<ParticleLife>: attraction must be a square matrix')
  })
})
