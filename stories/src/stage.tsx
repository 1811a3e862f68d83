import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import type { CSSProperties, ReactNode } from 'react'
import { ComputePanel } from 'r3f-compute/controls'
import { backendOf } from 'r3f-compute/core'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { HostCanvas } from './host.js'

export type PanelState = 'folded' | 'open' | 'hidden'

export interface StageOptions {
  camera?: [number, number, number]
  target?: [number, number, number]
  /** CSS that shows through a transparent canvas. */
  backdrop?: string
  shadows?: boolean
}

const BACKGROUND = '#05060c'
const CAPTION: CSSProperties = {
  position: 'absolute',
  left: 14,
  bottom: 12,
  color: '#8a90a8',
  font: '12px system-ui',
  pointerEvents: 'none',
}

function Orbit({ target: [x, y, z] }: { target: [number, number, number] }): null {
  const camera = useThree((state) => state.camera)
  const canvas = useThree((state) => state.gl.domElement)
  const [controls] = useState(() => Object.assign(new OrbitControls(camera), { enableDamping: true }))
  useEffect(() => {
    controls.target.set(x, y, z)
    controls.connect(canvas)
    return () => controls.disconnect()
  }, [controls, canvas, x, y, z])
  useFrame(() => void controls.update())
  return null
}

/** The canvas around every story that does not bring its own. */
export function Stage({
  camera = [0, 1.6, 5],
  target = [0, 0, 0],
  backdrop,
  shadows,
  height,
  panel,
  children,
}: StageOptions & { height: string; panel: PanelState; children: ReactNode }): ReactNode {
  const [caption, setCaption] = useState('')
  return (
    <div style={{ position: 'relative', height, background: backdrop ?? BACKGROUND }}>
      <HostCanvas
        camera={{ position: camera, fov: 45 }}
        fallback={<p style={CAPTION}>This browser has neither WebGPU nor WebGL 2.</p>}
        shadows={shadows}
        onCreated={({ gl }) => {
          const { backend, reason } = backendOf(gl)
          setCaption(`${backend === 'webgpu' ? 'WebGPU' : 'WebGL'} · ${reason}`)
        }}
      >
        {!backdrop && <color attach="background" args={[BACKGROUND]} />}
        <Orbit target={target} />
        {children}
        {panel !== 'hidden' && <ComputePanel key={panel} expanded={panel === 'open'} />}
      </HostCanvas>
      <div style={CAPTION}>{caption}</div>
    </div>
  )
}
