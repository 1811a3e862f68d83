import { createRef } from 'react'
import { Pointer, VectorField } from 'r3f-compute'
import { Data3DTexture, DataTexture, FloatType, RGBAFormat, RGFormat } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, repeat, triples } from '../harness/numbers.js'

const ready = (texture) => Object.assign(texture, { needsUpdate: true })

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

  test('a vector field blends 2D and 3D textures, turns with its box, and ends at its walls', async () => {
    const field = createRef()
    const position = [-0.5, -0.5, 0, 0, -0.5, 0.9, 0.9, 0.9, -0.25, 1.1, 0, 0]
    const flat = ready(new DataTexture(Float32Array.of(1, 0, 3, 0, 0, -2, 0, 4), 2, 2, RGFormat, FloatType))
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 1 },
      <VectorField ref={field} texture={flat} size={2} strength={2} />,
    )
    const pushes = async (values) => {
      field.current.set(values)
      sim.reset()
      await sim.step()
      return sim.read('velocity')
    }
    expectClose(await pushes({}), [2, 0, 0, 4, 0, 0, 0, 8, 0, 0, 0, 0], 1e-4)
    expectClose((await pushes({ rotation: [0, 0, Math.PI] })).slice(0, 3), [0, -8, 0], 1e-4)

    const deep = Object.assign(new Data3DTexture(Uint8Array.of(255, 128, 128, 0, 128, 128, 1, 0), 1, 1, 2), {
      format: RGBAFormat,
    })
    expectClose(await pushes({ texture: ready(deep), rotation: 0 }), [1, 0, -1, 0, 0, -2, 1.5, 0, -0.5, 0, 0, 0], 1e-4)
    const caught = 1 - Math.exp(-0.5)
    expectClose((await pushes({ mode: 'velocity', tightness: 0.5 })).slice(0, 3), [caught, 0, -caught], 1e-4)
    expectClose(await pushes({ texture: null }), repeat(12, [0]), 0)
  })
})
