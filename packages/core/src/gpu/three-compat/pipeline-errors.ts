import type { WebGPURenderer } from 'three/webgpu'
import { gpuContextOf } from '../context.js'
import type { Renderer } from '../renderer.js'
import { backendDataOf, deviceOf, intercept, requireBehavior, requireInternal } from './internals.js'
import { watchDraws } from './shader-errors.js'
import type { RenderObject } from './shader-errors.js'

/** Firefox's validation error only says that a module is invalid. The reason is in the compilation info. */
async function explain(refusal: { message: string }, modules: readonly GPUShaderModule[]): Promise<Error> {
  const infos = await Promise.all(modules.map((module) => module.getCompilationInfo()))
  const errors = infos.flatMap(({ messages }) => messages.filter(({ type }) => type === 'error'))
  return new Error(errors.map(({ message }) => message).join(' ') || refusal.message)
}

/** Throws the compiler's message, and logs nothing. */
export async function checkWGSL(device: GPUDevice, code: string): Promise<void> {
  device.pushErrorScope('validation')
  const module = device.createShaderModule({ code })
  const refusal = await device.popErrorScope()
  if (refusal) throw await explain(refusal, [module])
}

/** Collects the device's answers during `create`. three opens its own error scope there, so an outer one sees nothing. `hides` keeps them from three, which would log them. */
function captureErrors(device: GPUDevice, create: () => void, hides: boolean): Promise<{ message: string } | null>[] {
  const answers: Promise<{ message: string } | null>[] = []
  const restores = ['createComputePipelineAsync', 'createRenderPipelineAsync', 'popErrorScope'].map((method) =>
    intercept<[], Promise<GPUError | null>>(device, method, (call) => {
      const result = call()
      const isScope = method === 'popErrorScope'
      answers.push(result.then((error) => (isScope ? error : null)).catch((error: Error) => error))
      return hides ? result.then((error) => (isScope ? null : error)).catch(() => null) : result
    }),
  )
  try {
    create()
  } finally {
    for (const restore of restores) restore()
  }
  requireBehavior('error scope around a pipeline', answers.length)
  return answers
}

/** Records why a renderer's pipelines were refused, and tells the shader error listener of a draw that uses one. */
export class PipelineErrors {
  /** Set while a pipeline is made that will never be used if it is refused. */
  isQuiet = false
  readonly #renderer: WebGPURenderer
  readonly #outcomes = new WeakMap<object, Promise<Error | null>>()
  readonly #valid = new WeakSet<object>()
  #backend: object | undefined

  constructor(renderer: Renderer) {
    this.#renderer = renderer as WebGPURenderer
  }

  async errorOf(pipeline: object): Promise<Error | null> {
    return this.#outcomes.get(pipeline) ?? null
  }

  /** Hooks into three's backend, once. A restored renderer has a new one. */
  watch(): void {
    const { backend } = this.#renderer
    if (backend === this.#backend) return
    intercept<[object]>(backend, 'createComputePipeline', (create, pipeline) =>
      this.#record(pipeline, create, ['compute']),
    )
    intercept<[RenderObject]>(backend, 'createRenderPipeline', (create, { pipeline, object, material }) => {
      this.#record(pipeline, create, ['vertex', 'fragment'])
      // One that fails in the background never reaches a draw.
      const fail = gpuContextOf(this.#renderer).shaderErrorListenerOf(object, material)
      if (fail) void this.errorOf(pipeline).then((error) => error && fail(error))
    })
    watchDraws(this.#renderer, (pipeline, fail) => {
      if (!this.#valid.has(pipeline)) void this.errorOf(pipeline).then((error) => error && fail(error))
      return true
    })
    this.#backend = backend
  }

  #record(pipeline: object, create: () => void, stages: readonly ('compute' | 'vertex' | 'fragment')[]): void {
    const modules = stages.map((stage) => {
      const data = backendDataOf(this.#renderer, requireInternal(pipeline, `${stage}Program`))
      return requireInternal(requireInternal(data, 'module'), 'module') as GPUShaderModule
    })
    const outcome = Promise.all(captureErrors(deviceOf(this.#renderer), create, this.isQuiet)).then(async (answers) => {
      // The error scope answers last, and has the first cause.
      const refusal = answers.findLast(Boolean)
      if (refusal) return explain(refusal, modules)
      this.#valid.add(pipeline)
      return null
    })
    this.#outcomes.set(pipeline, outcome)
  }
}
