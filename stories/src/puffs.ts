import { DataTexture, LinearFilter, MathUtils } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

const SIDE = 64

/** Four puffs of smoke, as a flipbook of two by two. */
export function createPuffs(): DataTexture {
  const noise = new ImprovedNoise()
  const data = new Uint8Array(4 * SIDE * SIDE * 4)
  for (let i = 0; i < data.length / 4; i++) {
    const [x, y] = [(i % (2 * SIDE)) / SIDE, Math.floor(i / (2 * SIDE)) / SIDE]
    const lumps = [4, 9, 19].reduce((sum, scale) => sum + (noise.noise(x * scale, y * scale, 0.5) * 2) / scale, 0)
    const inside = 1 - 2 * Math.hypot((x % 1) - 0.5, (y % 1) - 0.5)
    const shade = 255 * Math.min(1, 0.75 + lumps)
    data.set([shade, shade, shade, 255 * MathUtils.smoothstep(inside * (1 + 2 * lumps), 0, 0.8)], i * 4)
  }
  const texture = new DataTexture(data, 2 * SIDE, 2 * SIDE)
  return Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true })
}
