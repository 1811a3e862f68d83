// On fiber 10's alpha, whose scheduler, renderer prop and teardown differ from those of fiber 9.
import { getScheduler, useFrame } from '@react-three/fiber'
import { createRef, StrictMode, useImperativeHandle } from 'react'
import { ComputeParticles, Sprites, useBuffer, useKernel } from 'r3f-compute'
import { expect, onTestFinished, test, vi } from 'vitest'
import { complaints } from '../harness/console.js'
import { spot } from '../harness/flat-view.js'
import { classic, expectHost, onEveryHost, webgl, webgpu } from '../harness/hosts.jsx'
import { createPage, sleep } from '../harness/mount.jsx'
import { above, expectClose } from '../harness/numbers.js'
import { pictureOf } from '../harness/picture.js'

const FIBERS_OWN = /WebGlRenderer usage is deprecated|THREE\.Clock/

/** Mounts a canvas whose view is the square from −1 to 1. All canvases share one scheduler, so each test waits for its own to go. */
async function show(host, frameloop, children) {
  // Only the plain canvas may earn fiber's notice about the classic renderer.
  const isExpected = (message) => FIBERS_OWN.test(message) && (host === classic || message.includes('Clock'))
  vi.mocked(console.warn).mockImplementation((message) => isExpected(message) || complaints.push(message))
  const page = createPage()
  const camera = { manual: true, left: -1, right: 1, top: 1, bottom: -1, position: [0, 0, 5] }
  onTestFinished(() => expect.poll(() => getScheduler().getRootCount()).toBe(0))
  const state = await new Promise((onCreated) =>
    page.root.render(
      <StrictMode>
        <host.Canvas {...host.props} {...{ frameloop, camera, onCreated }} orthographic dpr={1}>
          {children}
        </host.Canvas>
      </StrictMode>,
    ),
  )
  expectHost(state.renderer, host)
  // Fiber 10 gives a manual camera its sides, and leaves its projection as it was.
  state.camera.updateProjectionMatrix()
  return { ...page, ...state }
}

function OnFrame({ call, options }) {
  useFrame(call, options)
  return null
}

function Counter({ ref }) {
  const count = useBuffer('float', 1)
  useKernel({
    writes: { count },
    everyFrame: true,
    body: (arrays, { index }) => arrays.count.element(index).addAssign(1),
  })
  useImperativeHandle(ref, () => count)
  return null
}

onEveryHost((host) => {
  test.each(['always', 'demand'])('with frameloop %s, it steps after useFrame and before the render', async (loop) => {
    const ref = createRef()
    const order = []
    const { scene } = await show(host, loop, [
      <ComputeParticles key={0} ref={ref} count={8} onStep={() => order.push('step')} />,
      <OnFrame key={1} call={() => order.push('frame')} />,
    ])
    scene.onBeforeRender = () => order.push('render')
    await expect.poll(() => ref.current.time).toBeGreaterThan(0.1)
    order.length = 0
    await expect.poll(() => ref.current.time).toBeGreaterThan(ref.current.time + 0.3)
    expect(order).toContain('step')
    expect(`${order.join(' ')} `).toMatch(/^(frame (step )*render )+$/)
  })

  test('in demand mode it draws where it has stepped to, rests when paused, and wakes', async () => {
    const ref = createRef()
    let [frames, picture] = [0, null]
    const capture = ({ renderer }) => {
      frames++
      picture = pictureOf(renderer.domElement)
    }
    await show(host, 'demand', [
      <ComputeParticles key={0} ref={ref} initial={{ position: [-0.6, 0, 0], velocity: [0.5, 0, 0] }}>
        <Sprites size={0.1} color="white" blending="normal" fade={0} />
      </ComputeParticles>,
      <OnFrame key={1} call={capture} options={{ phase: 'finish' }} />,
    ])
    await expect.poll(() => ref.current.time).toBeGreaterThan(0.5)
    ref.current.set({ paused: true })
    await expect.poll(() => getScheduler().isRunning).toBe(false)
    const [{ time }, resting] = [ref.current, frames]
    const [x] = await ref.current.read('position')
    expectClose([x], [-0.6 + 0.5 * time], 1e-4)
    expect([spot(picture, x, 0)[0], spot(picture, -0.6, 0)[0]]).toEqual([above(100), 0])
    await sleep(200)
    expect(frames).toBe(resting)

    ref.current.set({ paused: false })
    await expect.poll(() => ref.current.time).toBeGreaterThan(time + 0.2)
  })

  test('a kernel with everyFrame keeps a demand loop going', async () => {
    const ref = createRef()
    await show(host, 'demand', <Counter ref={ref} />)
    await expect.poll(async () => (await ref.current.read())[0]).toBeGreaterThan(10)
  })
})

onEveryHost(
  (host) => {
    test('<ComputeCanvas> frees its device or context after an unmount', async () => {
      const { renderer, unmount } = await show(host, 'demand', <ComputeParticles count={8} />)
      let isLost = false
      if (host.backend === 'webgpu') void renderer.backend.device.lost.then(() => (isLost = true))
      else renderer.domElement.addEventListener('webglcontextlost', () => (isLost = true))
      await sleep(700)
      expect(isLost).toBe(false)
      await unmount()
      await expect.poll(() => isLost).toBe(true)
    })
  },
  [webgpu, webgl],
)
