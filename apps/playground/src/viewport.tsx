import { Canvas, useThree } from '@react-three/fiber'
import { useEffect } from 'react'
import type { ReactNode } from 'react'
import { ComputeCanvas } from 'r3f-compute'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'

/** `?host=webgl` and `?host=classic` show an effect as it runs without WebGPU, and in a plain Canvas. */
const HOST = new URLSearchParams(location.search).get('host')

function Orbit(): null {
  const { camera, gl } = useThree()
  useEffect(() => {
    const controls = new OrbitControls(camera, gl.domElement)
    return () => controls.dispose()
  }, [camera, gl])
  return null
}

export function Viewport({ children }: { children: ReactNode }): ReactNode {
  const HostCanvas = HOST === 'classic' ? Canvas : ComputeCanvas
  return (
    <HostCanvas
      camera={{ position: [0, 2, 6.4], fov: 45 }}
      fallback={<p role="note">This browser has neither WebGPU nor WebGL 2.</p>}
      {...(HOST === 'webgl' && { backend: 'webgl' })}
    >
      <color attach="background" args={['#05060c']} />
      <hemisphereLight args={['#cfe0ff', '#20142e', 1.2]} />
      <directionalLight position={[3, 5, 3]} intensity={2} />
      <Orbit />
      {children}
    </HostCanvas>
  )
}
