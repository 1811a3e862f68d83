import type { WebGLRenderTarget } from 'three'
import type { WebGLHost } from '../three-compat/webgl-host.js'

/** Copies each texture of a target into the first rows of another's. The renderers' own copies flip rows. */
export function copyTarget({ gl, glTexture }: WebGLHost, from: WebGLRenderTarget, to: WebGLRenderTarget): void {
  // Both renderers remember what is bound, so it must be put back.
  const boundFramebuffer = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
  const boundTexture = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null
  const framebuffer = gl.createFramebuffer()
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
  from.textures.forEach((texture, i) => {
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, glTexture(texture), 0)
    gl.bindTexture(gl.TEXTURE_2D, glTexture(to.textures[i]!))
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, from.width, from.height)
  })
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, boundFramebuffer)
  gl.bindTexture(gl.TEXTURE_2D, boundTexture)
  gl.deleteFramebuffer(framebuffer)
}
