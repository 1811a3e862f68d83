// Device profiles: the limits of devices that people own, imposed at the browser's own API on a GPU that has none of them.
// What a real device would drop in silence is dropped here too, and logged as an error.
import { variableBytes } from './wgsl-variables.js'

export const IPHONE = { bytesPerPixel: 64, textureUnits: 16, missing: ['EXT_float_blend', 'OES_texture_float_linear'] }
export const IPHONE_A10 = { ...IPHONE, bytesPerPixel: 32 }
export const SAFARI_WEBGPU = { variableBytes: 8192 }
export const COMPATIBILITY = { isCompatibility: true }
/** The tightest of each limit, for both APIs. */
export const STRICTEST = { ...IPHONE_A10, ...SAFARI_WEBGPU, ...COMPATIBILITY, drawVertices: 30_000_000 }

const DRAWS = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']

function limitAttachments(wrap, { bytesPerPixel = Infinity, missing = [], drawVertices = Infinity }) {
  const GL = WebGL2RenderingContext
  const FLOATS = { [GL.RGBA32F]: 16, [GL.RG32F]: 8, [GL.R32F]: 4 }
  const [formats, attachments] = [new WeakMap(), new WeakMap()]
  const bound = (gl, target = GL.FRAMEBUFFER) =>
    gl.getParameter(target === GL.READ_FRAMEBUFFER ? GL.READ_FRAMEBUFFER_BINDING : GL.DRAW_FRAMEBUFFER_BINDING)
  const formatsIn = (framebuffer) => Object.values(attachments.get(framebuffer) ?? {}).map((each) => formats.get(each))
  const bytesOf = (framebuffer) =>
    formatsIn(framebuffer).reduce((sum, format) => sum + (FLOATS[format] ?? (format === GL.RGBA16F ? 8 : 4)), 0)
  for (const method of ['texStorage2D', 'texImage2D']) {
    wrap(GL, method, (proceed, gl, target, _level, format) => {
      if (target === GL.TEXTURE_2D) formats.set(gl.getParameter(GL.TEXTURE_BINDING_2D), format)
      return proceed()
    })
  }
  wrap(GL, 'framebufferTexture2D', (proceed, gl, target, point, _kind, texture) => {
    const framebuffer = bound(gl, target)
    if (framebuffer && point >= GL.COLOR_ATTACHMENT0 && point <= GL.COLOR_ATTACHMENT15)
      attachments.set(framebuffer, { ...attachments.get(framebuffer), [point]: texture })
    return proceed()
  })
  wrap(GL, 'checkFramebufferStatus', (proceed, gl, target) =>
    bytesOf(bound(gl, target)) > bytesPerPixel ? GL.FRAMEBUFFER_UNSUPPORTED : proceed(),
  )
  for (const method of DRAWS) {
    wrap(GL, method, (proceed, gl, ...args) => {
      const [framebuffer, vertices] = [bound(gl), args[method.includes('Arrays') ? 2 : 1]]
      const hasFloats = formatsIn(framebuffer).some((format) => FLOATS[format])
      if (bytesOf(framebuffer) > bytesPerPixel) console.error(`A draw has ${bytesOf(framebuffer)} bytes a pixel.`)
      else if (vertices > drawVertices) console.error(`A draw has ${vertices} vertices.`)
      else if (hasFloats && missing.includes('EXT_float_blend') && gl.isEnabled(GL.BLEND))
        console.error('A draw blends 32-bit floats.')
      else proceed()
    })
  }
  wrap(GL, 'getExtension', (proceed, _gl, name) => (missing.includes(name) ? null : proceed()))
  wrap(GL, 'getSupportedExtensions', (proceed) => proceed()?.filter((name) => !missing.includes(name)))
}

function limitTextureUnits(wrap, { textureUnits }) {
  const GL = WebGL2RenderingContext
  const LIMITS = {
    [GL.FRAGMENT_SHADER]: 'MAX_TEXTURE_IMAGE_UNITS',
    [GL.VERTEX_SHADER]: 'MAX_VERTEX_TEXTURE_IMAGE_UNITS',
  }
  const logs = new WeakMap()
  const samplersOf = (code, active) =>
    new Set([...code.matchAll(/sampler\w+ (\w+);/g)].map(([, name]) => name).filter((name) => active.includes(name)))
  wrap(GL, 'getParameter', (proceed, _gl, name) =>
    Object.values(LIMITS).some((limit) => GL[limit] === name) ? textureUnits : proceed(),
  )
  wrap(GL, 'linkProgram', (proceed, gl, program) => {
    proceed()
    const length = gl.getProgramParameter(program, GL.ACTIVE_UNIFORMS)
    const active = Array.from({ length }, (_, i) => gl.getActiveUniform(program, i).name)
    const shader = gl
      .getAttachedShaders(program)
      ?.find((each) => samplersOf(gl.getShaderSource(each), active).size > textureUnits)
    if (!shader) return
    // As ANGLE words it. Without one of its shaders, the program really fails to link.
    logs.set(
      program,
      `texture image units count exceeds ${LIMITS[gl.getShaderParameter(shader, GL.SHADER_TYPE)]}(${textureUnits})`,
    )
    gl.detachShader(program, shader)
    proceed()
    gl.attachShader(program, shader)
  })
  wrap(GL, 'getProgramInfoLog', (proceed, _gl, program) => logs.get(program) ?? proceed())
}

function limitVariables(wrap, { variableBytes: limit }) {
  wrap(GPUDevice, 'createShaderModule', (proceed, _device, descriptor) => {
    const [space, bytes] = Object.entries(variableBytes(descriptor.code)).find(([, each]) => each > limit) ?? []
    if (!space) return proceed()
    // As in Firefox, only the compilation info has the reason.
    const message = `The variables in the ${space} address space take ${bytes} bytes, which exceeds ${limit} bytes`
    const getCompilationInfo = async () => ({ messages: [{ type: 'error', message, lineNum: 0, linePos: 0 }] })
    return Object.assign(proceed({ ...descriptor, code: 'refused' }), { getCompilationInfo })
  })
}

/** Holds for the contexts and devices that are made from now on. Returns a function that lifts it. */
export function imposeProfile(profile) {
  const undos = []
  let isLifted = false
  const wrap = ({ prototype }, method, wrapper) => {
    const original = prototype[method]
    prototype[method] = function (...args) {
      const proceed = (...others) => original.apply(this, others.length > 0 ? others : args)
      // A spy that is restored later puts this wrapper back.
      return isLifted ? proceed() : wrapper(proceed, this, ...args)
    }
    undos.unshift(() => (prototype[method] = original))
  }
  // Under the checks, so that what is over a limit is still caught.
  if (profile.validateOnly) {
    for (const method of DRAWS) wrap(WebGL2RenderingContext, method, () => {})
    for (const method of ['draw', 'drawIndexed', 'drawIndirect', 'drawIndexedIndirect'])
      wrap(GPURenderPassEncoder, method, () => {})
    wrap(GPUComputePassEncoder, 'dispatchWorkgroups', () => {})
  }
  limitAttachments(wrap, profile)
  if (profile.textureUnits) limitTextureUnits(wrap, profile)
  if (profile.variableBytes) limitVariables(wrap, profile)
  if (profile.isCompatibility) wrap(GPUAdapter, 'requestDevice', (proceed) => proceed({}))
  return () => {
    isLifted = true
    for (const undo of undos) undo()
  }
}
