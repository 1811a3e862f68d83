// The only file that imports mediabunny, so that it loads with the first export.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny'

export interface Video {
  readonly blob: Blob
  /** With its dot. */
  readonly extension: string
}

export interface Encoder {
  /** Appends what the canvas holds, and resolves when there is room for another frame. */
  add(): Promise<void>
  finish(): Promise<Video>
  /** Frees the codec and the frames of a video that was not finished. */
  dispose(): Promise<void>
}

/** Fine particles are close to noise, and need about three times the bits of camera footage. */
const BITS_PER_PIXEL = 0.3
const BITRATE = { min: 2e6, max: 40e6 }

/** H.264 in MP4, which plays nearly everywhere, or else WebM. */
export async function createEncoder(canvas: HTMLCanvasElement, frameRate: number): Promise<Encoder> {
  const { width, height } = canvas
  const wanted = Math.round(BITS_PER_PIXEL * width * height * frameRate)
  const quality = new Quality({ bitrate: Math.min(BITRATE.max, Math.max(BITRATE.min, wanted)) })
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1', 'vp8'], { width, height, quality, frameRate })
  if (!codec)
    throw new Error(
      `This browser has no H.264, VP9, AV1 or VP8 encoder for ${width} × ${height} at ${frameRate} frames a second. ` +
        'Try a smaller size, or another browser.',
    )
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat()
  const output = new Output({ format, target: new BufferTarget() })
  const source = new CanvasSource(canvas, { codec, quality })
  output.addVideoTrack(source, { frameRate })
  await output.start()
  let frames = 0
  return {
    add: () => source.add(frames++ / frameRate, 1 / frameRate),
    async finish() {
      await output.finalize()
      return { blob: new Blob([output.target.buffer!], { type: format.mimeType }), extension: format.fileExtension }
    },
    async dispose() {
      if (output.state === 'started') await output.cancel()
    },
  }
}
