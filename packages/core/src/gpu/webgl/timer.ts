import { sleep } from '../sleep.js'

const POLL_MILLISECONDS = 20

interface TimerExtension {
  readonly TIME_ELAPSED_EXT: number
  readonly GPU_DISJOINT_EXT: number
}

export function timerExtension(gl: WebGL2RenderingContext): TimerExtension | null {
  return gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null
}

/** Does `work` at once, and gives the milliseconds that the GPU took for it, if it can say. */
export async function timeDraws(gl: WebGL2RenderingContext, work: () => void): Promise<number | null> {
  const timer = timerExtension(gl)
  // Queries cannot nest, and the app may have one running.
  const query = timer && !gl.getQuery(timer.TIME_ELAPSED_EXT, gl.CURRENT_QUERY) && gl.createQuery()
  if (!query) {
    work()
    return null
  }
  gl.beginQuery(timer.TIME_ELAPSED_EXT, query)
  try {
    work()
  } finally {
    gl.endQuery(timer.TIME_ELAPSED_EXT)
  }
  do await sleep(POLL_MILLISECONDS)
  while (!gl.isContextLost() && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE))
  const isSound = !gl.isContextLost() && !gl.getParameter(timer.GPU_DISJOINT_EXT)
  const milliseconds = isSound ? Number(gl.getQueryParameter(query, gl.QUERY_RESULT)) / 1e6 : null
  gl.deleteQuery(query)
  return milliseconds
}
