import { createRef } from 'react'
import { ComputeField, ComputeParticles, Emitter, useBuffer, useKernel, Waves } from 'r3f-compute'
import { afterEach, expect, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { mount, simulate, sleep } from '../harness/mount.jsx'

async function preferMotion(value) {
  await cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] })
  await expect.poll(() => matchMedia('(prefers-reduced-motion: reduce)').matches).toBe(value === 'reduce')
}
afterEach(() => preferMotion('no-preference'))

/** Moves an element, and waits until observers have heard of it. */
async function place(element, top) {
  Object.assign(element.style, { position: 'fixed', top: `${top}px` })
  await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()))
    observer.observe(element)
  })
  await sleep()
}

function Counter({ ref, ...options }) {
  const frames = useBuffer('float', 1)
  const kernel = useKernel({
    ...options,
    writes: { frames },
    everyFrame: true,
    body: (arrays, { index }) => void arrays.frames.element(index).addAssign(1),
  })
  return <primitive object={{ frames, kernel }} ref={ref} attach={`userData-${options.name}`} />
}

onEveryHost((host) => {
  test('nothing steps or draws off screen or in a hidden tab, unless it is told to', async () => {
    const [polite, eager, field, kernel, eagerKernel] = Array.from({ length: 5 }, createRef)
    const view = await mount(
      host,
      <>
        <ComputeParticles ref={polite} count={8} />
        <ComputeParticles ref={eager} count={8} pauseWhenHidden={false} visible={false} />
        <ComputeField ref={field} size={4}>
          <Waves />
        </ComputeField>
        <Counter ref={kernel} name="polite" />
        <Counter ref={eagerKernel} name="eager" pauseWhenHidden={false} />
      </>,
      { size: 16 },
    )
    await Promise.all([polite, eager, field].map(({ current }) => current.step(0)))
    await Promise.all([kernel, eagerKernel].map(({ current }) => current.kernel.dispatch()))
    const afterFrame = async () => {
      view.frame()
      const steps = [polite, field, eager].map(({ current }) => Math.round(current.time * 60))
      const runs = await Promise.all([kernel, eagerKernel].map(async ({ current }) => (await current.frames.read())[0]))
      const shown = [polite, field].map(({ current }) => current.object.children.at(-1).visible)
      return { steps, runs, shown }
    }
    expect(await afterFrame()).toEqual({ steps: [1, 1, 1], runs: [2, 2], shown: [true, true] })
    await place(view.element, 5000)
    expect(await afterFrame()).toEqual({ steps: [1, 1, 2], runs: [2, 3], shown: [false, false] })
    await place(view.element, 0)
    expect(await afterFrame()).toEqual({ steps: [2, 2, 3], runs: [3, 4], shown: [true, true] })
    vi.spyOn(Document.prototype, 'hidden', 'get').mockReturnValue(true)
    expect(await afterFrame()).toEqual({ steps: [2, 2, 4], runs: [3, 5], shown: [false, false] })
    await polite.current.step()
    expect(polite.current.time).toBeCloseTo(3 / 60)
  })

  test('reduced motion gives a still, prewarmed picture', async () => {
    await preferMotion('reduce')
    const view = await simulate(host, { count: 4000, visible: true }, <Emitter shape="sphere" />, { size: 64 })
    const { sim, frame, picture, update } = view
    const still = picture()
    expect(still.lit(8).length).toBeGreaterThan(30)
    for (let i = 0; i < 5; i++) frame()
    expect([sim.time, picture().data]).toEqual([3, still.data])

    await update(<Emitter shape="sphere" />, { prewarm: 1 })
    sim.reset()
    frame()
    expect(sim.time).toBe(1)
    await update(<Emitter shape="sphere" />, { respectReducedMotion: false })
    frame()
    expect(sim.time).toBeCloseTo(61 / 60)
  })
})

once(() => {
  test('on demand it asks for no frames while it is off screen or still, and wakes by itself', async () => {
    const { sim, element, three } = await simulate(webgpu, { count: 4 }, null, { size: 16, frameloop: 'demand' })
    const render = vi.spyOn(three.gl, 'render')
    const expectRest = async () => {
      await expect.poll(() => three.internal.frames).toBe(0)
      const [time, renders] = [sim.time, render.mock.calls.length]
      await sleep(300)
      expect([sim.time, render.mock.calls.length]).toEqual([time, renders])
      return time
    }
    await place(element, 5000)
    await sleep(200)
    const hiddenAt = await expectRest()
    await place(element, 0)
    await expect.poll(() => sim.time).toBeGreaterThan(hiddenAt)
    await preferMotion('reduce')
    const stillAt = await expectRest()
    await preferMotion('no-preference')
    await expect.poll(() => sim.time).toBeGreaterThan(stillAt)
  })
})
