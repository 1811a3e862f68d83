import { createRef } from 'react'
import { Behavior, Glow } from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { draw } from '../harness/flat-view.js'
import { once, webgpu } from '../harness/hosts.jsx'
import { expectClose, expectFinite } from '../harness/numbers.js'
import { linearPicture } from '../harness/picture.js'

/** The light of a disc in the linear picture, which has 112 pixels to the unit. */
const lightOf = (size) => Math.PI * (size * 56) ** 2

once(() => {
  test('many faint points add up exactly, and millions in one pixel do not overflow', async () => {
    const [count, ref] = [2 ** 21, createRef()]
    const { three } = await draw(webgpu, { count }, [
      <Behavior key={0} spawn={({ particle }) => particle.position.assign(vec3(0.5 / 112, 0.5 / 112, 0))} />,
      <Glow key={1} ref={ref} size={0.001} color={[1, 0.5, 0]} opacity={1e-4} />,
    ])
    expectClose(
      (await linearPicture(three)).total.map((sum) => sum / (count * lightOf(0.001) * 1e-4)),
      [1, 0.214, 0],
      0.01,
    )
    // Each brings 1, so the sum in 32 bits would wrap round to about nothing.
    ref.current.set({ size: 1 / 56 / Math.sqrt(Math.PI), opacity: 1 })
    const { total, data } = await linearPicture(three)
    expectFinite(data)
    expect(Math.min(total[0], total[1])).toBeGreaterThanOrEqual(2 ** 14)
    expect(total[2]).toBe(0)
  })
})
