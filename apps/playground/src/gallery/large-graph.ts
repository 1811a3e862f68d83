// A graph whose links are too many for a preset to hold. It names them, and every playground makes the same ones.
import type { PresetData } from 'r3f-compute'
import { Color, MathUtils } from 'three'

const NODES = 100_000
const BRANCHES = 11

/** Each node joins an earlier one, and starts in that one's direction. */
function growTree(): { links: Uint32Array; start: { position: Float32Array; color: Float32Array } } {
  MathUtils.seededRandom(1)
  const [links, position, color] = [
    new Uint32Array(2 * NODES),
    new Float32Array(3 * NODES),
    new Float32Array(3 * NODES),
  ]
  const [turns, depths, hue] = [new Float32Array(NODES), new Uint8Array(NODES), new Color()]
  for (let id = 1; id < NODES; id++) {
    const parent = id <= BRANCHES ? 0 : MathUtils.clamp(Math.floor(id * MathUtils.seededRandom()), 1, id - 1)
    depths[id] = depths[parent]! + 1
    turns[id] = parent === 0 ? id / BRANCHES : turns[parent]! + (MathUtils.seededRandom() - 0.5) / (4 * depths[id]!)
    const [reach, angle] = [0.16 * depths[id]! + 0.1 * MathUtils.seededRandom(), 2 * Math.PI * turns[id]!]
    links.set([id, parent], 2 * id)
    position.set([reach * Math.cos(angle), reach * Math.sin(angle)], 3 * id)
    hue.setHSL(turns[id]!, 0.85, 0.62).toArray(color, 3 * id)
  }
  return { links: links.subarray(2), start: { position, color } }
}

const { links, start } = growTree()

/** Stored pieces name these, so they must stay as they are. */
export const GRAPH_ASSETS = { 'graph links': links, 'graph start': start }

export const LARGE_GRAPH: PresetData = {
  version: 1,
  type: 'ComputeParticles',
  props: {
    name: 'Large graph',
    count: NODES,
    dimensions: 2,
    maxSteps: 1,
    scale: 0.7,
    initial: { asset: 'graph start' },
  },
  children: [
    {
      type: 'Springs',
      props: { links: { asset: 'graph links' }, restLength: 0.01, stiffness: 'Infinity', substeps: 1 },
    },
    { type: 'NBody', props: { strength: -4e-5, softening: 0.01, theta: 0.9 } },
    { type: 'Attractor', props: { strength: 0.6, falloff: 'constant' } },
    { type: 'Pointer', props: { strength: -20, radius: 0.6, falloff: 'linear' } },
    { type: 'Drag', props: { coefficient: 3 } },
    { type: 'LinkLines', props: { width: 0.0015, opacity: 0.5 } },
    { type: 'Sprites', props: { size: 0.005, opacity: 0.6 } },
  ],
}
