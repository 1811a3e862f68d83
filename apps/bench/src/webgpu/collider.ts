import { collider, createModule, gravity, ParticleSimulation } from 'r3f-compute/core'
import { BoxGeometry, Group, InstancedMesh, MathUtils, Matrix4, Mesh, PlaneGeometry } from 'three/webgpu'
import type { Effort } from '../order.js'
import type { Row } from '../report.js'
import { median } from '../rounds.js'
import { inTurn } from '../turns.js'
import { DT } from '../workload.js'
import { timeOnGPU } from './gpu.js'
import type { GPU } from './gpu.js'

const SIDE = 100
const HEIGHT = 20

/** Hills with nine tenths of the triangles, and flights of ten steps of 0.2 with the rest. */
function level(triangles: number): Group {
  const cells = Math.round(Math.sqrt(0.45 * triangles))
  const hills = new PlaneGeometry(SIDE, SIDE, cells, cells).rotateX(-Math.PI / 2)
  const { position } = hills.attributes
  for (let i = 0; i < position!.count; i++)
    position!.setY(i, Math.sin(position!.getX(i) / 3) * Math.cos(position!.getZ(i) / 4))
  const boxes = Math.round(triangles / 120)
  const stairs = new InstancedMesh(new BoxGeometry(0.4, 0.2, 1.5), undefined, boxes)
  for (let i = 0; i < boxes; i++) {
    const [flight, step] = [Math.floor(i / 10), i % 10]
    const [x, z] = [0.7548, 0.5698].map((stride) => 0.9 * SIDE * (((flight * stride) % 1) - 0.5))
    stairs.setMatrixAt(i, new Matrix4().setPosition(x! + 0.4 * step, 0.2 * step, z!))
  }
  return new Group().add(new Mesh(hills), stairs)
}

/** Rain in random order over a level: in its first two seconds, as it falls and lands, and once all of it is on the ground. */
export async function colliderRows(
  gpu: GPU,
  count: number,
  triangles: number,
  { rounds, frames }: Effort,
): Promise<Row[]> {
  const position = Float32Array.from({ length: 3 * count }, (_, at) =>
    at % 3 === 1 ? 2.5 + HEIGHT * MathUtils.seededRandom(at) : 0.9 * SIDE * (MathUtils.seededRandom(at) - 0.5),
  )
  const measure = async (size: number): Promise<Record<'build' | 'falling' | 'landed' | 'lowest', number>> => {
    const [mesh, began] = [level(size), performance.now()]
    const simulation = new ParticleSimulation(gpu.renderer, { initial: { position } })
    simulation.add(createModule(gravity), createModule(collider, { shape: 'mesh', mesh, bounce: 0.3, friction: 0.5 }))
    await simulation.step(0)
    const build = performance.now() - began
    const time = async (before: () => Promise<void>, steps: number): Promise<number> => {
      const times: number[] = []
      while (times.length < rounds) {
        await inTurn(async () => {
          await before()
          times.push(await timeOnGPU(gpu, () => simulation.advance(DT), steps))
        })
      }
      return median(times)
    }
    const falling = await time(async () => (simulation.reset(), simulation.step(0)), 6 * frames)
    await simulation.step(12 * frames)
    const landed = await time(() => simulation.step(0), frames)
    const lowest = (await simulation.bounds()).min.y
    simulation.dispose()
    return { build, falling, landed, lowest }
  }
  const [small, large] = [await measure(triangles), await measure(10 * triangles)]
  return [
    { name: `${triangles} triangles, a step as they fall`, value: small.falling, unit: 'ms', atMost: 2 },
    { name: '  once they have landed', value: small.landed, unit: 'ms' },
    { name: '  the build and the compile', value: small.build / 1000, unit: 's' },
    { name: `${10 * triangles} triangles, a step as they fall`, value: large.falling, unit: 'ms' },
    { name: '  against the smaller level', value: large.falling / small.falling, unit: '×', atMost: 2 },
    { name: '  all landed', value: large.landed, unit: 'ms' },
    { name: '  its build', value: large.build / 1000, unit: 's' },
    { name: 'the lowest particle, over valleys at −1', value: Math.min(small.lowest, large.lowest), unit: '' },
  ]
}
