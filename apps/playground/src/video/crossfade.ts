import { MathUtils } from 'three'
import { encode } from '../stage/painter.js'

const FADE_SECONDS = 1
/** A second of raw 4K frames would take 2 GB. At this quality a JPEG loses less than the video's codec does. */
const JPEG_QUALITY = 0.98

/**
 * Closes a loop. The frames that lead up to the video's first are kept, and its last ones fade into them. So the last
 * frame is the one before the first. It holds a second of frames at most, however long the video is.
 */
export class Crossfade {
  /** In frames. */
  readonly length: number
  readonly #frame: CanvasRenderingContext2D
  readonly #leadIn: Blob[] = []

  constructor(frame: CanvasRenderingContext2D, frames: number, frameRate: number) {
    this.#frame = frame
    this.length = Math.min(FADE_SECONDS * frameRate, Math.floor(frames / 2))
  }

  async keep(): Promise<void> {
    this.#leadIn.push(await encode(this.#frame, 'image/jpeg', JPEG_QUALITY))
  }

  /** Blends the lead-in over a frame of the video, which `remaining` more follow. */
  async blend(remaining: number): Promise<void> {
    if (remaining >= this.length) return
    const picture = await createImageBitmap(this.#leadIn.shift()!)
    this.#frame.globalAlpha = MathUtils.smoothstep(this.length - remaining, 0, this.length)
    this.#frame.drawImage(picture, 0, 0)
    this.#frame.globalAlpha = 1
    picture.close()
  }
}
