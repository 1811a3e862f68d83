import { vi } from 'vitest'

/** Counts the buffers, textures and programs that are made from now on and not yet freed, at the browser's own API. */
export function trackGPUObjects() {
  const live = new Map()
  const timers = vi.spyOn(globalThis, 'setTimeout')
  const after = (prototype, method, then) => {
    const original = prototype[method]
    vi.spyOn(prototype, method).mockImplementation(function (...args) {
      const result = original.apply(this, args)
      then(result, this, args[0])
      return result
    })
  }
  for (const kind of ['Buffer', 'Texture']) {
    after(GPUDevice.prototype, `create${kind}`, (object) => live.set(object, kind))
    after(globalThis[`GPU${kind}`].prototype, 'destroy', (_result, object) => live.delete(object))
  }
  const inWebGL =
    'WebGL2RenderingContext' in globalThis ? ['Buffer', 'Texture', 'Framebuffer', 'VertexArray', 'Program'] : []
  for (const kind of inWebGL) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, (object) => live.set(object, kind))
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_result, _context, object) => live.delete(object))
  }
  return ({ waits = true } = {}) => {
    // Shaders are kept for ten seconds in case of a remount. This lets those pass.
    if (waits) for (const [expire, delay] of timers.mock.calls.splice(0)) if (delay === 10_000) expire()
    return [...live.values()].reduce((counts, kind) => ({ ...counts, [kind]: (counts[kind] ?? 0) + 1 }), {})
  }
}

/** Counts shaders handed to the browser from now on. */
export function trackShaders() {
  const spies = [
    vi.spyOn(GPUDevice.prototype, 'createShaderModule'),
    vi.spyOn(WebGL2RenderingContext.prototype, 'compileShader'),
  ]
  return () => spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0)
}
