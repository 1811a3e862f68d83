// Metal limits the bytes that one pixel has in all attachments together: 64 on an iPhone, and 32 up to the A10. WebGL
// has no query for that, so each combination is tried.
import type { Renderer } from '../renderer.js'
import type { Channels } from './ping-pong-target.js'

function tryFramebuffer(gl: WebGL2RenderingContext, textures: readonly Channels[]): boolean {
  // Both renderers remember what is bound, so it must be put back.
  const boundFramebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
  const boundTexture = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null
  const framebuffer = gl.createFramebuffer()
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
  const attached = textures.map(({ length }, i) => {
    const texture = gl.createTexture()
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.texStorage2D(gl.TEXTURE_2D, 1, length === 4 ? gl.RGBA32F : length === 2 ? gl.RG32F : gl.R32F, 1, 1)
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + i, gl.TEXTURE_2D, texture, 0)
    return texture
  })
  gl.drawBuffers(attached.map((_texture, i) => gl.COLOR_ATTACHMENT0 + i))
  const isComplete = gl.checkFramebufferStatus(gl.DRAW_FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, boundFramebuffer)
  gl.bindTexture(gl.TEXTURE_2D, boundTexture)
  gl.deleteFramebuffer(framebuffer)
  for (const texture of attached) gl.deleteTexture(texture)
  return isComplete
}

/** The combinations of attachments that one renderer has tried. */
export class FramebufferLimits {
  readonly #gl: WebGL2RenderingContext
  readonly #known = new Map<string, boolean>()

  constructor(renderer: Renderer) {
    this.#gl = renderer.getContext() as WebGL2RenderingContext
  }

  /** Divides float textures among as few framebuffers as the device allows. */
  split(textures: readonly Channels[]): Channels[][] {
    if (textures.length === 0) return []
    const gl = this.#gl
    const outputs = [gl.MAX_DRAW_BUFFERS, gl.MAX_COLOR_ATTACHMENTS].map((name) => Number(gl.getParameter(name)))
    for (let count = Math.min(textures.length, ...outputs); count > 0; count--)
      if (this.#canAttach(textures.slice(0, count)))
        return [textures.slice(0, count), ...this.split(textures.slice(count))]
    throw new Error(`this device finds a framebuffer of ${4 * textures[0]!.length} bytes a pixel incomplete.`)
  }

  #canAttach(textures: readonly Channels[]): boolean {
    const key = textures.map(({ length }) => length).join()
    const isComplete = this.#known.get(key) ?? tryFramebuffer(this.#gl, textures)
    if (!this.#gl.isContextLost()) this.#known.set(key, isComplete)
    return isComplete
  }
}
