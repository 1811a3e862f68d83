import { createRef } from 'react'
import { ComputeCanvas, ComputeField, ComputeParticles, Gravity, ParticleTrails, Smoke } from 'r3f-compute'
import { ComputeArray } from 'r3f-compute/core'
import { AgXToneMapping } from 'three'
import { expect, test, vi } from 'vitest'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { classic, compatibility, webgl, webgpu } from '../harness/hosts.jsx'
import { Boundary, createPage, mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const hideWebGPU = () => vi.spyOn(Navigator.prototype, 'gpu', 'get').mockReturnValue(undefined)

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
  const view = await mount(webgpu, null, {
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

test.each([webgl, classic])('$name without float targets refuses, and names the cause', async (host) => {
  const getExtension = Reflect.get(WebGL2RenderingContext.prototype, 'getExtension')
  vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
    return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name)
  })
  await expect(simulate(host, { count: 1, onError() {} })).rejects.toThrow(
    /cannot render to 32-bit float textures \(EXT_color_buffer_float\)/,
  )
})

test('past 65,535 workgroups each particle still moves exactly once', { timeout: 180_000 }, async () => {
  const count = 4_194_241
  const { sim } = await simulate(
    compatibility,
    { count, workgroupSize: 64, timeStep: 1 },
    <Gravity acceleration={[1, 0, 0]} />,
  )
  await sim.step()
  const velocity = await sim.read('velocity')
  expect(velocity.length).toBe(count * 3)
  expect(velocity.findIndex((value, i) => value !== (i % 3 === 0 ? 1 : 0))).toBe(-1)
})

test('a count past the default limits is refused by name, before anything is allocated, and the old particles stay', async () => {
  const onError = vi.fn()
  const { sim, update } = await simulate(compatibility, { count: 5, onError })
  const live = trackGPUObjects()
  await update(null, { count: 8_388_609 })
  await sim.step(0)
  expect(onError.mock.calls[0][0].message).toBe(
    "<ComputeParticles>: count is 8388609, but this device's maxStorageBufferBindingSize of 134217728 bytes allows at most 8388608.",
  )
  expect(live()).toEqual({})
  expect((await sim.read('mass')).length).toBe(5)
})

test('so are a field, trails and a buffer that are too large', async () => {
  const onError = vi.fn()
  const view = await mount(compatibility, null)
  const createBuffer = vi.spyOn(GPUDevice.prototype, 'createBuffer')
  await view.render(
    <>
      <ComputeField size={4096} onError={onError}>
        <Smoke />
      </ComputeField>
      <ComputeParticles count={2 ** 18} onError={onError}>
        <ParticleTrails length={64} />
      </ComputeParticles>
    </>,
  )
  await expect.poll(() => onError.mock.calls.length).toBe(2)
  const limit = /maxStorageBufferBindingSize of 134217728 bytes/
  for (const [error] of onError.mock.calls) expect(error.message).toMatch(limit)
  await expect(async () => new ComputeArray(view.three.gl, 'vec4', 2 ** 24).read()).rejects.toThrow(limit)
  // The particles themselves fit.
  expect(createBuffer.mock.calls.filter(([{ size }]) => size > 16 * 2 ** 18)).toEqual([])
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
