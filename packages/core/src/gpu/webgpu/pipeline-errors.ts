import type { WebGPURenderer } from 'three/webgpu'
import { intercept, watchDraws } from '../three-compat/shader-errors.js'
import type { RenderObject } from '../three-compat/shader-errors.js'
import { deviceOf } from './host.js'
import { shaderModuleOf } from './internals.js'

/** Why each pipeline was refused, or `null`. */
const outcomes = /* @__PURE__ */ new WeakMap<object, Promise<Error | null>>()
const sound = /* @__PURE__ */ new WeakSet<object>()

export async function pipelineError(pipeline: object | undefined): Promise<Error | null> {
  return (pipeline && outcomes.get(pipeline)) ?? null
}

/** Firefox's validation error only says that a module is invalid. The reason is here. */
async function explain(refusal: { message: string }, modules: readonly GPUShaderModule[]): Promise<Error> {
  const infos = await Promise.all(modules.map((module) => module.getCompilationInfo()))
  const errors = infos.flatMap(({ messages }) => messages.filter(({ type }) => type === 'error'))
  return new Error(errors.map(({ message }) => message).join(' ') || refusal.message)
}

/** Throws the compiler's message, without a word to the console. */
export async function checkWGSL(device: GPUDevice, code: string): Promise<void> {
  device.pushErrorScope('validation')
  const module = device.createShaderModule({ code })
  const refusal = await device.popErrorScope()
  if (refusal) throw await explain(refusal, [module])
}

/** three opens an error scope of its own around each pipeline, so the only way to hear of a refusal is to listen in. */
function overhear(device: GPUDevice, create: () => void): Promise<{ message: string } | null>[] {
  const heard: Promise<{ message: string } | null>[] = []
  const restores = ['createComputePipelineAsync', 'createRenderPipelineAsync', 'popErrorScope'].map((method) => {
    const original = Reflect.get(device, method) as (descriptor: unknown) => Promise<GPUError | null>
    const isOwn = Object.hasOwn(device, method)
    Reflect.set(device, method, (descriptor: unknown) => {
      const result = original.call(device, descriptor)
      heard.push(result.then((error) => (method === 'popErrorScope' ? error : null)).catch((error: Error) => error))
      return result
    })
    return () => (isOwn ? Reflect.set(device, method, original) : Reflect.deleteProperty(device, method))
  })
  try {
    create()
  } finally {
    for (const restore of restores) restore()
  }
  return heard
}

/** Records the outcome of each pipeline, and tells the shader error listeners of their draws with one that was refused. */
export function watchPipelineErrors(renderer: WebGPURenderer): void {
  const record = (pipeline: object, create: () => void, stages: readonly string[]): void => {
    const modules = stages.map((stage) => shaderModuleOf(renderer, Reflect.get(pipeline, `${stage}Program`) as object))
    const outcome = Promise.all(overhear(deviceOf(renderer), create)).then(async (heard) => {
      // The scope comes last, and has the first cause.
      const refusal = heard.findLast(Boolean)
      if (refusal) return explain(refusal, modules)
      sound.add(pipeline)
      return null
    })
    outcomes.set(pipeline, outcome)
  }
  intercept<[object]>(renderer.backend, 'createComputePipeline', (create, pipeline) =>
    record(pipeline, create, ['compute']),
  )
  intercept<[RenderObject]>(renderer.backend, 'createRenderPipeline', (create, { pipeline }) =>
    record(pipeline, create, ['vertex', 'fragment']),
  )
  watchDraws(renderer, (pipeline, fail) => {
    if (!sound.has(pipeline)) void pipelineError(pipeline).then((error) => error && fail(error))
    return true
  })
}
