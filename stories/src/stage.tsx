import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import type { CSSProperties, ReactNode } from 'react'
import { ComputePanel } from 'r3f-compute/controls'
import { backendOf, simulationsOf } from 'r3f-compute/core'
import { MOUSE, TOUCH } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { HostCanvas } from './host.js'

export type PanelState = 'folded' | 'open' | 'hidden'

export interface StageOptions {
  camera?: [number, number, number]
  target?: [number, number, number]
  /** CSS that shows through a transparent canvas. */
  backdrop?: string
  shadows?: boolean
  /** What to do or to notice. */
  hint?: string
}

export const BACKGROUND = '#05060c'
export const CAMERA: [number, number, number] = [0, 1.6, 5]
export const FOV = 45
const CAPTION: CSSProperties = {
  position: 'absolute',
  left: 14,
  right: 14,
  bottom: 12,
  color: '#8a90a8',
  font: '12px system-ui',
  pointerEvents: 'none',
}

/** Where a module follows the pointer, a drag is for that, and the other button turns the camera. */
function Orbit({ target: [x, y, z], isInPage }: { target: [number, number, number]; isInPage: boolean }): null {
  const camera = useThree((state) => state.camera)
  const renderer = useThree((state) => state.gl)
  const controls = useRef<OrbitControls>(null)
  useEffect(() => {
    const canvas = renderer.domElement
    const orbit = (controls.current = new OrbitControls(camera, canvas))
    Object.assign(orbit, { enableDamping: true, enableZoom: !isInPage }).target.set(x, y, z)
    if (isInPage) canvas.style.setProperty('touch-action', 'pan-y')
    const choose = (): void => {
      const modules = simulationsOf(renderer)
        .getState()
        .flatMap(({ store }) => store.getState().modules)
      const isPainted = modules.some(({ values }) => 'element' in values && values.enabled)
      Object.assign(
        orbit.mouseButtons,
        isPainted ? { LEFT: null, RIGHT: MOUSE.ROTATE } : { LEFT: MOUSE.ROTATE, RIGHT: MOUSE.PAN },
      )
      orbit.touches.ONE = isPainted ? null : TOUCH.ROTATE
    }
    addEventListener('pointerdown', choose, true)
    return () => {
      removeEventListener('pointerdown', choose, true)
      orbit.dispose()
    }
  }, [camera, renderer, isInPage, x, y, z])
  useFrame(() => void controls.current?.update())
  return null
}

/** The canvas around every story that does not bring its own. */
export function Stage({
  camera = CAMERA,
  target = [0, 0, 0],
  backdrop,
  shadows,
  hint,
  isInPage = false,
  panel,
  children,
}: StageOptions & {
  /** It is one part of a page, which the wheel and a finger scroll. */
  isInPage?: boolean
  panel: PanelState
  children: ReactNode
}): ReactNode {
  const [caption, setCaption] = useState('')
  return (
    <div style={{ position: 'relative', height: isInPage ? 440 : '100vh', background: backdrop ?? BACKGROUND }}>
      <HostCanvas
        camera={{ position: camera, fov: FOV }}
        fallback={<p style={CAPTION}>This browser has neither WebGPU nor WebGL 2.</p>}
        shadows={shadows}
        onCreated={({ gl }) => {
          const { backend, reason } = backendOf(gl)
          setCaption(`${backend === 'webgpu' ? 'WebGPU' : 'WebGL'} · ${reason}`)
        }}
      >
        {!backdrop && <color attach="background" args={[BACKGROUND]} />}
        <Orbit target={target} isInPage={isInPage} />
        {children}
        {panel !== 'hidden' && <ComputePanel key={panel} expanded={panel === 'open'} />}
      </HostCanvas>
      <div style={CAPTION}>
        {hint && <div style={{ color: '#e4e7f5' }}>{hint}</div>}
        {caption}
      </div>
    </div>
  )
}
