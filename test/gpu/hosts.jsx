// Stands in for harness/hosts.jsx. Node has WebGPU only.
import { createRenderer } from 'r3f-compute/core'
import { Canvas } from './page.jsx'
import { describe, expect, refuse } from '../harness/standalone-vitest.js'

const withBestDevice = ({ canvas }) => createRenderer({ canvas, backend: 'webgpu' })

async function withLeastDevice({ canvas }) {
  const device = await (await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' })).requestDevice()
  const renderer = await createRenderer({ canvas, device })
  // Fiber calls it last. A driver allows only so many devices.
  return Object.assign(renderer, { forceContextLoss: () => device.destroy() })
}

const hostWith = (name, gl) => ({ name, backend: 'webgpu', Canvas, props: { gl, shadows: 'percentage' } })
export const webgpu = hostWith('WebGPU', withBestDevice)
export const ownDevice = webgpu
export const compatibility = hostWith('WebGPU compatibility', withLeastDevice)
export const classic = hostWith('WebGL', async () => refuse())
export const webgl = classic
export const HOSTS = [webgpu, compatibility]
export const ONE_FOR_EACH_BACKEND = HOSTS
export const THREE_HOSTS = HOSTS

export const onEveryHost = (define) => HOSTS.forEach((host) => describe(host.name, () => define(host)))
export const once = (define) => define()
export const expectHost = (renderer) => expect(renderer.backend.isWebGPUBackend).toBe(true)
export const hideSwiftShader = () => {}
export const revealSwiftShader = () => {}

export function loseGPU(renderer) {
  renderer.backend.device.destroy()
  return () => {}
}
