import { View } from '@react-three/drei'
import { createRef } from 'react'
import { Attractor, ComputeParticles, Pointer, Sprites } from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { expect, onTestFinished, test } from 'vitest'
import { flatView } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

onEveryHost((host) => {
  test("in one of drei's views, the pointer and the gizmos aim by that view", async () => {
    // The right half of a canvas of 600, in which a unit is 100 pixels.
    const track = { current: document.createElement('div') }
    track.current.style.cssText = 'position: absolute; left: 300px; top: 100px; width: 300px; height: 400px'
    const parent = document.body.appendChild(document.createElement('div'))
    parent.style.cssText = 'position: fixed; left: 0; top: 0'
    onTestFinished(() => parent.remove())
    const [sim, sun] = [createRef(), createRef()]
    const scene = (
      <>
        <View track={track}>
          <ComputeParticles ref={sim} paused initial={{ position: [0, 0, 0] }} timeStep={1}>
            <Pointer strength={1} falloff="constant" />
            <Attractor ref={sun} strength={0} position-y={-1} />
            <Sprites size={0.2} color="white" />
          </ComputeParticles>
        </View>
        <ComputePanel />
      </>
    )
    parent.append(track.current)
    const view = await mount(host, scene, { ...flatView, size: 600, parent })
    await expect.poll(() => sim.current).not.toBe(null)
    await sim.current.step(0)
    await expect.poll(() => view.picture().at(450, 300)).toEqual([255, 255, 255])

    const send = (type, clientX, clientY) =>
      track.current.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY }))
    const pull = async (...place) => {
      send('pointermove', ...place)
      sim.current.reset()
      await sim.current.step()
      return sim.current.read('velocity')
    }
    expectClose(await pull(390, 220), [-0.6, 0.8, 0], 0.01)
    expectClose(await pull(100, 300), 0, 0)

    await expect.poll(() => parent.querySelector('[role=switch]')).not.toBe(null)
    view.frame(0)
    for (const [type, x] of [
      ['pointerdown', 450],
      ['pointermove', 500],
      ['pointerup', 500],
    ])
      send(type, x, 400)
    await expect.poll(() => sun.current.position.toArray()).toEqual([0.5, -1, 0])
  })
})
