import { applyProps, Canvas, unmountComponentAtNode, useThree } from '@react-three/fiber'
import type { CanvasProps } from '@react-three/fiber'
import { dequal } from 'dequal'
import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { backendOf, createRenderer } from 'r3f-compute/core'
import type { BackendChoice, RendererOptions } from 'r3f-compute/core'
import { PCFShadowMap } from 'three/webgpu'
import type { WebGPURenderer } from 'three/webgpu'
import { CallbackGuard } from '../../core/src/internal.js'
import { IS_FIBER_10 } from './use-step-frame.js'

type GLOptions = Omit<RendererOptions, 'backend' | 'canvas'> &
  Partial<
    Pick<WebGPURenderer, 'toneMapping' | 'toneMappingExposure' | 'outputColorSpace' | 'autoClear' | 'sortObjects'>
  >

export interface ComputeCanvasProps extends Omit<CanvasProps, 'gl'> {
  /** `'auto'` (default) takes WebGPU where there is one, and WebGL otherwise. The other two accept nothing else. */
  backend?: RendererOptions['backend']
  /** Options and properties for the renderer. A renderer, or a function that makes one, is used as it is. */
  gl?: GLOptions | CanvasProps['gl']
  /** Shown in place of the canvas when there is no GPU. Without it, that error goes to the nearest error boundary. */
  fallback?: ReactNode
  /** Told which backend was chosen, and why. Without it, a fallback to WebGL is noted in the console. */
  onBackend?: (choice: BackendChoice) => void
}

/** Fiber only applies `gl` options to a renderer that it made, and sets its own tone mapping after ours is made. */
function RendererProperties({ options }: { options: object }): null {
  const renderer = useThree((state) => state.gl)
  const applied = useRef<object>(null)
  useLayoutEffect(() => {
    if (dequal(applied.current, options)) return
    applied.current = options
    // The rest were for the constructor.
    const isProperty = (key: string): boolean => key !== 'samples' && Object.hasOwn(renderer, key.split('-')[0]!)
    applyProps(renderer, Object.fromEntries(Object.entries(options).filter(([key]) => isProperty(key))))
  })
  return null
}

/** Fiber asks for soft shadows even when they are off, and this renderer warns that it no longer has that kind. */
const SHADOWS = { on: { enabled: true, type: PCFShadowMap }, off: { enabled: false, type: PCFShadowMap } }

/** Fiber 10 never disposes of a renderer, and goes on drawing with it for a while after an unmount. */
function disposeAfterTeardown(renderer: (WebGPURenderer & { forceContextLoss?(): void }) | null): void {
  if (!renderer) return
  unmountComponentAtNode(renderer.domElement, async () => {
    await renderer.dispose()
    renderer.forceContextLoss?.()
  })
}

function OwnCanvas({
  backend = 'auto',
  gl,
  shadows = false,
  fallback,
  onBackend,
  children,
  ...props
}: ComputeCanvasProps): ReactNode {
  const [failure, setFailure] = useState<{ error: unknown } | null>(null)
  const created = useRef<WebGPURenderer>(null)
  useEffect(() => (IS_FIBER_10 ? () => disposeAfterTeardown(created.current) : undefined), [])
  if (failure && fallback === undefined) throw failure.error
  if (failure) return fallback

  const options = (gl ?? {}) as GLOptions
  const create = async (defaults: { canvas: unknown }): Promise<WebGPURenderer> => {
    const renderer = await createRenderer({
      powerPreference: 'high-performance',
      ...(defaults as RendererOptions),
      ...options,
      backend,
    }).catch((error: unknown) => {
      setFailure({ error })
      // Fiber would throw a rejection past the fallback. The canvas is about to unmount, so it can wait.
      return new Promise<never>(() => {})
    })
    created.current = renderer
    const choice = backendOf(renderer)
    if (onBackend) new CallbackGuard(() => '<ComputeCanvas>', console.error).call('onBackend', () => onBackend(choice))
    else if (backend === 'auto' && choice.backend === 'webgl')
      console.info(`r3f-compute is using WebGL. ${choice.reason}`)
    if (choice.backend === 'webgpu') return renderer
    // Browsers allow few contexts, and three keeps that of a canvas it was given. Fiber calls this after `dispose`.
    const extension = (renderer.getContext() as WebGL2RenderingContext).getExtension('WEBGL_lose_context')
    return Object.assign(renderer, { forceContextLoss: () => extension?.loseContext() })
  }

  return (
    <Canvas
      {...props}
      {...{ [IS_FIBER_10 ? 'renderer' : 'gl']: create }}
      shadows={typeof shadows === 'boolean' ? SHADOWS[shadows ? 'on' : 'off'] : shadows}
    >
      <RendererProperties options={options} />
      {children}
    </Canvas>
  )
}

/** Fiber's `<Canvas>` with three's `WebGPURenderer`: on WebGPU with the adapter's real limits, or else on WebGL. */
export function ComputeCanvas(props: ComputeCanvasProps): ReactNode {
  const { backend = 'auto', gl, onBackend: _, ...rest } = props
  if (!['auto', 'webgpu', 'webgl'].includes(backend)) {
    throw new Error(
      `<ComputeCanvas>: backend must be one of "auto", "webgpu", "webgl", got ${JSON.stringify(backend)}.`,
    )
  }
  if ('renderer' in rest || typeof gl === 'function' || (gl && 'render' in gl))
    return <Canvas {...rest} gl={gl as CanvasProps['gl']} />
  // A canvas element keeps the kind of context that it first gave out.
  return <OwnCanvas key={backend} {...props} />
}
