// Measures a liquid's surface, or <Matter> on WebGL. It is a page of its own, so that no other scene loads Babylon.
import {
  boundary,
  createModule,
  createRenderer,
  gravity,
  liquidSurface,
  matter,
  ParticleSimulation,
} from 'r3f-compute/core'
import {
  Color,
  DataTexture,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene as ThreeScene,
  SphereGeometry,
  SRGBColorSpace,
} from 'three/webgpu'
import type { Order } from '../order.js'
import type { Section } from '../report.js'
import { median } from '../rounds.js'
import { serve } from '../turns.js'
import { babylonFluid } from './babylon-fluid.js'
import { BACKGROUND, BALLS, CAMERA, checkers, type Drawn, poolOf, SCREEN } from './pool.js'
import type { Scene } from './scene.js'

async function ourSurface(canvas: HTMLCanvasElement, count: number): Promise<Drawn> {
  const renderer = await createRenderer({ canvas, backend: 'webgpu', antialias: false })
  renderer.setSize(SCREEN.width, SCREEN.height, false)
  const camera = new PerspectiveCamera((CAMERA.fov * 180) / Math.PI, SCREEN.width / SCREEN.height, 0.1, 100)
  camera.position.set(...CAMERA.position)
  camera.lookAt(...CAMERA.target)
  const scene = Object.assign(new ThreeScene(), { background: new Color().setRGB(...BACKGROUND, SRGBColorSpace) })
  const map = Object.assign(new DataTexture(checkers(), 32, 32), { colorSpace: SRGBColorSpace, needsUpdate: true })
  scene.add(
    new HemisphereLight('white', 'black', 3),
    new Mesh(new PlaneGeometry(10, 10).rotateX(-Math.PI / 2), new MeshStandardMaterial({ map })),
  )
  for (const [x, y, z] of BALLS)
    scene.add(new Mesh(new SphereGeometry(0.4).translate(x, y, z), new MeshStandardMaterial({ color: '#ff8a4d' })))

  const { position, radius } = poolOf(count)
  const simulation = new ParticleSimulation(renderer, { initial: { position } })
  simulation.add(createModule(liquidSurface, { radius }))
  scene.add(simulation.object)
  await simulation.step()
  return { device: Reflect.get(renderer.backend, 'device') as GPUDevice, draw: () => renderer.render(scene, camera) }
}

/** By the wall clock, over frames that the GPU is the limit of. */
async function timed(rounds: number, frames: number, run: () => Promise<unknown>): Promise<number> {
  const times: number[] = []
  while (times.length < rounds) {
    const began = performance.now()
    await run()
    times.push((performance.now() - began) / frames)
  }
  return median(times)
}

async function surface(
  { n, isRival, isHalved = false }: Scene,
  { rounds, frames }: Order['effort'],
): Promise<Pick<Section, 'picture'> & { time: number }> {
  const canvas = document.body.appendChild(document.createElement('canvas'))
  const { device, draw } = await (isRival ? babylonFluid(canvas, n, isHalved) : ourSurface(canvas, n))
  const drawAll = async (): Promise<void> => {
    for (let i = 0; i < frames; i++) draw()
    await device.queue.onSubmittedWorkDone()
  }
  // Shaders compile in the background.
  for (const began = performance.now(); performance.now() - began < 1500; await new Promise(requestAnimationFrame))
    await drawAll()
  const time = await timed(rounds, frames, drawAll)
  draw()
  return { time, picture: canvas.toDataURL('image/jpeg', 0.85) }
}

/** A frame's steps of a sloshing pool that is one unit deep, with default props. */
async function water({ n }: Scene, effort: Order['effort']): Promise<{ time: number }> {
  const frames = Math.ceil(effort.frames / 4)
  const side = Math.round(Math.sqrt(n / 25))
  const position = Float32Array.from({ length: 75 * side * side }, (_, at) => {
    const i = Math.floor(at / 3)
    return ([i % side, Math.floor(i / side / side), Math.floor(i / side) % side][at % 3]! + 0.5) * 0.04
  })
  const simulation = new ParticleSimulation(await createRenderer({ backend: 'webgl' }), { initial: { position } })
  const width = 0.04 * side
  simulation.add(
    createModule(gravity, { acceleration: [1, -9.81, 0] }),
    createModule(matter),
    createModule(boundary, { size: [width, 4, width], position: [width / 2, 2, width / 2] }),
  )
  const run = (): Promise<unknown> => simulation.step(frames).then(() => simulation.read('position', { count: 1 }))
  await run()
  return { time: await timed(3, frames, run) }
}

await serve(async ({ scene, effort }: Order & { scene?: Scene }) => {
  const { time, ...rest } = await (scene!.measure === 'surface' ? surface : water)(scene!, effort)
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!
  const device = String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL))
  return { title: '', device, rows: [{ name: 'time', value: time, unit: 'ms' }], ...rest }
})
