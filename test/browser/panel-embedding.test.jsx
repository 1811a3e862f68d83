// The panel in pages that are not its own.
import { createRef } from 'react'
import { Attractor } from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { expect, test } from 'vitest'
import { thrower } from '../harness/errors.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'

onEveryHost((host) => {
  test('in a shadow root it is styled, a gizmo can be dragged and undone, and an onChange that throws is shown', async () => {
    const outer = document.body.appendChild(document.createElement('div'))
    const shadow = outer.attachShadow({ mode: 'open' })
    const sun = createRef()
    const canvas = { size: 640, parent: shadow, orthographic: true, camera: { zoom: 100 } }
    const view = await simulate(
      host,
      { count: 1 },
      [<Attractor key={0} ref={sun} position-x={-2} />, <ComputePanel key={1} onChange={thrower} />],
      canvas,
    )
    await expect.poll(() => shadow.querySelector('[role=switch]')).not.toBe(null)
    expect(getComputedStyle(shadow.querySelector('.rc-panel')).position).toBe('absolute')
    expect(getComputedStyle(shadow.querySelector('.tp-rotv')).backgroundColor).toBe('rgb(20, 22, 31)')

    view.frame()
    const { domElement } = view.three.gl
    const { left, top } = domElement.getBoundingClientRect()
    const bubbling = { bubbles: true, composed: true, cancelable: true }
    for (const [type, x] of [
      ['pointerdown', 120],
      ['pointermove', 170],
      ['pointerup', 170],
    ])
      domElement.dispatchEvent(new PointerEvent(type, { ...bubbling, clientX: left + x, clientY: top + 320 }))
    await expect.poll(() => sun.current.position.x).toBeCloseTo(-1.5, 2)
    await expect.poll(() => shadow.querySelector('[role=status]').textContent).toContain('oops')
    domElement.dispatchEvent(new KeyboardEvent('keydown', { ...bubbling, key: 'z', ctrlKey: true }))
    await expect.poll(() => sun.current.position.x).toBe(-2)

    await view.unmount()
    await expect.poll(() => shadow.adoptedStyleSheets.length).toBe(0)
    outer.remove()
  })
})
