import { createRef } from 'react'
import { Matter, Pointer } from 'r3f-compute'
import { expect, onTestFinished, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, triples } from '../harness/numbers.js'
import { block } from '../harness/tank.js'

onEveryHost((host) => {
  test('the pointer reaches the canvas through a heading, on a scrolled page, by mouse and by touch', async () => {
    const start = [1, 0, 0, 0, 1, 0]
    const pointer = createRef()
    const { sim, element } = await simulate(
      host,
      { initial: { position: start }, timeStep: 1 },
      <Pointer ref={pointer} strength={1} falloff="constant" />,
      { camera: { position: [0, 0, 5], fov: 90 } },
    )
    /** Two particles' pulls cross at the point. */
    const pulledTo = async () => {
      sim.reset()
      await sim.step()
      const [a, b] = triples(await sim.read('velocity'))
      if (Math.hypot(...a, ...b) === 0) return null
      const along = (-b[1] - b[0]) / (a[0] * b[1] - a[1] * b[0])
      return [1 + a[0] * along, a[1] * along, a[2] * along]
    }
    Object.assign(element.style, { position: 'relative', margin: '450px 0 2000px 300px' })
    const heading = element.appendChild(document.createElement('h1'))
    heading.style.cssText = 'position: absolute; inset: 0; margin: 0'
    heading.addEventListener('pointermove', (event) => event.stopPropagation())
    scrollTo(0, 300)
    onTestFinished(() => scrollTo(0, 0))
    expect(await pulledTo()).toBe(null)

    const { left, top } = element.getBoundingClientRect()
    const send = (type, x, y, pointerType = 'mouse') =>
      heading.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: left + x, clientY: top + y, pointerType }))
    send('pointermove', 100, 100)
    expectClose(await pulledTo(), [0, 0, 0], 0.01)
    scrollTo(0, 340)
    expectClose(await pulledTo(), [0, -2, 0], 0.01)
    pointer.current.position.z = 2.5
    expectClose(await pulledTo(), [0, -1, 2.5], 0.01)
    pointer.current.position.z = 0
    scrollTo(0, 300)

    send('pointermove', 230, 100)
    expect(await pulledTo()).toBe(null)
    send('pointerdown', 60, 100, 'touch')
    expectClose(await pulledTo(), [-2, 0, 0], 0.01)
    send('pointerup', 60, 100, 'touch')
    expect(await pulledTo()).toBe(null)

    await userEvent.hover(heading)
    expectClose(await pulledTo(), [0, 0, 0], 0.1)
    await userEvent.unhover(heading)
  })

  test('it pulls a block of jelly as one body', async () => {
    const { sim, element } = await simulate(
      host,
      { initial: { position: block([4, 4, 4]).map((part) => part - 0.08) } },
      [
        <Pointer key={0} strength={2} falloff="constant" />,
        <Matter key={1} model="jelly" substeps={4} stiffness={1e4} />,
      ],
      { camera: { position: [0, 0, 5], fov: 90 } },
    )
    const { left, top } = element.getBoundingClientRect()
    element.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientX: left + 160, clientY: top + 20 }))
    await sim.step(6)
    // Toward (3, 4, 0) for 0.1 s, less the substep that forces wait for the grid.
    expectClose((await sim.summary('velocity')).mean, [0.12, 0.16, 0], 0.01)
  })
})
