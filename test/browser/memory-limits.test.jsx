import { ComputeField, ComputeParticles, ParticleTrails, Smoke } from 'r3f-compute'
import { ComputeArray } from 'r3f-compute/core'
import { expect, test, vi } from 'vitest'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { classic, compatibility, once, webgl } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'

once(() => {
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

  test.each([webgl, classic])('$name without float targets refuses, and names the cause', async (host) => {
    const getExtension = Reflect.get(WebGL2RenderingContext.prototype, 'getExtension')
    vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
      return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name)
    })
    await expect(simulate(host, { count: 1, onError() {} })).rejects.toThrow(
      /cannot render to 32-bit float textures \(EXT_color_buffer_float\)/,
    )
  })
})
