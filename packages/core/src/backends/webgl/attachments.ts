// Metal limits the bytes that one pixel has in all attachments together: 64 on an iPhone, and 32 up to the A10. WebGL
// has no query for that, so each combination is tried.
import type { Channels } from './bank.js'

const tried = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Map<string, boolean>>()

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

function canAttach(gl: WebGL2RenderingContext, textures: readonly Channels[]): boolean {
  const known = tried.get(gl) ?? new Map<string, boolean>()
  const key = textures.map(({ length }) => length).join()
  const isComplete = known.get(key) ?? tryFramebuffer(gl, textures)
  if (!gl.isContextLost()) tried.set(gl, known.set(key, isComplete))
  return isComplete
}

/** Divides float textures among as few framebuffers as the device allows. */
export function splitIntoFramebuffers(gl: WebGL2RenderingContext, textures: readonly Channels[]): Channels[][] {
  if (textures.length === 0) return []
  const outputs = [gl.MAX_DRAW_BUFFERS, gl.MAX_COLOR_ATTACHMENTS].map((name) => Number(gl.getParameter(name)))
  for (let count = Math.min(textures.length, ...outputs); count > 0; count--) {
    if (canAttach(gl, textures.slice(0, count)))
      return [textures.slice(0, count), ...splitIntoFramebuffers(gl, textures.slice(count))]
  }
  throw new Error(`this device finds a framebuffer of ${4 * textures[0]!.length} bytes a pixel incomplete.`)
}
