import { createRef } from 'react'
import { Behavior, ComputeParticles, Emitter, Sprites } from 'r3f-compute'
import { expect, test } from 'vitest'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'

onEveryHost((host) => {
  test('50 mounts, 50 count changes and 600 reads leave no GPU object behind', async () => {
    const live = trackGPUObjects()
    const ref = createRef()
    const view = await mount(host, null, { size: 16 })
    const show = async (count, children, isDrawn) => {
      await view.render(
        <ComputeParticles ref={ref} count={count}>
          {children}
        </ComputeParticles>,
      )
      await ref.current.step()
      // Compiling the drawing is slow in software.
      if (isDrawn) view.frame()
    }
    const clear = async () => {
      await view.render(null)
      await sleep()
    }
    const full = (
      <>
        <Emitter />
        <Behavior
          params={{ bins: new Float32Array(3) }}
          force={({ particle, params }) => void particle.acceleration.addAssign(params.bins.element(0))}
        />
        <Sprites />
      </>
    )
    const exercise = async (rounds) => {
      for (let i = 0; i < rounds; i++) {
        await show(8, null, i % 10 === 0)
        await clear()
      }
      for (let i = 0; i < rounds; i++) await show(8 + i, i % 25 === 0 ? full : null, i % 5 === 0)
      ref.current.write('mass', [1])
      await Promise.all(
        Array.from({ length: rounds * 12 }, (_, i) => (i % 2 ? ref.current.read('position') : ref.current.stats())),
      )
      const inUse = live()
      await clear()
      return inUse
    }

    // The renderer keeps a few objects of its own from the first time round.
    await exercise(2)
    const baseline = live()
    expect(await exercise(50)).not.toEqual(baseline)
    expect(live()).toEqual(baseline)
  })
})
