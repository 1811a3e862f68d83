// Lays a graph out. It is a page of its own, so that no other scene loads the rival.
import { Graph } from '@cosmos.gl/graph'
import { createModule, createRenderer, drag, nBody, ParticleSimulation, springs } from 'r3f-compute/core'
import type { Order } from '../order.js'
import { median } from '../rounds.js'
import { serve } from '../turns.js'
import { graphOf, stressOf } from './graph.js'
import type { Scene } from './scene.js'

/** A layout takes so many rounds of so many steps. Each round ends with a read of the positions. */
const [ROUNDS, STEPS] = [5, 200]

interface Layout {
  readonly stride: number
  run(steps: number): Promise<ArrayLike<number>>
}

type Given = ReturnType<typeof graphOf>

async function ours({ links, start }: Given, backend: 'webgpu' | 'webgl'): Promise<Layout> {
  const count = start.length / 2
  const position = Float32Array.from({ length: 3 * count }, (_, i) => (i % 3 < 2 ? start[i - Math.floor(i / 3)]! : 0))
  const simulation = new ParticleSimulation(await createRenderer({ backend }), {
    initial: { position: position.map((part) => part * Math.sqrt(count)) },
  })
  simulation.add(
    createModule(springs, { links, restLength: 4, stiffness: 40, substeps: 1 }),
    createModule(nBody, { strength: -40, softening: 1, theta: 0.9 }),
    createModule(drag, { coefficient: 0.5 }),
  )
  await simulation.step(0)
  return { stride: 3, run: (steps) => simulation.step(steps).then(() => simulation.read('position')) }
}

/** With its default forces. It cools over the steps that it is given. */
async function cosmos({ links, start }: Given): Promise<Layout> {
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = 'width: 64px; height: 64px'
  const graph = new Graph(element, { simulationDecay: ROUNDS * STEPS, transitionDuration: 0, fitViewOnInit: false })
  await graph.ready
  graph.setPointPositions(
    start.map((part) => (part / 2 + 0.25) * graph.config.spaceSize),
    true,
  )
  graph.setLinks(links)
  graph.render(1)
  graph.pause()
  // Neither of the two draws.
  ;(graph as object as { stopFrames(): void }).stopFrames()
  return {
    stride: 2,
    async run(steps) {
      for (let i = 0; i < steps; i++) graph.step()
      return graph.getPointPositions()
    },
  }
}

await serve(async ({ scene }: Order & { scene?: Scene }) => {
  const { n, host, isRival } = scene!
  const given = graphOf(n)
  const layout = await (isRival ? cosmos(given) : ours(given, host === 'webgpu' ? host : 'webgl'))
  const times: number[] = []
  let position = await layout.run(0)
  // Ours on WebGL is only timed.
  for (const steps = host === 'webgpu' || isRival ? STEPS : STEPS / 10; times.length < ROUNDS;) {
    const began = performance.now()
    position = await layout.run(steps)
    times.push((performance.now() - began) / steps)
  }
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!
  const device = String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL))
  const rows = [
    { name: 'time', value: median(times), unit: 'ms' },
    { name: 'stress', value: stressOf(position, layout.stride, given.links), unit: '' },
  ]
  return { title: '', device, rows }
})
