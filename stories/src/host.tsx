import { Canvas } from '@react-three/fiber'
import type { CanvasProps } from '@react-three/fiber'
import { createContext, use } from 'react'
import type { ReactNode } from 'react'
import { ComputeCanvas } from 'r3f-compute'

export const HOSTS = {
  auto: 'ComputeCanvas',
  webgl: 'ComputeCanvas on WebGL',
  classic: 'Plain Canvas',
} as const
export type Host = keyof typeof HOSTS

export const HostContext = createContext<Host>('auto')

/** The canvas that the toolbar asks for. */
export function HostCanvas({ shadows = false, ...props }: Omit<CanvasProps, 'gl'>): ReactNode {
  const host = use(HostContext)
  if (host === 'classic') return <Canvas shadows={{ enabled: Boolean(shadows) }} {...props} />
  return <ComputeCanvas backend={host} shadows={shadows} {...props} />
}
