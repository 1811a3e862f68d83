import { gpuContextOf } from '../gpu/context.js'
import type { LossWatcher } from '../gpu/device-loss-monitor.js'
import type { Renderer } from '../gpu/renderer.js'
import { defineModule } from '../module/define.js'
import { createModule, instanceOf } from '../module/object.js'
import type { None } from '../module/stage-types.js'
import { param } from '../params/index.js'
import { inlineParams } from '../params/inline.js'
import type { PlainValues, SchemaFor } from '../params/inline.js'
import type { Inputs, Values } from '../params/param.js'
import type { Vec3 } from '../tsl/vectors.js'
import { CallbackGuard, deliverError } from '../validation/callback-guard.js'
import { componentLabel, invalid } from '../validation/errors.js'
import { ComputeArray } from './compute-array.js'
import { parseShapeOfWork } from './options.js'
import type { Arrays, KernelOptions, NodeOptions } from './options.js'
import { KernelSimulation } from './simulation.js'

const SCHEDULING = {
  everyFrame: /* @__PURE__ */ param.boolean(false, { description: 'Runs it once in each frame.' }),
  pauseWhenHidden: /* @__PURE__ */ param.boolean(true, {
    only: { everyFrame: [true] },
    description: 'Leaves out the frames that nobody sees.',
  }),
}

/** A kernel. Each of its parameters is an accessor, and writing one changes a uniform and nothing else. */
export type KernelHandle<Params extends PlainValues = None> = Values<SchemaFor<Params>> & {
  name: string
  enabled: boolean
  everyFrame: boolean
  pauseWhenHidden: boolean
  /** The size in use, or `null` on WebGL and before it has compiled. */
  readonly workgroupSize: Vec3 | null
  set(
    values: Inputs<SchemaFor<Params>> & Pick<KernelOptions, 'name' | 'enabled' | 'everyFrame' | 'pauseWhenHidden'>,
  ): void
  /** Runs it once, after its compile and all earlier calls, with the values of this call. It does not wait for the GPU. */
  dispatch(this: void): Promise<void>
  /** Begins compiling, and joins the frames. The first `dispatch` does that too. */
  start(this: void): void
  dispose(this: void): void
}

function checkOptions(owner: string, options: KernelOptions | NodeOptions): void {
  if ('node' in options) {
    if (!Reflect.get(Object(options.node), 'isComputeNode'))
      throw invalid(owner, 'node', 'a ComputeNode, as from Fn(…)().compute(count)', options.node)
    return
  }
  for (const key of ['body', 'fallback'] as const)
    if (typeof options[key] !== 'function' && (key === 'body' || options[key] !== undefined))
      throw invalid(owner, key, 'a function', options[key])
  for (const key of ['reads', 'writes'] as const) {
    if (Array.isArray(options[key]) || options[key] instanceof ComputeArray)
      throw invalid(owner, key, 'an object of arrays by name, such as { input }', options[key])
    for (const [name, array] of Object.entries(options[key] ?? {}))
      if (!(array instanceof ComputeArray))
        throw invalid(owner, `${key}.${name}`, 'a ComputeArray, as from useBuffer', array)
  }
  const { reads = {}, writes = {} } = options
  const twice = Object.keys(reads).find((name) => name in writes && writes[name] !== reads[name])
  if (twice) throw new Error(`${owner}: reads and writes each have another array called ${twice}.`)
  parseShapeOfWork(owner, options)
}

/** Making one is free: it first touches the GPU at `start` or `dispatch`. */
export function createKernel<
  Reads extends Arrays = None,
  Writes extends Arrays = None,
  const Params extends PlainValues = None,
>(renderer: Renderer, options: KernelOptions<Reads, Writes, Params> | NodeOptions): KernelHandle<Params>
export function createKernel(renderer: Renderer, options: KernelOptions | NodeOptions): unknown {
  const type = 'node' in options ? 'Compute' : 'Kernel'
  checkOptions(componentLabel(type, options.name), options)
  const { schema, values } = inlineParams(('node' in options ? undefined : options.params) ?? {})
  const taken = Object.keys(schema).find((key) =>
    [...Object.keys(SCHEDULING), 'workgroupSize', 'dispatch', 'start'].includes(key),
  )
  if (taken)
    throw new Error(`${componentLabel(type, options.name)}: a parameter cannot be called "${taken}". Rename it.`)
  const definition = defineModule({ name: type, params: { ...schema, ...SCHEDULING } })
  const module = createModule(definition, {
    ...values,
    name: options.name,
    enabled: options.enabled,
    everyFrame: options.everyFrame,
    pauseWhenHidden: options.pauseWhenHidden,
  })
  const instance = instanceOf(module)!
  const simulation = gpuContextOf(renderer).service(KernelSimulation)
  simulation.options.set(instance, options)

  let isGone = false
  let unwatch: (() => void) | undefined
  const guard = new CallbackGuard(
    () => instance.label,
    (error) => deliverError(options.onError, error),
  )
  const watcher: LossWatcher = {
    lost: (reason) => queueMicrotask(() => guard.call('onDeviceLost', () => options.onDeviceLost?.(reason))),
  }
  const start = (): void => {
    isGone = false
    unwatch = gpuContextOf(renderer).loss.watch(watcher)
    simulation.add(module).start()
  }
  const dispatch = async (): Promise<void> => {
    if (!isGone && !instance.host) start()
    if (!isGone) await simulation.dispatch(instance)
  }
  const dispose = (): void => {
    isGone = true
    unwatch?.()
    if (!instance.host) return
    simulation.remove(module).object.remove(instance.object)
    if (simulation.store.getState().modules.length === 0) simulation.dispose()
  }
  Object.defineProperty(module, 'workgroupSize', { get: () => simulation.workgroupSizeOf(instance) })
  return Object.assign(module, { start, dispatch, dispose })
}
