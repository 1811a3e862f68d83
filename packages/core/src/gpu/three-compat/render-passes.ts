import { WebGPURenderer } from 'three/webgpu'
import type { Renderer } from '../renderer.js'
import { backendDataOf, deviceOf, intercept, interceptDuring, requireInternal } from './internals.js'

interface OpenPass {
  readonly context: object
  readonly redos: Map<object, () => void>
}

/**
 * On WebGPU a pass reaches the GPU when it ends, which is after any pass that began inside it, such as a mirror's.
 * What a drawing has worked out for the outer camera is then gone. So that is worked out again at the outer pass's end.
 */
export class RenderPasses {
  readonly #renderer: WebGPURenderer
  readonly #open: OpenPass[] = []
  readonly #latest = new WeakMap<object, OpenPass>()

  constructor(renderer: Renderer) {
    this.#renderer = renderer as WebGPURenderer
    intercept<[object]>(this.#renderer.backend, 'beginRender', (begin, context) => {
      this.#open.push({ context, redos: new Map() })
      begin()
    })
    intercept(this.#renderer.backend, 'finishRender', (finish) => {
      this.#redo()
      this.#open.pop()
      finish()
    })
  }

  /** Says that an owner has just filled its memory for the open pass, and how to do so again. */
  note(owner: object, redo: () => void): void {
    const pass = this.#open.at(-1)
    pass?.redos.set(owner, redo)
    if (pass) this.#latest.set(owner, pass)
  }

  /** Copies the framebuffer, and submits the open pass as far as that copy, so that the passes inside it can read it. */
  submitThrough(copyFramebuffer: () => void): void {
    this.#redo()
    const [data, device] = [backendDataOf(this.#renderer, this.#open.at(-1)!.context), deviceOf(this.#renderer)]
    const encoder = requireInternal(data, 'encoder')
    interceptDuring<[GPURenderPassDescriptor]>(copyFramebuffer, encoder, 'beginRenderPass', (_begin, descriptor) => {
      device.queue.submit([encoder.finish()])
      return Object.assign(data, { encoder: device.createCommandEncoder() }).encoder.beginRenderPass(descriptor)
    })
  }

  #redo(): void {
    const pass = this.#open.at(-1)
    if (!pass) return
    for (const [owner, redo] of pass.redos) if (this.#latest.get(owner) !== pass) redo()
    for (const owner of pass.redos.keys()) this.#latest.set(owner, pass)
    pass.redos.clear()
  }
}
