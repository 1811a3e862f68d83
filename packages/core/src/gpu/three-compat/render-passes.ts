import { WebGPURenderer } from 'three/webgpu'
import type { Renderer } from '../renderer.js'
import { intercept } from './internals.js'

/**
 * On WebGPU a pass reaches the GPU when it ends, which is after any pass that began inside it, such as a mirror's.
 * What a drawing has worked out for the outer camera is then gone. So that is worked out again at the outer pass's end.
 */
export class RenderPasses {
  readonly #open: Map<object, () => void>[] = []
  readonly #latest = new WeakMap<object, object>()

  constructor(renderer: Renderer) {
    const { backend } = renderer as WebGPURenderer
    intercept(backend, 'beginRender', (begin) => {
      this.#open.push(new Map())
      begin()
    })
    intercept(backend, 'finishRender', (finish) => {
      const pass = this.#open.at(-1)
      for (const [owner, redo] of pass ?? []) if (this.#latest.get(owner) !== pass) redo()
      for (const owner of pass?.keys() ?? []) this.#latest.set(owner, pass!)
      this.#open.pop()
      finish()
    })
  }

  /** Says that an owner has just filled its memory for the open pass, and how to do so again. */
  note(owner: object, redo: () => void): void {
    const pass = this.#open.at(-1)
    if (pass) this.#latest.set(owner, pass.set(owner, redo))
  }
}
