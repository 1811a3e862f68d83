// Whole frames at 1080p: a step, and a draw into a target of half floats.
import { writeFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { EmitterShape, VFXParticleSystem } from 'core-vfx'
import { encode } from 'fast-png'
import { createModule, emitter, glow, ParticleSimulation, sprites } from 'r3f-compute/core'
import {
  AdditiveBlending,
  Color,
  DataUtils,
  HalfFloatType,
  PerspectiveCamera,
  RenderTarget,
  Scene,
  LinearSRGBColorSpace,
} from 'three/webgpu'
import type { Object3D } from 'three/webgpu'
import type { Row } from '../report.js'
import { interleave } from '../rounds.js'
import type { Effort } from '../order.js'
import { DT } from '../workload.js'
import { collectGarbage } from './garbage.js'
import type { GPU } from './gpu.js'

const [WIDTH, HEIGHT] = [1920, 1080]
/** About 1.7 pixels across. */
const LOOK = { size: 0.004, color: '#ff9a3d', opacity: 0.03 }

interface Contender {
  readonly object: Object3D
  step(): void
  dispose(): void
}

async function vfx({ renderer }: GPU, count: number): Promise<Contender & { position: Float32Array }> {
  const system = new VFXParticleSystem(renderer, {
    maxParticles: count,
    autoStart: false,
    lifetime: 1e4,
    speed: 0,
    gravity: [0, 0, 0],
    emitterShape: EmitterShape.SPHERE,
    emitterRadius: [0, 1.1],
    size: LOOK.size,
    // It takes a hex color's bytes for linear light.
    colorStart: [`#${new Color(LOOK.color).getHexString(LinearSRGBColorSpace)}`],
    fadeSize: [1, 1],
    fadeOpacity: [LOOK.opacity, LOOK.opacity],
    appearance: 'circular',
    blending: AdditiveBlending,
  })
  await system.init()
  // It takes a range that ends where it starts to be empty.
  system.spawn(0, 0, 0, count >> 1)
  system.spawn(0, 0, 0, count - (count >> 1))
  const padded = new Float32Array(await renderer.getArrayBufferAsync(system.storage.positions.value))
  return {
    position: padded.filter((_, i) => i % 4 < 3),
    object: system.renderObject,
    step: () => void system.update(DT),
    dispose: () => system.dispose(),
  }
}

async function ours(simulation: ParticleSimulation, alive: number): Promise<Contender> {
  await simulation.step()
  if ((await simulation.stats()).alive !== alive) throw new Error(`There should be ${alive} particles.`)
  return { object: simulation.object, step: () => simulation.advance(DT), dispose: () => simulation.dispose() }
}

/** The middle squares of some pictures, side by side, as a PNG. */
function sideBySide(pictures: readonly Float32Array[]): Uint8Array {
  const [width, color] = [HEIGHT * pictures.length, new Color()]
  const data = new Uint8ClampedArray(width * HEIGHT * 3)
  for (let i = 0; i < width * HEIGHT; i++) {
    const [x, y] = [i % width, Math.floor(i / width)]
    color.fromArray(pictures[Math.floor(x / HEIGHT)]!, 4 * (y * WIDTH + (WIDTH - HEIGHT) / 2 + (x % HEIGHT)))
    color
      .convertLinearToSRGB()
      .multiplyScalar(255)
      .toArray(data, 3 * i)
  }
  return encode({ width, height: HEIGHT, data, channels: 3 })
}

export async function drawingRows(
  gpu: GPU,
  count: number,
  { rounds, frames }: Effort,
  pictureFile?: string,
): Promise<Row[]> {
  const { renderer, device } = gpu
  const target = new RenderTarget(WIDTH, HEIGHT, { type: HalfFloatType })
  const camera = new PerspectiveCamera(45, WIDTH / HEIGHT).translateZ(3)
  const scene = new Scene()
  const frame = (contender: Contender): void => {
    contender.step()
    renderer.setRenderTarget(target)
    renderer.render(scene.clear().add(contender.object), camera)
    renderer.setRenderTarget(null)
  }
  const wallTime = async (contender: Contender): Promise<number> => {
    // Dawn's Node binding makes garbage for as long as it waits. Freeing what a slow contender has left stalls one frame
    // of the next by tens of milliseconds, so that frame is not timed.
    collectGarbage()
    await setTimeout()
    frame(contender)
    await device.queue.onSubmittedWorkDone()
    const began = performance.now()
    for (let i = 0; i < frames; i++) frame(contender)
    await device.queue.onSubmittedWorkDone()
    return (performance.now() - began) / frames
  }
  const pictureOf = async (contender: Contender): Promise<Float32Array> => {
    frame(contender)
    const halves = await renderer.readRenderTargetPixelsAsync(target, 0, 0, WIDTH, HEIGHT)
    return Float32Array.from(halves, (half) => DataUtils.fromHalfFloat(half))
  }

  const rival = await vfx(gpu, count)
  const given = (drawing: object) =>
    ours(new ParticleSimulation(renderer, { initial: { position: rival.position } }).add(drawing), count)
  const pool = (size: number, alive: number, drawing: object) => {
    const source = createModule(emitter, {
      shape: 'sphere',
      radius: 1.1,
      speed: 0,
      lifetime: 1e4,
      bursts: [{ count: alive }],
    })
    return ours(new ParticleSimulation(renderer, { count: size }).add(source, drawing), alive)
  }
  const contenders = {
    rival,
    glow: await given(createModule(glow, LOOK)),
    sprites: await given(createModule(sprites, LOOK)),
    huge: await pool(4 * count, 4 * count, createModule(glow, LOOK)),
    full: await pool(count, count, createModule(sprites, LOOK)),
    sparse: await pool(count, Math.round(count / 100), createModule(sprites, LOOK)),
    sorted: await given(createModule(sprites, { ...LOOK, blending: 'normal', sort: true })),
  }
  const times = await interleave(contenders, wallTime, rounds)

  const pictures = [await pictureOf(rival), await pictureOf(contenders.glow), await pictureOf(contenders.sprites)]
  const light = (picture: Float32Array): number => picture.reduce((sum, value, i) => (i % 4 ? sum : sum + value), 0)
  const [theirs, glowing, drawn] = pictures.map(light) as [number, number, number]
  const sparseLight = light(await pictureOf(contenders.sparse)) / light(await pictureOf(contenders.full))
  if (pictureFile) writeFileSync(pictureFile, sideBySide(pictures))
  for (const each of [...Object.values(contenders), target]) each.dispose()

  return [
    { name: 'r3f-vfx', value: times.rival, unit: 'ms', isRival: true },
    { name: 'Glow', value: times.glow, unit: 'ms' },
    { name: "  its light, against r3f-vfx's", value: glowing / theirs, unit: '×', atLeast: 0.9 },
    { name: '  its speed', value: times.rival / times.glow, unit: '×', atLeast: 10 },
    { name: 'Sprites', value: times.sprites, unit: 'ms' },
    { name: "  its light, against r3f-vfx's", value: drawn / theirs, unit: '×', atLeast: 0.9 },
    { name: '  its speed', value: times.rival / times.sprites, unit: '×', atLeast: 1 },
    { name: 'Sprites, sorted by depth', value: times.sorted, unit: 'ms' },
    { name: 'Glow, four times as many, from an emitter', value: times.huge, unit: 'ms', atMost: 8 },
    { name: 'Sprites from an emitter, all alive', value: times.full, unit: 'ms' },
    { name: 'Sprites from an emitter, 1% alive', value: times.sparse, unit: 'ms' },
    { name: '  its light', value: 100 * sparseLight, unit: '%', atLeast: 0.9 },
    { name: '  its time', value: (100 * times.sparse) / times.full, unit: '%', atMost: 10 },
  ]
}
