import { Canvas } from '@react-three/fiber'
import { ComputeCanvas } from 'r3f-compute'
import { WebGPURenderer } from 'three/webgpu'
import { describe, expect, inject, vi } from 'vitest'
import { sharedDevice } from './shared-device.js'

/** The least that WebGPU promises: the compatibility level, default limits, and no optional feature. */
export async function compatibilityRenderer(defaults) {
  const device = await sharedDevice(false)
  expect([...device.features]).toEqual([])
  expect(device.limits.maxStorageBuffersInVertexStage).toBe(0)
  return new WebGPURenderer({ ...defaults, device }).init()
}

export const webgpu = {
  name: 'WebGPU',
  backend: 'webgpu',
  Canvas: ComputeCanvas,
  props: {},
  prepare: async () => (inject('isOtherBrowser') ? {} : { gl: { device: await sharedDevice(true) } }),
}
/** For tests of how `<ComputeCanvas>` gets and frees a device. */
export const ownDevice = { ...webgpu, prepare: undefined }
export const compatibility = {
  name: 'WebGPU compatibility',
  backend: 'webgpu',
  Canvas,
  props: { gl: compatibilityRenderer, shadows: 'percentage' },
}
export const webgl = {
  name: 'WebGPURenderer on WebGL',
  backend: 'webgl',
  Canvas: ComputeCanvas,
  props: { backend: 'webgl' },
}
export const classic = { name: 'WebGLRenderer', backend: 'webgl', Canvas, props: {} }

export const HOSTS = [webgpu, compatibility, webgl, classic]
/** For runs of thousands of steps that draw nothing. A backend's hosts step alike, and the short tests run on all. */
export const ONE_FOR_EACH_BACKEND = [webgpu, classic]

/** For long runs that bind no more memory than the short ones, which the compatibility device takes. */
export const THREE_HOSTS = [webgpu, webgl, classic]

/** Each browser of a run takes some of the hosts: see vitest.config.js. */
export function onEveryHost(define, hosts = HOSTS) {
  for (const host of hosts.filter(({ name }) => inject('hosts').includes(name)))
    describe(`${host.name}`, () => {
      define(host)
    })
}

/** For tests that choose their own hosts. They run in one browser only. */
export function once(define) {
  if (inject('hosts').includes(webgpu.name)) define()
}

/** Asks the renderer, not the library, what it runs on. */
export function expectHost(renderer, host) {
  expect(renderer.isWebGLRenderer === true).toBe(host === classic)
  expect(renderer.backend?.isWebGPUBackend ? 'webgpu' : 'webgl').toBe(host.backend)
}

/** Takes a renderer's device or context away, as a driver reset does. A context stays lost until the result is called. */
export function loseGPU(renderer) {
  if (renderer.backend?.isWebGPUBackend) {
    renderer.backend.device.destroy()
    return () => {}
  }
  const extension = renderer.getContext().getExtension('WEBGL_lose_context')
  extension.loseContext()
  return () => extension.restoreContext()
}

/** On WebGL the library avoids loops when it sees SwiftShader's name. Without the name, it runs as on a real GPU. */
export function hideSwiftShader() {
  const UNMASKED_RENDERER = 0x9246
  const getParameter = Reflect.get(WebGL2RenderingContext.prototype, 'getParameter')
  vi.spyOn(WebGL2RenderingContext.prototype, 'getParameter').mockImplementation(function (name) {
    return name === UNMASKED_RENDERER ? 'A GPU' : getParameter.call(this, name)
  })
}

export function revealSwiftShader() {
  Reflect.get(WebGL2RenderingContext.prototype, 'getParameter').mockRestore()
}
