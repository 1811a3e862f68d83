// The images and models that every control for a file offers. A story's code includes those that it uses.
import {
  CanvasTexture,
  DataTexture,
  FloatType,
  LinearFilter,
  MathUtils,
  RGFormat,
  SRGBColorSpace,
  TorusKnotGeometry,
} from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

function drawLogo(): CanvasTexture {
  const pen = Object.assign(document.createElement('canvas'), { width: 512, height: 512 }).getContext('2d')!
  const paint = pen.createLinearGradient(-90, -60, 90, 60)
  ;['#19c8ff', '#7a4dff', '#ff3d8b', '#ffa53d'].forEach((stop, i) => paint.addColorStop(i / 3, stop))
  Object.assign(pen, { fillStyle: paint, strokeStyle: paint, lineWidth: 12, lineCap: 'round' })
  for (const side of [2.56, -2.56]) {
    pen.setTransform(side, 0, 0, side, 256, 256)
    pen.stroke(new Path2D('M-82-22A85 85 0 0 1 74-42M-16-60A62 62 0 0 1 61 8'))
  }
  pen.fill(new Path2D('M0-44Q6-6 44 0Q6 6 0 44Q-6 6-44 0Q-6-6 0-44'))
  return Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace })
}

/** Four puffs of smoke, as a flipbook of two by two. */
function drawPuffs(side: number): DataTexture {
  const noise = new ImprovedNoise()
  const data = new Uint8Array(4 * side * side * 4)
  for (let i = 0; i < data.length / 4; i++) {
    const [x, y] = [(i % (2 * side)) / side, Math.floor(i / (2 * side)) / side]
    const lumps = [4, 9, 19].reduce((sum, scale) => sum + (noise.noise(x * scale, y * scale, 0.5) * 2) / scale, 0)
    const inside = 1 - 2 * Math.hypot((x % 1) - 0.5, (y % 1) - 0.5)
    const shade = 255 * Math.min(1, 0.75 + lumps)
    data.set([shade, shade, shade, 255 * MathUtils.smoothstep(inside * (1 + 2 * lumps), 0, 0.8)], i * 4)
  }
  const texture = new DataTexture(data, 2 * side, 2 * side)
  return Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true })
}

/** A current to the right, through rows of eddies. */
function createEddies(side: number): DataTexture {
  const vectors = Array.from({ length: side * side }, (_, i) => {
    const [x, y] = [(16 * (i % side)) / side, (10 * Math.floor(i / side)) / side]
    return [1 + 1.3 * Math.sin(x) * Math.cos(y), -1.3 * Math.cos(x) * Math.sin(y)]
  })
  const texture = new DataTexture(Float32Array.from(vectors.flat()), side, side, RGFormat, FloatType)
  return Object.assign(texture, { needsUpdate: true })
}

export const logo = drawLogo()

export const puffs = drawPuffs(64)

export const eddies = createEddies(64)

export const knot = new TorusKnotGeometry(0.6, 0.2, 96, 12)
