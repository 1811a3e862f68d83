import type { Material, WebGLRenderer } from 'three'
import { asError } from '../../validation/errors.js'
import { gpuContextOf } from '../context.js'
import { isClassic } from '../renderer.js'
import type { Renderer } from '../renderer.js'
import { backendDataOf, intercept, requireInternal } from './internals.js'
import { watchDraws } from './shader-errors.js'
import type { RenderObject } from './shader-errors.js'

/**
 * Skips the draws of a program that has not linked, and tells their shader error listener. WebGL would run the
 * previous program with this one's uniforms, and a loop in that may then never end.
 */
export class LinkErrors {
  readonly #renderer: Renderer
  readonly #gl: WebGL2RenderingContext
  /** Programs on the classic renderer, and pipelines on the other. */
  readonly #linked = new WeakSet<object>()
  /** The part of the renderer that has the hooks. A restored context brings a new one. */
  #watched: object | undefined

  constructor(renderer: Renderer) {
    this.#renderer = renderer
    this.#gl = renderer.getContext() as WebGL2RenderingContext
    if (isClassic(renderer)) this.#watchClassic(renderer)
  }

  watch(): void {
    const [renderer, gl] = [this.#renderer, this.#gl]
    if (isClassic(renderer) || this.#watched === renderer.backend) return
    watchDraws(renderer, (pipeline, fail) => {
      if (this.#linked.has(pipeline)) return true
      const program = requireInternal(backendDataOf(renderer, pipeline), 'programGPU')
      const error = this.#errorOf(program, () => gl.getAttachedShaders(program)!.map((s) => gl.getShaderInfoLog(s)))
      if (error) fail(error)
      else this.#linked.add(pipeline)
      return !error
    })
    // three would log a failed link whenever a background compile ends.
    intercept<[RenderObject]>(renderer.backend, '_completeCompile', (complete, { object, material }) => {
      const { debug } = renderer
      const { checkShaderErrors } = debug
      debug.checkShaderErrors &&= !gpuContextOf(renderer).shaderErrorListenerOf(object, material)
      complete()
      debug.checkShaderErrors = checkShaderErrors
    })
    this.#watched = renderer.backend
  }

  #errorOf(program: WebGLProgram, shaderLogs: () => unknown[]): Error | null {
    if (this.#gl.getProgramParameter(program, this.#gl.LINK_STATUS) || this.#gl.isContextLost()) return null
    return new Error([...shaderLogs(), this.#gl.getProgramInfoLog(program)].join(' ').trim())
  }

  #watchClassic(renderer: WebGLRenderer): void {
    type Draw = [camera: unknown, scene: unknown, geometry: unknown, material: Material, object: object]
    let drawing: Material | null = null
    // The classic renderer has deleted the shaders by the time of a draw, and kept their logs.
    const logs = (): unknown[] => {
      const { diagnostics } = requireInternal(renderer.properties.get(drawing) as object, 'currentProgram')
      return [diagnostics?.vertexShader.log, diagnostics?.fragmentShader.log]
    }
    const useProgram = (use: () => boolean, program: WebGLProgram): boolean => {
      if (!drawing || this.#linked.has(program)) return use()
      const error = this.#errorOf(program, logs)
      if (error) throw error
      this.#linked.add(program)
      return use()
    }
    intercept<Draw>(renderer, 'renderBufferDirect', (draw, ...[, , , material, object]) => {
      const fail = gpuContextOf(renderer).shaderErrorListenerOf(object, material)
      if (!fail) return draw()
      if (this.#watched !== renderer.state) intercept(renderer.state, 'useProgram', useProgram)
      this.#watched = renderer.state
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
}
