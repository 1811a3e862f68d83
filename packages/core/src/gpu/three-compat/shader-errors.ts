// three only logs a shader that fails, and draws on without it. These hooks tell the shader's owner.
import type { NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { asError } from '../../validation/errors.js'
import { gpuContextOf } from '../context.js'
import { Restarts } from '../restart-events.js'
import { intercept, requireBehavior } from './internals.js'
import { setupParticles } from './particle-outputs.js'
import { TransmissionOrder } from './transmission-order.js'

export type RenderObject = Record<'object' | 'material' | 'pipeline', object>

/** The compute nodes whose uniforms `packUniforms` is to fill. */
export const ownComputeNodes = /* @__PURE__ */ new WeakSet<object>()

/** Reports TSL that throws, which three replaces with a plain material, and asks `canDraw` before each watched draw. */
export function watchDraws(
  renderer: WebGPURenderer,
  canDraw: (pipeline: object, fail: (error: Error) => void) => boolean,
): void {
  const [{ backend }, context] = [renderer, gpuContextOf(renderer)]
  context.setupParticles = setupParticles
  context.service(TransmissionOrder)
  context.service(Restarts)
  intercept<[object], NodeBuilder>(backend, 'createNodeBuilder', (create, object) => {
    const builder = create()
    intercept<[], unknown>(builder, 'build', (build) => {
      try {
        const built = build()
        const { compute, material } = builder
        const isOurs = compute ? ownComputeNodes.has(compute) : context.shaderErrorListenerOf(object, material)
        if (isOurs) context.packing?.packUniforms(builder)
        return built
      } catch (error) {
        context.shaderErrorListenerOf(object, builder.material)?.(asError(error))
        throw error
      }
    })
    return builder
  })
  intercept<[RenderObject]>(backend, 'createRenderPipeline', (create, { object, material, pipeline }) => {
    requireBehavior('RenderObject', object && material && pipeline)
    create()
  })
  intercept<[RenderObject]>(backend, 'draw', (draw, { object, material, pipeline }) => {
    const fail = context.shaderErrorListenerOf(object, material)
    if (!fail || canDraw(pipeline, fail)) draw()
  })
}
