import { createRef } from 'react'
import {
  Attractor,
  ComputeField,
  ComputeParticles,
  Emitter,
  Glow,
  NeighborCount,
  ReactionDiffusion,
  Sprites,
  useBuffer,
  useFieldTexture,
  useKernel,
} from 'r3f-compute'
import { prefixScan } from 'r3f-compute/core'
import { expect, test, vi } from 'vitest'
import { complaints, forgive } from '../harness/console.js'
import { loseGPU, once, onEveryHost, ownDevice, webgpu } from '../harness/hosts.jsx'
import { mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

/** What three itself logs of a lost context. */
const THREE_LOG = /WebGL Device Lost|WEBGL_lose_context/

/** Loses the GPU, waits for `callback` to hear of it, and lets it come back. */
async function outage(renderer, callback, meanwhile) {
  const calls = callback.mock.calls.length
  const restore = loseGPU(renderer)
  await expect.poll(() => callback.mock.calls.length).toBe(calls + 1)
  meanwhile?.()
  await sleep()
  forgive(THREE_LOG)
  restore()
}

onEveryHost((each) => {
  // Losing the shared device would cost the other tests their compiled shaders.
  const host = each === webgpu ? ownDevice : each

  test('after a loss it starts from the seed with the values that it had, and pending reads settle', async () => {
    const [sun, onDeviceLost, onError, onReady] = [createRef(), vi.fn(), vi.fn(), vi.fn()]
    const view = await simulate(host, { count: 64, seed: 3, visible: true, onDeviceLost, onError, onReady }, [
      <Emitter key="e" rate={600} />,
      <Attractor key="a" ref={sun} position={[1, 0, 0]} strength={1} />,
      <NeighborCount key="n" />,
      <Sprites key="s" size={0.5} color={['red', 'blue']} />,
      <Glow key="g" />,
    ])
    const { sim, three } = view
    sun.current.strength = 7
    await sim.step(10)
    const [before, picture] = [await sim.read('position'), view.picture()]
    expect(picture.lit().length).toBeGreaterThan(50)

    for (const round of [1, 2]) {
      const pending = Promise.all([sim.read('position'), sim.stats(), sim.bounds()])
      let stepping = Promise.resolve()
      await outage(three.gl, onDeviceLost, () => {
        expect(sim.store.getState().status).toBe('lost')
        view.frame()
        stepping = sim.step(10)
      })
      expect([0, 192]).toContain((await pending)[0].length)
      await stepping
      expect(await sim.read('position')).toEqual(before)
      expect([sun.current.strength, sim.time, sim.store.getState().status]).toEqual([7, 10 / 60, 'ready'])
      expectClose(view.picture().data, picture.data, 2)
      expect([onDeviceLost, onReady, onError].map(({ mock }) => mock.calls.length)).toEqual([round, round + 1, 0])
    }
    expect(onDeviceLost.mock.calls[0][0]).toMatch(host.backend === 'webgpu' ? /device was lost/ : /context was lost/)
  })

  test('a loss during a compile is no error', async () => {
    const [onDeviceLost, onError] = [vi.fn(), vi.fn()]
    const { sim, three, update } = await simulate(host, { count: 4, onDeviceLost, onError })
    await update(<Attractor position={[99, 0, 0]} falloff="constant" strength={60} />)
    await outage(three.gl, onDeviceLost)
    await sim.step()
    expect((await sim.read('velocity'))[0]).toBeCloseTo(1, 3)
    expect(onError).not.toHaveBeenCalled()
  })

  test('fields, their textures, buffers, kernels and tasks come back too', async () => {
    const [field, onDeviceLost, got] = [createRef(), vi.fn(), createRef()]
    function Screen() {
      return (
        <mesh position={[0, 0, 1]}>
          <planeGeometry args={[20, 20]} />
          <meshBasicMaterial map={useFieldTexture('u')} />
        </mesh>
      )
    }
    function Doubler() {
      const values = useBuffer('float', [1, 2, 3])
      const kernel = useKernel({
        writes: { values },
        params: { factor: 2 },
        onDeviceLost,
        body: (arrays, { index, params }) => void arrays.values.element(index).mulAssign(params.factor),
      })
      return <primitive object={{ values, kernel }} ref={got} attach="userData-kernel" />
    }
    const view = await mount(
      host,
      <>
        <ComputeField ref={field} size={2} position={[0, 0, -1]} initial={{ u: [1, 1, 1, 1], v: [0, 0, 0, 0] }}>
          <ReactionDiffusion />
          <Screen />
        </ComputeField>
        <Doubler />
      </>,
      { size: 16 },
    )
    const { values, kernel } = got.current
    const scan = prefixScan(values, values, { inclusive: true })
    kernel.factor = 7
    await Promise.all([kernel.dispatch(), field.current.step()])
    scan.run()
    expect([...(await values.read())]).toEqual([7, 21, 42])
    expect(view.picture().center).toEqual([255, 255, 255])

    const pending = values.read()
    await outage(view.three.gl, onDeviceLost, () => values.write([10], 2))
    expect([0, 3]).toContain((await pending).length)
    await Promise.all([kernel.dispatch(), field.current.step()])
    scan.run()
    expect([...(await values.read())]).toEqual([7, 21, 91])
    expect([...(await field.current.read('u'))]).toEqual([1, 1, 1, 1])
    expect(view.picture().center).toEqual([255, 255, 255])
    scan.dispose()
  })

  test('calls that wait for a lost GPU settle when it unmounts', async () => {
    const onDeviceLost = vi.fn()
    const view = await simulate(host, { count: 4, onDeviceLost })
    const { sim, three } = view
    vi.spyOn(GPU.prototype, 'requestAdapter').mockResolvedValue(null)
    loseGPU(three.gl)
    await expect.poll(() => onDeviceLost.mock.calls.length).toBe(1)
    const read = sim.read('position')
    await view.unmount()
    expect((await read).length).toBe(0)
    forgive(THREE_LOG)
  })
})

once(() => {
  test('a device that does not come back is an error that says why', async () => {
    const onError = vi.fn()
    const { sim, three } = await simulate(ownDevice, { count: 4, onError })
    vi.spyOn(GPU.prototype, 'requestAdapter').mockResolvedValue(null)
    loseGPU(three.gl)
    await expect.poll(() => sim.store.getState().status).toBe('lost')
    const message =
      '<ComputeParticles>: the GPU was lost, and has not come back. The browser offered no WebGPU adapter.'
    await expect(sim.step()).rejects.toThrow(message)
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([message])
  })

  test('a ComputeCanvas with no simulation comes back, with the same limits, and frees its new device', async () => {
    const view = await mount(ownDevice, <color attach="background" args={['red']} />, { size: 16 })
    const { gl } = view.three
    const lost = gl.backend.device
    loseGPU(gl)
    await expect.poll(() => gl.backend.device !== lost && view.picture().center).toEqual([255, 0, 0])
    const { device } = gl.backend
    expect([device.limits.maxBufferSize, new Set(device.features)]).toEqual([
      lost.limits.maxBufferSize,
      new Set(lost.features),
    ])
    const ref = createRef()
    await view.render(<ComputeParticles ref={ref} count={2} />)
    expect(await ref.current.stats()).toMatchObject({ alive: 2 })
    await view.unmount()
    expect((await device.lost).reason).toBe('destroyed')
    await sleep(100)
    expect([gl.backend.device === device, complaints]).toEqual([true, []])
  })
})
