import { createRef } from 'react'
import { Emitter } from 'r3f-compute'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, readLiving } from '../harness/numbers.js'

const share = (items, test) => items.filter(test).length / items.length
const across = ([x, , z]) => Math.hypot(x, z)

onEveryHost((host) => {
  test('every shape is filled evenly, in its volume and on its surface', async () => {
    const names = ['sphere', 'box', 'cone', 'disc', 'ring', 'line']
    const refs = names.map(() => createRef())
    const form = { radius: 2, size: [1, 2, 4], length: 3, thickness: 1, speed: 0, rate: 0 }
    const { sim } = await simulate(
      host,
      { count: 6 * 2000, timeStep: 1e-6 },
      names.map((shape, i) => <Emitter key={shape} ref={refs[i]} shape={shape} {...form} normalSpeed={1} />),
    )
    const born = async (surface) => {
      for (const ref of refs) ref.current.burst(2000, { surface })
      await sim.step()
      const [places, speeds] = [await readLiving(sim, 'position'), await readLiving(sim, 'velocity')]
      return { ...Object.fromEntries(names.map((name, i) => [name, places.slice(i * 2000, (i + 1) * 2000)])), speeds }
    }
    const inTube = (point) => Math.hypot(across(point) - 2, point[1])

    const full = await born(false)
    expect(share(full.cone, (point) => point[1] <= 3.001 && across(point) <= (point[1] * 2) / 3 + 1e-3)).toBe(1)
    expect(share(full.disc, (point) => Math.abs(point[1]) < 1e-3 && across(point) < 2.001)).toBe(1)
    expect(share(full.ring, (point) => inTube(point) < 0.501)).toBe(1)
    expect(share(full.line, ([x, y, z]) => Math.abs(x) <= 1.5 && Math.hypot(y, z) < 1e-3)).toBe(1)
    expectClose(
      [
        share(full.cone, ([, y]) => y < 1.5),
        share(full.disc, (point) => across(point) < 1),
        share(full.ring, (point) => inTube(point) < 0.25),
        share(full.ring, (point) => across(point) > 2),
        share(full.line, ([x]) => x > 0.75),
      ],
      [1 / 8, 1 / 4, 1 / 4, 0.5 + 1 / (6 * Math.PI), 1 / 4],
      0.035,
    )

    const skin = await born(true)
    expectClose(
      skin.sphere.map((point) => Math.hypot(...point)),
      2,
      1e-3,
    )
    expectClose(
      skin.speeds.slice(0, 2000).flat(),
      skin.sphere.flat().map((part) => part / 2),
      1e-3,
    )
    expectClose(
      skin.cone.map((point) => across(point) - (point[1] * 2) / 3),
      0,
      2e-3,
    )
    expectClose([...skin.disc.map(across), ...skin.ring.map((point) => inTube(point) * 4)], 2, 4e-3)
    const onFace = (axis) => share(skin.box, (point) => Math.abs(point[axis]) > form.size[axis] / 2 - 1e-4)
    expectClose(
      [onFace(0), onFace(1), onFace(2), share(skin.cone, ([, y]) => y < 1.5)],
      [4 / 7, 2 / 7, 1 / 7, 1 / 4],
      0.035,
    )
  })
})
