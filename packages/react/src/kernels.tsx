import { useThree } from '@react-three/fiber'
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'react'
import type { DependencyList, ReactNode, Ref } from 'react'
import { ComputeArray, createKernel, kernelsOf } from 'r3f-compute/core'
import type { Arrays, ArrayType, KernelHandle, KernelOptions, NodeOptions, PlainValues } from 'r3f-compute/core'
import { inlineParams, suspendModule } from '../../core/src/internal.js'
import { useLifetime } from './use-lifetime.js'
import type { Lifetime } from './use-lifetime.js'
import { shapeOf, useStableMemo } from './use-stable-memo.js'
import { useProps } from './use-props.js'
import { useInvalidate, useStepFrame } from './use-step-frame.js'

type None = Record<never, never>

const ARRAY_LIFETIME: Lifetime<{ dispose(): void }> = { end: (array) => array.dispose() }

const KERNEL_LIFETIME: Lifetime<KernelHandle> = {
  show(kernel) {
    suspendModule(kernel, false)
    kernel.start()
  },
  hide: (kernel) => suspendModule(kernel, true),
  end: (kernel) => kernel.dispose(),
}

/** An array on the GPU. `contents` is its first values or its length, and only another length makes a new one. */
export function useBuffer<Type extends ArrayType>(
  type: Type,
  contents: ArrayLike<number> | number,
): ComputeArray<Type> {
  const renderer = useThree((state) => state.gl)
  const length = typeof contents === 'object' ? `${contents?.length} values` : contents
  const array = useStableMemo([renderer, type, length], () => new ComputeArray(renderer, type, contents))
  useLifetime(array, ARRAY_LIFETIME)
  return array
}

/** The hooks of each renderer. The first of them takes the frames for all. */
const hooks = /* @__PURE__ */ new WeakMap<object, Set<object>>()

function useMountedKernel(
  options: KernelOptions | NodeOptions,
  inputs: readonly unknown[],
  values: object,
): KernelHandle {
  const renderer = useThree((state) => state.gl)
  const invalidate = useInvalidate()
  const [failure, setFailure] = useState<{ error: unknown } | null>(null)
  const latest = useRef(options)
  useLayoutEffect(() => void (latest.current = options))
  const onError = (error: unknown): void =>
    latest.current.onError ? latest.current.onError(error as Error) : setFailure({ error })
  const onDeviceLost = (reason: string): void => latest.current.onDeviceLost?.(reason)

  const kernel = useStableMemo(
    [renderer, ...inputs],
    () => createKernel(renderer, { ...options, onError, onDeviceLost }) as KernelHandle,
  )
  const { name, enabled, everyFrame, pauseWhenHidden } = options
  useProps(kernel, { ...values, name, enabled, everyFrame, pauseWhenHidden }, onError)
  useLifetime(kernel, KERNEL_LIFETIME)
  useLayoutEffect(() => {
    const all = hooks.get(renderer) ?? new Set()
    hooks.set(renderer, all.add(latest))
    kernelsOf(renderer).events.onInvalidate = () => invalidate()
    return () => void all.delete(latest)
  }, [renderer, invalidate])
  useStepFrame((delta) => {
    if (hooks.get(renderer)?.values().next().value === latest) kernelsOf(renderer).advance(delta)
  })
  if (failure) throw failure.error
  return kernel
}

/** A TSL function that runs for each element of some buffers. A new closure does not recompile; other buffers, sizes or `deps` do. */
export function useKernel<
  Reads extends Arrays = None,
  Writes extends Arrays = None,
  const Params extends PlainValues = None,
>(options: KernelOptions<Reads, Writes, Params>, deps?: DependencyList): KernelHandle<Params>
export function useKernel(options: KernelOptions, deps: DependencyList = []): unknown {
  const { reads = {}, writes = {}, params = {}, count, dispatchSize, workgroupSize, body, fallback } = options
  const { schema, values } = inlineParams(params)
  const shape = shapeOf(
    schema,
    Object.keys(reads),
    Object.keys(writes),
    count,
    dispatchSize,
    workgroupSize,
    body,
    fallback,
  )
  return useMountedKernel(options, [shape, ...Object.values(reads), ...Object.values(writes), ...deps], values)
}

export interface ComputeProps extends NodeOptions {
  ref?: Ref<KernelHandle>
}

/** Dispatches a `ComputeNode` of your own, by default in every frame. It needs WebGPU. */
export function Compute({ ref, everyFrame = true, ...options }: ComputeProps): ReactNode {
  const kernel = useMountedKernel({ ...options, everyFrame }, [options.node], {})
  useImperativeHandle(ref, () => kernel, [kernel])
  return null
}
