// Measures one work on WebGL, in a Chromium of its own.
import { createRenderer } from 'r3f-compute/core'
import { WebGLRenderer } from 'three'
import { checkSame, crowd, flocking, neighborsPerParticle } from '../crowd.js'
import { grayScott } from '../gray-scott.js'
import type { Order, Work } from '../order.js'
import type { Row } from '../report.js'
import type { Effort } from '../order.js'
import { serve } from '../turns.js'
import { checkOurs, DT, ours } from '../workload.js'
import { allPairs } from './all-pairs.js'
import { raceRows } from './clocks.js'
import { gpuIO } from './gpu-io.js'
import { handWritten } from './hand-written.js'

const SIDE = 512
/** Those of a default frame. */
const SUBSTEPS = 10

async function openRenderers() {
  const classic = () => new WebGLRenderer({ powerPreference: 'high-performance' })
  // The rival has a renderer of its own, without the node handler that ours installs.
  return { classic: classic(), node: await createRenderer({ backend: 'webgl' }), plain: classic() }
}

type Renderers = Awaited<ReturnType<typeof openRenderers>>

async function stepRows(
  { classic, node, plain }: Renderers,
  count: number,
  { rounds, frames }: Effort,
): Promise<Row[]> {
  const [onClassic, onNode] = [await ours(classic, { count }), await ours(node, { count })]
  const rival = handWritten(plain, SIDE, await onClassic.read('position'))
  // A step is so short that a round needs more of them.
  const many = frames < 10 ? frames : frames * 10
  const contenders = {
    classic: { gl: classic.getContext(), frames: many, frame: () => onClassic.advance(DT) },
    node: { gl: node.getContext(), frames: many, frame: () => onNode.advance(DT) },
    rival: { gl: plain.getContext(), frames: many, frame: rival.frame },
  }
  const rows = await raceRows(contenders, rounds, 'hand-written GLSL', 1)
  rival.check()
  for (const simulation of [onClassic, onNode]) for (const steps of [1, 4]) await checkOurs(simulation, count, steps)
  return rows
}

async function flockRows(
  { classic, node, plain }: Renderers,
  side: number,
  { rounds, frames }: Effort,
): Promise<Row[]> {
  const count = side ** 2
  const [onClassic, onNode] = [await crowd(classic, count, flocking()), await crowd(node, count, flocking())]
  const rival = allPairs(plain, side, await onClassic.read('position'), await onClassic.read('velocity'))
  const contenders = {
    classic: { gl: classic.getContext(), frames, prepare: () => onClassic.reset(), frame: () => onClassic.advance(DT) },
    node: { gl: node.getContext(), frames, prepare: () => onNode.reset(), frame: () => onNode.advance(DT) },
    rival: { gl: plain.getContext(), frames: 1, frame: rival.frame },
  }
  const rows = await raceRows(contenders, rounds, 'all pairs in GLSL', 10)
  for (const simulation of [onClassic, onNode]) {
    simulation.reset()
    await simulation.step()
    checkSame('The all-pairs loop', rival.read(), await simulation.read('velocity'), 0.05)
  }
  return [{ name: 'neighbors per particle', value: await neighborsPerParticle(onClassic), unit: '' }, ...rows]
}

async function fieldRows({ classic, node }: Renderers, side: number, { rounds, frames }: Effort): Promise<Row[]> {
  const [onClassic, onNode] = [await grayScott(classic, side, SUBSTEPS), await grayScott(node, side, SUBSTEPS)]
  const rival = gpuIO(side, await onClassic.read('u'), await onClassic.read('v'), SUBSTEPS)
  rival.frame()
  const theirs = rival.readV()
  for (const field of [onClassic, onNode]) {
    await field.step()
    if (!(await field.read('v')).every((value, i) => Math.abs(value - theirs[i]!) < 1e-4))
      throw new Error('gpu-io has another result.')
  }
  const contenders = {
    classic: { gl: classic.getContext(), frames, frame: () => onClassic.advance(DT) },
    node: { gl: node.getContext(), frames, frame: () => onNode.advance(DT) },
    rival: { gl: rival.gl, frames, frame: rival.frame },
  }
  return raceRows(contenders, rounds, 'gpu-io', 1)
}

await serve(async ({ work, effort, flockSide }: Order<'webgl'>) => {
  const renderers = await openRenderers()
  const gl = renderers.plain.getContext()
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  const device = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER))
  const works: Record<Work<'webgl'>, [title: string, rows: () => Promise<Row[]>]> = {
    step: [`WebGL step, ${SIDE ** 2} particles`, () => stepRows(renderers, SIDE ** 2, effort)],
    flock: [`WebGL flock step, ${flockSide ** 2} boids`, () => flockRows(renderers, flockSide, effort)],
    field: [
      `WebGL reaction-diffusion, ${4 * flockSide}² cells, ${SUBSTEPS} substeps`,
      () => fieldRows(renderers, 4 * flockSide, effort),
    ],
  }
  const [title, rows] = works[work]
  return { title, device, rows: await rows() }
})
