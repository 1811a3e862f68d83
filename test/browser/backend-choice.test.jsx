import { createRef } from 'react'
import { ComputeCanvas, ComputeParticles } from 'r3f-compute'
import { AgXToneMapping } from 'three'
import { expect, test, vi } from 'vitest'
import { classic, once, ownDevice, webgl } from '../harness/hosts.jsx'
import { Boundary, createPage, mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const hideWebGPU = () => vi.spyOn(Navigator.prototype, 'gpu', 'get').mockReturnValue(undefined)

once(() => {
  test.each([
    ['no navigator.gpu', hideWebGPU, /no navigator\.gpu/],
    ['a null adapter', () => vi.spyOn(GPU.prototype, 'requestAdapter').mockResolvedValue(null), /no WebGPU adapter/],
    [
      'a rejected device',
      () => vi.spyOn(GPUAdapter.prototype, 'requestDevice').mockRejectedValue(new Error('busy')),
      /refused a WebGPU device: busy/,
    ],
  ])('%s gives WebGL, and says why', async (_name, sabotage, reason) => {
    sabotage()
    const onBackend = vi.fn()
    const { sim } = await simulate(
      { ...webgl, props: { onBackend } },
      { initial: { position: [100, 0, 0], velocity: [1, 0, 0] } },
    )
    await sim.step(60)
    expectClose(await sim.read('position'), [101, 0, 0], 1e-3)
    expect(onBackend.mock.calls).toEqual([[{ backend: 'webgl', reason: expect.stringMatching(reason) }]])
    expect(sim.store.getState().backendReason).toMatch(reason)
  })

  test('with no GPU at all the fallback takes the place of the canvas', async () => {
    hideWebGPU()
    vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null)
    const { root, element } = createPage()
    root.render(<ComputeCanvas fallback={<p>No GPU</p>} />)
    await expect.poll(() => element.innerHTML).toBe('<p>No GPU</p>')

    const error = await new Promise((onCatch) =>
      root.render(
        <Boundary onCatch={onCatch}>
          <ComputeCanvas />
        </Boundary>,
      ),
    )
    expect(error.message).toBe('This browser has no navigator.gpu. WebGL 2 is not available.')
  })

  test('backend="webgpu" accepts nothing else', async () => {
    hideWebGPU()
    const { root, element } = createPage()
    root.render(<ComputeCanvas backend="webgpu" fallback="Needs WebGPU" />)
    await expect.poll(() => element.innerHTML).toBe('Needs WebGPU')
  })

  test("ComputeCanvas has the adapter's limits, takes gl options, and frees its device", async () => {
    const adapter = await navigator.gpu.requestAdapter()
    const view = await mount(ownDevice, null, {
      gl: { antialias: false, toneMapping: AgXToneMapping, toneMappingExposure: 2 },
    })
    const { gl } = view.three
    const { device } = gl.backend
    expect(device.limits.maxStorageBufferBindingSize).toBe(adapter.limits.maxStorageBufferBindingSize)
    expect(device.limits.maxStorageBufferBindingSize).toBeGreaterThan(2 ** 27)
    expect([gl.samples, gl.toneMapping, gl.toneMappingExposure]).toEqual([0, AgXToneMapping, 2])
    await view.unmount()
    expect((await device.lost).reason).toBe('destroyed')
  })

  test('changing backend makes a new canvas', async () => {
    const { root } = createPage()
    for (const backend of ['webgl', 'webgpu']) {
      const sim = await new Promise((onReady) =>
        root.render(
          <ComputeCanvas backend={backend} frameloop="never">
            <ComputeParticles key={backend} count={1} onReady={onReady} />
          </ComputeCanvas>,
        ),
      )
      expect(sim.backend).toBe(backend)
    }
  })

  test("on the classic renderer it joins a running scene, and leaves the app's state alone", async () => {
    const ref = createRef()
    const material = (
      <mesh key="m">
        <planeGeometry />
        <shaderMaterial fragmentShader="void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }" />
      </mesh>
    )
    const view = await mount(classic, [material])
    const before = view.picture().lit().length
    await view.render([material, <ComputeParticles key="p" ref={ref} initial={{ position: [2, 0, 0] }} />])
    await ref.current.step()
    await sleep()
    const after = view.picture()
    expect(after.center).toEqual([0, 255, 0])
    expect(after.lit(4).length).toBeGreaterThan(before)
    expect([view.three.gl.autoClear, view.three.gl.getRenderTarget()]).toEqual([true, null])
  })
})
