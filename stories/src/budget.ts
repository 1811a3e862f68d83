import { useThree } from '@react-three/fiber'
import { backendOf } from 'r3f-compute/core'
import type { BackendName } from 'r3f-compute/core'

function findSoftware(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')
  const info = gl?.getExtension('WEBGL_debug_renderer_info')
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : ''
  gl?.getExtension('WEBGL_lose_context')?.loseContext()
  return /swiftshader|llvmpipe|basic render/i.test(name)
}

/** Whether the GPU is emulated on the CPU. */
export const IS_SOFTWARE = findSoftware()

/** Such a GPU gets an eighth of the particles. `&share=1` in the address sets another part. */
const SHARE = Math.min(1, Number(new URLSearchParams(location.search).get('share')) || (IS_SOFTWARE ? 1 / 8 : 1))

export const budget = (count: number): number => Math.round(count * SHARE)

/** A field's side. In software it is halved. */
export const sideOf = (cells: number): number => (SHARE < 1 ? cells / 2 : cells)

/** In software, a prewarm of neighbors or of a fluid would freeze the page. */
export const headStart = (seconds: number): number => (SHARE < 1 ? 0 : seconds)

/** Fewer particles are drawn brighter. */
export const brightness = (opacity: number): number => Math.min(1, opacity / SHARE)

/** How many particles the canvas's backend should get. */
export function useBudget(counts: Record<BackendName, number>): number {
  return budget(counts[backendOf(useThree((state) => state.gl)).backend])
}
