// three only logs a shader that fails, and draws on without it. These hooks tell the shader's owner.
import type { NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { asError } from '../../validation/errors.js'
import { gpuContextOf } from '../context.js'

export interface RenderObject {
  readonly object: object
  readonly material: object
  readonly pipeline: object
}

const intercepted = /* @__PURE__ */ new WeakMap<object, string[]>()

/** Wraps a method of an object, once however often it is asked to. */
export function intercept<Args extends unknown[], Result = void>(
  target: object,
  method: string,
  wrapper: (proceed: () => Result, ...args: Args) => Result,
): void {
  const methods = intercepted.get(target) ?? []
  if (methods.includes(method)) return
  intercepted.set(target, [...methods, method])
  const original = Reflect.get(target, method) as (...args: Args) => Result
  Reflect.set(target, method, (...args: Args) => wrapper(() => original.apply(target, args), ...args))
}

/** Reports TSL that throws, which three replaces with a plain material, and asks `canDraw` before each watched draw. */
export function watchDraws(
  renderer: WebGPURenderer,
  canDraw: (pipeline: object, fail: (error: Error) => void) => boolean,
): void {
  const [{ backend }, context] = [renderer, gpuContextOf(renderer)]
  intercept<[object], NodeBuilder>(backend, 'createNodeBuilder', (create, object) => {
    const builder = create()
    intercept<[], unknown>(builder, 'build', (build) => {
      try {
        return build()
      } catch (error) {
        context.shaderErrorListenerOf(object, builder.material)?.(asError(error))
        throw error
      }
    })
    return builder
  })
  intercept<[RenderObject]>(backend, 'draw', (draw, { object, material, pipeline }) => {
    const fail = context.shaderErrorListenerOf(object, material)
    if (!fail || canDraw(pipeline, fail)) draw()
  })
}

export function passError(name: string, cause: Error): Error {
  return new Error(`its pass "${name}" failed to compile: ${cause.message}`, { cause })
}
