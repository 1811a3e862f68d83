import { Canvas, useFrame, useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo } from 'react'
import type { ReactNode } from 'react'
import { ComputeCanvas } from 'r3f-compute'
import type { PieceView } from 'r3f-compute/core'
import type { PerspectiveCamera } from 'three'
import { Painter } from './painter.js'
import { DEFAULT_VIEW } from './view.js'

/** `?host=webgl` and `?host=classic` show an effect as it runs without WebGPU, and in a plain Canvas. */
const HOST = new URLSearchParams(location.search).get('host')
const CAMERA = { position: DEFAULT_VIEW.camera.position, fov: 45 }

interface ViewportProps {
  readonly view: PieceView
  readonly onPainter: (painter: Painter | null) => void
  readonly children?: ReactNode
}

/** Takes over the render. */
function Paint({ view, onPainter }: ViewportProps): null {
  const { gl, scene, camera, get } = useThree()
  const painter = useMemo(
    () =>
      new Painter(gl, scene, camera as PerspectiveCamera, () => ({ ...get().size, pixelRatio: get().viewport.dpr })),
    [gl, scene, camera, get],
  )
  useLayoutEffect(() => void Object.assign(painter, { view }), [painter, view])
  useEffect(() => {
    onPainter(painter)
    return () => {
      onPainter(null)
      painter.dispose()
    }
  }, [painter, onPainter])
  useFrame(() => painter.isRecording || painter.draw(), 1)
  return null
}

export function Viewport({ children, ...props }: ViewportProps): ReactNode {
  const HostCanvas = HOST === 'classic' ? Canvas : ComputeCanvas
  return (
    <HostCanvas
      camera={CAMERA}
      fallback={<p role="note">This browser has neither WebGPU nor WebGL 2.</p>}
      {...(HOST === 'webgl' && { backend: 'webgl' })}
    >
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} />
      <Paint {...props} />
      {children}
    </HostCanvas>
  )
}
