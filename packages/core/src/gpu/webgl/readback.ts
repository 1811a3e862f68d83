import { LANES } from '../../tsl/dynamic.js'
import { sleep } from '../sleep.js'
import type { TextureStorage } from './storage.js'

const POLL_MILLISECONDS = 2

/**
 * Whole rows of a float texture, four floats to a texel, as they are at the call. three's own readbacks ask for the
 * texture's format, and WebGL only promises RGBA.
 */
async function readRows(
  gl: WebGL2RenderingContext,
  texture: WebGLTexture,
  width: number,
  row: number,
  rows: number,
): Promise<Float32Array> {
  const data = new Float32Array(width * rows * 4)
  const [framebuffer, buffer] = [gl.createFramebuffer(), gl.createBuffer()]
  // Both renderers remember what is bound, so it must be put back.
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer)
  gl.bufferData(gl.PIXEL_PACK_BUFFER, data.byteLength, gl.STREAM_READ)
  gl.readPixels(0, row, width, rows, gl.RGBA, gl.FLOAT, 0)
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
  gl.deleteFramebuffer(framebuffer)

  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
  gl.flush()
  try {
    const status = (): number => (fence ? gl.clientWaitSync(fence, 0, 0) : gl.WAIT_FAILED)
    while (status() === gl.TIMEOUT_EXPIRED) await sleep(POLL_MILLISECONDS)
    if (gl.isContextLost()) throw new Error('The WebGL context was lost during a read.')
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer)
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, data)
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
    return data
  } finally {
    gl.deleteSync(fence)
    gl.deleteBuffer(buffer)
  }
}

export async function readTextures(
  storage: TextureStorage,
  slot: number,
  start: number,
  count: number,
): Promise<Float32Array> {
  const { host, width } = storage
  const row = Math.floor(start / width)
  const rows = Math.ceil((start + count) / width) - row
  const skipped = start - row * width
  const result = new Float32Array(count * LANES)
  const copies = storage.pieces(slot).map(async ({ texels, channel, lane, size }) => {
    const data = await readRows(host.gl, host.glTexture(texels.value), width, row, rows)
    for (let i = 0; i < count; i++)
      for (let j = 0; j < size; j++) result[i * LANES + lane + j] = data[(skipped + i) * LANES + channel + j]!
  })
  await Promise.all(copies)
  return result
}
