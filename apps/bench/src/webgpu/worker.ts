// Measures one work on WebGPU, in a Node process of its own.
// oxlint-disable-next-line import/no-unassigned-import -- It sets up the globals that the modules below load against.
import './host.js'
import type { Order, Work } from '../order.js'
import type { Row } from '../report.js'
import { serve } from '../turns.js'
import { clothRows } from './cloth.js'
import { colliderRows } from './collider.js'
import { drawingRows } from './drawing.js'
import { fieldRows } from './field.js'
import { frameRows } from './frame.js'
import { openGPU } from './gpu.js'
import { hitRows, liveRows, pickRows, seekRows } from './interaction.js'
import { kernelRows } from './kernel.js'
import { liquidRows } from './liquid.js'
import { jellyRows, waterRows } from './matter.js'
import { nBodyRows } from './n-body.js'
import { flockRows, reorderRows, searchRows } from './neighbors.js'
import { pairRows } from './pairs.js'
import { stepRows } from './step.js'
import { treeRows } from './tree.js'

await serve(async ({ work, count, effort, pictureFile }: Order<'webgpu'>) => {
  const gpu = await openGPU()
  const [crowd, bodies] = [count / 4, 16 * Math.round(Math.sqrt(count))]
  const side = 2 * Math.round(Math.sqrt(count) / 2)
  // Past 65,535 workgroups, three dispatches up to half again as many as it needs, which would flatter us.
  const floats = Math.min(count, 65_535 * 128)
  const sample = Math.ceil((2e5 * count) / 2 ** 24)
  const works: Record<Work<'webgpu'>, [title: string, rows: () => Promise<Row[]>]> = {
    frame: ['A frame with 10 modules', () => frameRows(gpu, effort)],
    step: [`WebGPU step, ${count} particles`, () => stepRows(gpu, count, effort)],
    reorder: [`Sort and reorder ${crowd} particles`, () => reorderRows(gpu, crowd, effort)],
    search: [`Neighbor pass, ${crowd} particles`, () => searchRows(gpu, crowd, effort)],
    flock: ['Whole Flock step', () => flockRows(gpu, crowd, effort)],
    nbody: [`NBody, ${bodies} bodies`, () => nBodyRows(gpu, bodies, effort)],
    pairs: [`Stable sort of ${crowd} pairs`, () => pairRows(gpu, crowd, effort)],
    field: [`Reaction-diffusion, ${side}² cells`, () => fieldRows(gpu, side, effort)],
    kernel: [`A kernel over ${floats} floats`, () => kernelRows(gpu, floats, effort)],
    liquid: ['Liquid', () => liquidRows(gpu, count / 16, effort)],
    jelly: [`Matter, ${count / 16} particles of jelly`, () => jellyRows(gpu, count / 16, effort)],
    water: [`Matter, ${count / 8} particles of water`, () => waterRows(gpu, count / 8, effort)],
    cloth: ['A hanging cloth', () => clothRows(gpu, 4 * Math.max(2, Math.round(side / 16)), effort)],
    tree: [`Barnes-Hut, ${count / 16} bodies`, () => treeRows(gpu, count / 16, effort)],
    live: [`${count / 16} particles on a Target`, () => liveRows(gpu, count / 16, effort)],
    pick: [`Picking among ${crowd} particles`, () => pickRows(gpu, crowd, effort)],
    hits: [`Events of ${count / 16} particles`, () => hitRows(gpu, count / 16, effort)],
    seek: [`Seeking ${sample} particles`, () => seekRows(gpu, sample, effort)],
    collider: [
      `${count / 16} particles against a mesh`,
      () => colliderRows(gpu, count / 16, Math.ceil((1e5 * count) / 2 ** 24), effort),
    ],
    draw: [`A frame of ${crowd} small particles at 1080p`, () => drawingRows(gpu, crowd, effort, pictureFile)],
  }
  const [title, rows] = works[work]
  return { title, device: gpu.name, rows: await rows() }
})
