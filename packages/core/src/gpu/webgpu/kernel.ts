import type { ComputeNode, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { asError } from '../../validation/errors.js'
import type { Backend, Kernel } from '../backend.js'
import { gpuContextOf } from '../context.js'
import { inSlice } from '../main-thread.js'
import { leaveInputs, linkShader } from '../shader-link.js'
import { computeBuilder, type ComputePass, ComputeShader } from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import { PipelineErrors } from '../three-compat/pipeline-errors.js'
import type { Dispatch } from './dispatch.js'

/** A kernel that runs more often than this in one submit, with new uniforms each time, takes another submit. */
const MAX_ROUNDS = 32

interface Compiled {
  readonly shaders: readonly ComputeShader[]
  /** Rejects if the device has refused a pipeline. */
  readonly checked: Promise<void>
}

export class ComputeKernel implements Kernel {
  readonly name: string
  /** None if there is nothing to do. */
  readonly nodes: readonly Dispatch[]
  /** What it writes, which may have copies for drawing. */
  readonly outdates: readonly { readonly vertexCopies: readonly { readonly kernel: ComputeKernel }[] }[]
  readonly #renderer: WebGPURenderer
  readonly #link = linkShader<Compiled>(this)
  /** Uniforms are written through the queue, so each run in a submit needs a buffer of its own. */
  readonly #rounds: ComputeNode[][] = []
  readonly #latest = { submit: -1, run: -1, round: 0 }
  #isWatched = false
  #isDisposed = false

  constructor(
    renderer: WebGPURenderer,
    name: string,
    nodes: readonly Dispatch[],
    outdates: ComputeKernel['outdates'] = [],
  ) {
    this.name = name
    this.nodes = nodes.map((node) => node.setName(name))
    this.outdates = nodes.length > 0 ? outdates : []
    this.#renderer = renderer
  }

  async compile(): Promise<void> {
    this.#isWatched = true
    const compiled = this.#link.shader ?? (await inSlice(() => (this.#isDisposed ? null : this.#claim(false))))
    await compiled?.checked
  }

  /** Within one `run`, its uniforms do not change. `onError` is told if it fails to compile on the spot. */
  dispatch(pass: ComputePass, run: number, onError: Backend['onError']): void {
    const { shaders, checked } = this.#claim(true)
    if (!this.#isWatched) checked.catch((cause: Error) => onError(this.name, cause))
    this.#isWatched = true
    const latest = this.#latest
    if (latest.submit === pass.number && latest.run !== run && ++latest.round === MAX_ROUNDS) pass.submit()
    if (latest.submit !== pass.number) latest.round = 0
    latest.submit = pass.number
    latest.run = run
    for (const [i, shader] of shaders.entries()) {
      const node = this.nodes[i]!
      this.#link.enter()
      try {
        pass.dispatch(((this.#rounds[latest.round] ??= [])[i] ??= shader.bind(node)))
      } finally {
        leaveInputs()
      }
      node.swapBuffers?.()
    }
  }

  builders(): NodeBuilder[] {
    return this.nodes.map((node) => computeBuilder(this.#renderer, node))
  }

  dispose(): void {
    gpuContextOf(this.#renderer).flush()
    this.#isDisposed = true
    const shaders = this.#link.shader?.shaders ?? []
    for (const nodes of this.#rounds.splice(0)) nodes.forEach((node, i) => shaders[i]!.release(node))
    this.#link.release(() => shaders.forEach((shader, i) => this.#link.isOwner && shader.forget(this.nodes[i]!)))
  }

  #claim(isUrgent: boolean): Compiled {
    return this.#link.claim(this.#renderer, () => {
      const device = deviceOf(this.#renderer)
      let [shaders, thrown]: [ComputeShader[], Error?] = [[]]
      // A limit shows when the bindings are laid out, and a fault of the code when the pipeline is made.
      device.pushErrorScope('validation')
      const errors = Object.assign(gpuContextOf(this.#renderer).service(PipelineErrors), { isQuiet: !isUrgent })
      try {
        shaders = this.nodes.map((node) => new ComputeShader(this.#renderer, node, isUrgent))
      } catch (error) {
        thrown = asError(error)
      }
      errors.isQuiet = false
      return { shaders, checked: this.#check(shaders, thrown, device.popErrorScope().catch(asError)) }
    })
  }

  async #check(
    shaders: readonly ComputeShader[],
    thrown: Error | undefined,
    scope: Promise<{ message: string } | null>,
  ): Promise<void> {
    const errors = gpuContextOf(this.#renderer).service(PipelineErrors)
    const refusals = shaders.map(({ compiled, pipeline }) => compiled.then(() => errors.errorOf(pipeline)))
    const [early, ...late] = await Promise.all([thrown ?? scope, ...refusals])
    const causes = [late.find(Boolean), early].flatMap((each) => each?.message.trim() ?? [])
    if (causes.length > 0) throw thrown ?? (early instanceof Error ? early : new Error(causes.join(' ')))
  }
}
