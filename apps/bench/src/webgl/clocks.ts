import type { Row } from '../report.js'
import { interleave } from '../rounds.js'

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

async function wallTime(gl: WebGL2RenderingContext, frame: () => void, frames: number): Promise<number> {
  await pause()
  drain(gl)
  const began = performance.now()
  for (let i = 0; i < frames; i++) frame()
  drain(gl)
  return (performance.now() - began) / frames
}

/** Each frame has its own query, so the time that the GPU waits for the next one does not count. */
async function gpuTime(gl: WebGL2RenderingContext, frame: () => void, frames: number): Promise<number> {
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
  return gl.getParameter(timer.GPU_DISJOINT_EXT) ? gpuTime(gl, frame, frames) : nanoseconds / frames / 1e6
}

export interface Contender {
  readonly gl: unknown
  readonly frames: number
  /** Before each round. */
  readonly prepare?: () => void
  readonly frame: () => void
}

/** Ours on both renderers against a rival, by each clock that the browser has. */
export async function raceRows(
  contenders: Record<'classic' | 'node' | 'rival', Contender>,
  rounds: number,
  rival: string,
  atLeast: number,
): Promise<Row[]> {
  const rows: Row[] = []
  for (const [clock, time] of Object.entries({ 'GPU time': gpuTime, 'wall time': wallTime })) {
    const measure = ({ gl, prepare, frame, frames }: Contender): Promise<number> => {
      prepare?.()
      return time(gl as WebGL2RenderingContext, frame, frames)
    }
    const times = await interleave(contenders, measure, rounds)
    if (Number.isNaN(times.rival)) continue
    rows.push(
      { name: `${clock}, ${rival}`, value: times.rival, unit: 'ms', isRival: true },
      { name: `${clock}, WebGLRenderer`, value: times.classic, unit: 'ms' },
      { name: `${clock}, WebGPURenderer on WebGL`, value: times.node, unit: 'ms' },
      { name: `speed by ${clock}, WebGLRenderer`, value: times.rival / times.classic, unit: '×', atLeast },
      { name: `speed by ${clock}, WebGPURenderer on WebGL`, value: times.rival / times.node, unit: '×', atLeast },
    )
  }
  return rows
}
