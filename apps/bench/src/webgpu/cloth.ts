import { cloth, createModule, ParticleSimulation } from 'r3f-compute/core'
import { SimpleCloth } from 'three-simplecloth'
import {
  Bone,
  BufferAttribute,
  MeshStandardNodeMaterial,
  PlaneGeometry,
  Scene,
  Skeleton,
  SkinnedMesh,
} from 'three/webgpu'
import type { Effort } from '../order.js'
import type { Row } from '../report.js'
import { interleave } from '../rounds.js'
import { DT } from '../workload.js'
import { type GPU, timeOnGPU } from './gpu.js'

const SIZE = 2
/** The rival's steps in a second: its default, and many more for each vertex along a side. It stretches with their inverse square. */
const RIVAL_RATES = { usual: 360, firmPerVertex: 28 }

interface Sheet {
  frame(this: void): void
  /** In percent: the mean change of length of the threads that it hangs by. */
  stretch(): Promise<number>
}

function stretchOf(position: ArrayLike<number>, stride: number, side: number): number {
  let sum = 0
  for (let i = 0; i < side * (side - 1); i++) {
    const gap = (axis: number): number => position[stride * i + axis]! - position[stride * (i + side) + axis]!
    sum += Math.abs((Math.hypot(gap(0), gap(1), gap(2)) * (side - 1)) / SIZE - 1)
  }
  return (100 * sum) / (side * (side - 1))
}

async function ourSheet({ renderer }: GPU, side: number, substeps?: number): Promise<Sheet & { blow(): void }> {
  const simulation = new ParticleSimulation(renderer)
  const module = createModule(cloth, { size: SIZE, segments: side - 1, substeps, wind: 0 })
  simulation.add(module)
  await simulation.step(0)
  return {
    blow: () => module.set({ wind: undefined }),
    frame: () => simulation.advance(DT),
    stretch: async () => stretchOf(await simulation.read('position'), 3, side),
  }
}

/** It takes a skinned mesh, whose white vertices are held. */
function rivalSheet({ renderer }: GPU, side: number, rate: number): Sheet {
  const [geometry, count] = [new PlaneGeometry(SIZE, SIZE, side - 1, side - 1), side * side]
  const floats = (size: number, at: (i: number) => number) =>
    new BufferAttribute(
      new Float32Array(size * count).map((_zero, i) => at(i)),
      size,
    )
  geometry.setAttribute(
    'color',
    floats(3, (i) => Number(i < 3 * side)),
  )
  geometry.setAttribute(
    'skinWeight',
    floats(4, (i) => Number(i % 4 === 0)),
  )
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint32Array(4 * count), 4))
  const [mesh, bone] = [new SkinnedMesh(geometry, new MeshStandardNodeMaterial()), new Bone()]
  new Scene().add(mesh.add(bone))
  mesh.bind(new Skeleton([bone]))

  // It starts in an animation frame, and keeps its positions to itself: they are the first buffer that it uploads.
  const uploads: BufferAttribute[] = []
  const backend = renderer.backend as object as { createStorageAttribute: (attribute: BufferAttribute) => void }
  const [{ createStorageAttribute }, { requestAnimationFrame }] = [backend, globalThis]
  backend.createStorageAttribute = (attribute) =>
    createStorageAttribute.call(backend, uploads[uploads.push(attribute) - 1]!)
  let start: FrameRequestCallback | undefined
  globalThis.requestAnimationFrame = (callback) => Number(!(start = callback))
  const rival = SimpleCloth.onSkinnedMesh(mesh, renderer, { teleportDistance: 1e6 })
  start!(0)
  Object.assign(globalThis, { requestAnimationFrame })
  Object.assign(backend, { createStorageAttribute })
  const positions = uploads.find(({ itemSize, array }) => itemSize === 4 && array[0] === -SIZE / 2 && array[3] === 1)!
  return {
    frame: () => rival.update(DT, rate),
    stretch: async () => stretchOf(new Float32Array(await renderer.getArrayBufferAsync(positions as never)), 4, side),
  }
}

/** By the wall clock, since at this size sending the work takes longer than doing it. */
async function timeFrames({ device }: GPU, frame: () => void, frames: number): Promise<number> {
  const began = performance.now()
  for (let i = 0; i < frames; i++) frame()
  await device.queue.onSubmittedWorkDone()
  return (performance.now() - began) / frames
}

export async function clothRows(gpu: GPU, largeSide: number, { rounds, frames }: Effort): Promise<Row[]> {
  const side = largeSide / 4
  const sheets = {
    least: await ourSheet(gpu, side, 1),
    ours: await ourSheet(gpu, side),
    usual: rivalSheet(gpu, side, RIVAL_RATES.usual),
    firm: rivalSheet(gpu, side, RIVAL_RATES.firmPerVertex * side),
  }
  const times = await interleave(sheets, ({ frame }: Sheet) => timeFrames(gpu, frame, 5 * frames), rounds)
  const rowsOf = async (name: string, key: keyof typeof sheets, isRival = false): Promise<Row[]> => [
    { name, value: times[key], unit: 'ms', isRival },
    { name: '  its stretch', value: await sheets[key].stretch(), unit: '%' },
  ]
  const small: Row[] = [
    ...(await rowsOf(`${side}², 1 substep`, 'least')),
    ...(await rowsOf('three-simplecloth as it comes', 'usual', true)),
    { name: '  against ours', value: times.usual / times.least, unit: '×', atLeast: 3 },
    ...(await rowsOf(`${side}², default substeps`, 'ours')),
    ...(await rowsOf('three-simplecloth with more steps', 'firm', true)),
    { name: '  against ours', value: times.firm / times.ours, unit: '×', atLeast: 3 },
  ]

  const began = performance.now()
  const large = await ourSheet(gpu, largeSide)
  const start = (performance.now() - began) / 1000
  await timeFrames(gpu, large.frame, 5 * frames)
  const hanging = await large.stretch()
  large.blow()
  const { time } = await interleave({ time: large.frame }, (frame: () => void) => timeOnGPU(gpu, frame, frames), rounds)
  return [
    ...small,
    { name: `${largeSide}², default props`, value: time, unit: 'ms', atMost: 8 },
    { name: '  its stretch in still air', value: hanging, unit: '%', atMost: 2 },
    { name: '  and in the default wind', value: await large.stretch(), unit: '%' },
    { name: '  its start', value: start, unit: 's' },
  ]
}
