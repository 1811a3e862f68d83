// What an effect's ties to the app cost: live shapes, picks, hits and seeks.
import {
  attractor,
  batchSteps,
  collider,
  createModule,
  curlNoise,
  drag,
  emitter,
  gravity,
  ParticleSimulation,
  target,
  vortex,
} from 'r3f-compute/core'
import { Bone, BufferAttribute, CylinderGeometry, MathUtils, Ray, Skeleton, SkinnedMesh, Vector3 } from 'three/webgpu'
import type { Effort } from '../order.js'
import type { Row } from '../report.js'
import { interleave, median } from '../rounds.js'
import { DT } from '../workload.js'
import { type GPU, timeOnGPU } from './gpu.js'

const BONES = 64

/** A tentacle of about 20,000 vertices, each on four bones. */
function tentacle(): SkinnedMesh {
  const geometry = new CylinderGeometry(0.2, 0.2, 2, 64, 300).translate(0, 1, 0)
  const position = geometry.getAttribute('position')
  const joints = Uint16Array.from(
    { length: 4 * position.count },
    (_, i) => Math.floor((position.getY(i >> 2) / 2) * (BONES - 4)) + (i & 3),
  )
  geometry.setAttribute('skinIndex', new BufferAttribute(joints, 4))
  geometry.setAttribute('skinWeight', new BufferAttribute(new Float32Array(joints.length).fill(0.25), 4))
  const [mesh, bones] = [
    new SkinnedMesh(geometry),
    Array.from({ length: BONES }, () => new Bone().translateY(2 / BONES)),
  ]
  bones.forEach((bone, i) => (bones[i - 1] ?? mesh).add(bone))
  mesh.updateMatrixWorld(true)
  mesh.bind(new Skeleton(bones))
  return mesh
}

/** The milliseconds that a frame keeps the main thread. */
async function timeOnCPU({ device }: GPU, frame: () => void, frames: number): Promise<number> {
  const began = performance.now()
  for (let i = 0; i < frames; i++) frame()
  const time = (performance.now() - began) / frames
  await device.queue.onSubmittedWorkDone()
  return time
}

export async function liveRows(gpu: GPU, count: number, { rounds, frames }: Effort): Promise<Row[]> {
  const frameOf = async (live: boolean): Promise<() => void> => {
    const [mesh, simulation] = [tentacle(), new ParticleSimulation(gpu.renderer, { count })]
    await simulation.add(createModule(target, { shapes: [{ mesh, live }] })).step()
    return () => {
      if (live)
        mesh.skeleton.bones.forEach((bone, i) => (bone.rotation.z = 0.05 * Math.sin(3 * simulation.time + i / 8)))
      // One submit, as in fiber's frame.
      batchSteps(gpu.renderer, () => simulation.advance(DT))
    }
  }
  const contenders = { still: await frameOf(false), live: await frameOf(true) }
  const times = await interleave(contenders, (frame: () => void) => timeOnGPU(gpu, frame, frames), rounds)
  const cpu = await interleave(contenders, (frame: () => void) => timeOnCPU(gpu, frame, frames), rounds)
  return [
    { name: 'a step on a still mesh', value: times.still, unit: 'ms' },
    { name: `on one with ${BONES} bones, skinning included`, value: times.live, unit: 'ms' },
    { name: '  against the still one', value: times.live / times.still, unit: '×', atMost: 1.5 },
    { name: '  more of the main thread', value: 1000 * (cpu.live - cpu.still), unit: 'µs' },
  ]
}

export async function pickRows(gpu: GPU, count: number, { rounds, frames }: Effort): Promise<Row[]> {
  const simulation = new ParticleSimulation(gpu.renderer, { count })
  const ray = new Ray(new Vector3(0, 0, 5), new Vector3(0, 0, -1))
  await simulation.add(createModule(emitter, { shape: 'sphere', bursts: [{ count }] })).step()
  if (!(await simulation.pick(ray))) throw new Error('The ray has met nothing.')
  const pick = (): void => void simulation.pick(ray)
  const { time } = await interleave({ time: pick }, (frame: () => void) => timeOnGPU(gpu, frame, frames), rounds)
  return [{ name: 'a pick', value: time, unit: 'ms', atMost: 0.3 }]
}

export async function hitRows(gpu: GPU, count: number, { rounds, frames }: Effort): Promise<Row[]> {
  const told = { hits: 0, calls: 0 }
  const onHit = (hits: readonly unknown[], dropped: number): void =>
    void Object.assign(told, { hits: told.hits + hits.length + dropped, calls: told.calls + 1 })
  // Balls that bounce between two walls, so slowly that a thousandth of them hits in each step.
  const gap = 1
  const frameOf = async (listeners: object): Promise<() => void> => {
    MathUtils.seededRandom(1)
    const position = Float32Array.from({ length: 3 * count }, () => gap * (MathUtils.seededRandom() - 0.5))
    const velocity = position.map((_part, i) => (i % 3 === 1 ? gap / 1000 / DT : 0))
    const simulation = new ParticleSimulation(gpu.renderer, { initial: { position, velocity } })
    const walls = createModule(collider, {
      shape: 'box',
      inside: true,
      size: gap,
      bounce: 1,
      maxHits: 2048,
      ...listeners,
    })
    await simulation.add(walls, createModule(gravity, { acceleration: 0 })).step()
    return () => simulation.advance(DT)
  }
  const contenders = {
    plain: await frameOf({}),
    hits: await frameOf({ onHit }),
    impulse: await frameOf({ onImpulse() {} }),
  }
  const times = await interleave(contenders, (frame: () => void) => timeOnGPU(gpu, frame, frames), rounds)
  return [
    { name: 'a step without a listener', value: times.plain, unit: 'ms' },
    { name: 'with onHit', value: times.hits, unit: 'ms' },
    { name: '  against the step without', value: times.hits / times.plain, unit: '×', atMost: 1.2 },
    { name: '  hits in a frame', value: told.hits / told.calls, unit: '' },
    { name: 'with onImpulse', value: times.impulse, unit: 'ms' },
  ]
}

/** The README's sample, played for 20 seconds. */
export async function seekRows(gpu: GPU, count: number, { rounds }: Effort): Promise<Row[]> {
  const simulation = new ParticleSimulation(gpu.renderer, { count, prewarm: 4, seekable: true }).add(
    createModule(emitter, { shape: 'ring', radius: 1.8, speed: 0, lifetime: [3, 6] }),
    createModule(vortex, { strength: 1.4, falloff: 'constant' }),
    createModule(attractor, { strength: 1.6, falloff: 'constant' }),
    createModule(curlNoise, { strength: 1.3, frequency: 0.8 }),
    createModule(drag, { coefficient: 1.4 }),
  )
  await simulation.step(0)
  while (simulation.time < 24) simulation.advance(DT)
  const { gpuBytes } = await simulation.stats()
  const times: number[] = []
  MathUtils.seededRandom(1)
  while (times.length < 20 * rounds) {
    const began = performance.now()
    // It resolves when the GPU has done the steps.
    await simulation.seek(24 * MathUtils.seededRandom())
    times.push(performance.now() - began)
  }
  return [
    { name: 'a seek to a random time', value: median(times), unit: 'ms' },
    { name: `  the slowest of ${times.length}`, value: Math.max(...times), unit: 'ms', atMost: 16 },
    { name: 'memory, checkpoints included', value: gpuBytes / 1e6, unit: 'MB', atMost: 256 },
  ]
}
