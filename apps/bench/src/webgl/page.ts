// Runs in Chromium, and posts its section of the report to the server that it came from.
import { createRenderer } from 'r3f-compute/core'
import { WebGLRenderer } from 'three'
import type { Row, Section } from '../report.js'
import { interleave } from '../rounds.js'
import { checkOurs, DT, ours } from '../workload.js'
import { handWritten } from './hand-written.js'

const SIDE = 512
const COUNT = SIDE * SIDE
const query = new URLSearchParams(location.search)
const [rounds, frames] = [Number(query.get('rounds')), Number(query.get('frames'))]

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

/** Returns once the GPU has finished. `finish` does not wait in Chromium; a readback does. */
function drain(gl: WebGL2RenderingContext): void {
  const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
  gl.bindFramebuffer(gl.FRAMEBUFFER, null)
  gl.clear(gl.COLOR_BUFFER_BIT)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  gl.bindFramebuffer(gl.FRAMEBUFFER, bound)
  if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL reported an error.')
}

async function wallTime(gl: WebGL2RenderingContext, frame: () => void): Promise<number> {
  await pause()
  drain(gl)
  const began = performance.now()
  for (let i = 0; i < frames; i++) frame()
  drain(gl)
  return (performance.now() - began) / frames
}

/** Each frame has its own query, so the time that the GPU waits for the next one does not count. */
async function gpuTime(gl: WebGL2RenderingContext, frame: () => void): Promise<number> {
  const timer = gl.getExtension('EXT_disjoint_timer_query_webgl2') as {
    TIME_ELAPSED_EXT: number
    GPU_DISJOINT_EXT: number
  } | null
  if (!timer) return NaN
  const queries = Array.from({ length: frames }, () => {
    const elapsed = gl.createQuery()
    gl.beginQuery(timer.TIME_ELAPSED_EXT, elapsed)
    frame()
    gl.endQuery(timer.TIME_ELAPSED_EXT)
    return elapsed
  })
  let nanoseconds = 0
  for (const elapsed of queries) {
    while (!gl.getQueryParameter(elapsed, gl.QUERY_RESULT_AVAILABLE)) await pause()
    nanoseconds += Number(gl.getQueryParameter(elapsed, gl.QUERY_RESULT))
    gl.deleteQuery(elapsed)
  }
  return gl.getParameter(timer.GPU_DISJOINT_EXT) ? gpuTime(gl, frame) : nanoseconds / frames / 1e6
}

async function run(): Promise<Section> {
  const classic = new WebGLRenderer({ powerPreference: 'high-performance' })
  const node = await createRenderer({ backend: 'webgl' })
  const [onClassic, onNode] = [await ours(classic, { count: COUNT }), await ours(node, { count: COUNT })]
  // The rival has a renderer of its own, without the node handler that ours installs.
  const plain = new WebGLRenderer({ powerPreference: 'high-performance' })
  const rival = handWritten(plain, SIDE, await onClassic.read('position'))

  const contenders = { classic: () => onClassic.advance(DT), node: () => onNode.advance(DT), rival: rival.frame }
  const contexts = new Map([
    [contenders.classic, classic.getContext()],
    [contenders.node, node.getContext()],
    [contenders.rival, plain.getContext()],
  ]) as Map<() => void, WebGL2RenderingContext>

  const rows: Row[] = []
  for (const [clock, measure] of Object.entries({ 'GPU time': gpuTime, 'wall time': wallTime })) {
    const times = await interleave(contenders, (frame) => measure(contexts.get(frame)!, frame), rounds)
    if (Number.isNaN(times.rival)) continue
    rows.push(
      { name: `${clock}, hand-written GLSL`, value: times.rival, unit: 'ms' },
      { name: `${clock}, WebGLRenderer`, value: times.classic, unit: 'ms' },
      { name: `${clock}, WebGPURenderer on WebGL`, value: times.node, unit: 'ms' },
      { name: `speed by ${clock}, WebGLRenderer`, value: times.rival / times.classic, unit: '×', atLeast: 1 },
      { name: `speed by ${clock}, WebGPURenderer on WebGL`, value: times.rival / times.node, unit: '×', atLeast: 1 },
    )
  }
  rival.check()
  for (const simulation of [onClassic, onNode]) for (const steps of [1, 4]) await checkOurs(simulation, COUNT, steps)

  const gl = plain.getContext()
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  return {
    title: `WebGL step, ${COUNT} particles`,
    device: String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
    rows,
  }
}

const result = await run().catch((error: unknown) => ({ error: error instanceof Error ? error.stack : String(error) }))
await fetch('/', { method: 'POST', body: JSON.stringify(result) })
