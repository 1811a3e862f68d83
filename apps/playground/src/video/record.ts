import type { FieldHandle, ParticlesHandle, Simulation } from 'r3f-compute/core'
import { createCanvas, type Painter } from '../stage/painter.js'
import { Crossfade } from './crossfade.js'
import type { Encoder, Video } from './encoder.js'
import { checkOptions, type VideoOptions } from './options.js'

export type Recordable = (ParticlesHandle | FieldHandle) & Pick<Simulation, 'camera'>

export interface Recording extends VideoOptions {
  readonly signal: AbortSignal
  /** From 0 to 1. */
  readonly onProgress: (part: number) => void
}

/** Lets the page take input and paint. A timer would slow to once a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

function checkCanRecord(simulation: Recordable | null): asserts simulation {
  if (typeof VideoEncoder === 'undefined')
    throw new Error(
      isSecureContext
        ? 'This browser cannot encode video, because it has no WebCodecs. Update it, or try another.'
        : 'Encoding video needs WebCodecs, which browsers only give to pages on HTTPS or localhost.',
    )
  const state = simulation?.store.getState()
  if (state?.error) throw new Error(`The effect does not run. ${state.error.message}`)
  if (!state || state.compiles === 0 || state.modules.some(({ isLoading }) => isLoading))
    throw new Error('The effect has not started yet. Export it once it shows.')
  if (state.settings.timeScale === 0) throw new Error('timeScale is 0, so nothing would move. Raise it first.')
}

/** Pauses the simulation for `work`, and then puts it back. `lost` aborts if its state is lost meanwhile. */
async function borrow<Result>(simulation: Recordable, work: (lost: AbortSignal) => Promise<Result>): Promise<Result> {
  const { paused } = simulation.store.getState().settings
  const { camera } = simulation
  const loss = new AbortController()
  const unsubscribe = simulation.store.subscribe(({ status }) => {
    if (status === 'idle') loss.abort(new Error('The export stopped, because another piece was opened.'))
    if (status === 'lost') loss.abort(new Error('The export stopped, because the GPU was lost. Try a smaller size.'))
  })
  simulation.set({ paused: true })
  // Modules follow the pointer through the camera, even under a dialog.
  simulation.camera = null
  try {
    const snapshot = await simulation.snapshot()
    try {
      return await work(loss.signal)
    } finally {
      if (!loss.signal.aborted) await simulation.restore(snapshot)
    }
  } finally {
    unsubscribe()
    simulation.camera = camera
    simulation.set({ paused })
  }
}

async function addFrames(
  simulation: Recordable,
  frame: CanvasRenderingContext2D,
  paint: () => void,
  encoder: Encoder,
  { seconds, frameRate, loops, signal, onProgress }: Recording,
): Promise<void> {
  const { timeStep, timeScale } = simulation.store.getState().settings
  const frames = Math.round(seconds * frameRate)
  const crossfade = loops ? new Crossfade(frame, frames, frameRate) : null
  const total = frames + (crossfade?.length ?? 0)
  // Each frame shows its nearest step. Counting from the start keeps rounding from piling up.
  const stepAt = (index: number): number => Math.round((Math.max(0, index) * timeScale) / (frameRate * timeStep))
  for (let index = 0; index < total; index++) {
    await simulation.step(stepAt(index) - stepAt(index - 1))
    signal.throwIfAborted()
    paint()
    if (crossfade && index < crossfade.length) await crossfade.keep()
    else {
      await crossfade?.blend(total - 1 - index)
      await encoder.add()
    }
    onProgress((index + 1) / total)
    await nextTask()
  }
}

/** Steps the simulation by hand, and encodes each frame. It rejects with the signal's reason if that aborts. */
export async function recordVideo(
  simulation: Recordable | null,
  painter: Painter,
  recording: Recording,
): Promise<Video> {
  checkOptions(recording)
  checkCanRecord(simulation)
  recording.onProgress(0)
  return borrow(simulation, async (lost) => {
    const signal = AbortSignal.any([recording.signal, lost])
    const { createEncoder } = await import('./encoder.js').catch((cause: unknown) => {
      throw new Error('The video encoder could not be downloaded. Check the connection, and reload.', { cause })
    })
    const frame = createCanvas(recording)
    const encoder = await createEncoder(frame.canvas, recording.frameRate)
    try {
      signal.throwIfAborted()
      if (recording.replays) simulation.reset()
      await painter.record(frame, (paint) => addFrames(simulation, frame, paint, encoder, { ...recording, signal }))
      const video = await encoder.finish()
      signal.throwIfAborted()
      return video
    } finally {
      await encoder.dispose()
    }
  })
}
