import type { Material, WebGLRenderer } from 'three'
import { asError } from '../../validation/errors.js'
import { gpuContextOf } from '../context.js'
import { isClassic } from '../renderer.js'
import type { Renderer } from '../renderer.js'
import { intercept, watchDraws } from '../three-compat/shader-errors.js'

interface ClassicProgram {
  readonly diagnostics?: Record<'vertexShader' | 'fragmentShader', { log: string }>
}

const linked = /* @__PURE__ */ new WeakSet<WebGLProgram>()

function linkError(gl: WebGL2RenderingContext, program: WebGLProgram, shaderLogs: () => unknown[]): Error | null {
  if (!linked.has(program) && !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
    return new Error([...shaderLogs(), gl.getProgramInfoLog(program)].join(' ').trim())
  linked.add(program)
  return null
}

function watchClassicDraws(renderer: WebGLRenderer, gl: WebGL2RenderingContext): void {
  type Draw = [camera: unknown, scene: unknown, geometry: unknown, material: Material, object: object]
  let drawing: Material | null = null
  const useProgram = (use: () => boolean, program: WebGLProgram): boolean => {
    // This renderer has deleted the shaders by now, and kept their logs.
    const logs = (): unknown[] => {
      const { diagnostics } = (renderer.properties.get(drawing) as { currentProgram: ClassicProgram }).currentProgram
      return [diagnostics?.vertexShader.log, diagnostics?.fragmentShader.log]
    }
    const error = drawing && linkError(gl, program, logs)
    if (error) throw error
    return use()
  }
  intercept<Draw>(renderer, 'renderBufferDirect', (draw, ...[, , , material, object]) => {
    const fail = gpuContextOf(renderer).shaderErrorListenerOf(object, material)
    if (!fail) return draw()
    // A restored context brings a new state.
    intercept(renderer.state, 'useProgram', useProgram)
    drawing = material
    try {
      draw()
    } catch (error) {
      fail(asError(error))
    } finally {
      drawing = null
    }
  })
}

/**
 * Tells the context's shader error listeners of a program that has not linked, and leaves its draw out. WebGL would run the program
 * before it with this one's uniforms, and a loop in that may then never end.
 */
export function watchLinkErrors(renderer: Renderer, gl: WebGL2RenderingContext): void {
  if (isClassic(renderer)) return watchClassicDraws(renderer, gl)
  const backend = renderer.backend as unknown as { get(pipeline: object): { programGPU: WebGLProgram } }
  watchDraws(renderer, (pipeline, fail) => {
    const program = backend.get(pipeline).programGPU
    const error = linkError(gl, program, () => gl.getAttachedShaders(program)!.map((each) => gl.getShaderInfoLog(each)))
    if (error) fail(error)
    return !error
  })
}
