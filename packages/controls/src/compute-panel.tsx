import { useFrame, useStore, useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { Panel } from './panel/panel.js'
import type { ComputePanelProps } from './panel/shell.js'

/** Controls for every simulation in the canvas that it is inside. */
export function ComputePanel(props: ComputePanelProps): null {
  const store = useStore()
  const renderer = useThree((state) => state.gl)
  const scene = useThree((state) => state.scene)
  const latest = useRef(props)
  const mounted = useRef<Panel>(null)
  useLayoutEffect(() => {
    latest.current = props
    mounted.current?.requestRefresh()
  })
  useFrame(() => mounted.current?.noticeMotion())
  const { container } = props
  useEffect(() => {
    const viewport = {
      renderer,
      scene,
      camera: () => store.getState().camera,
      invalidate: () => store.getState().invalidate(),
    }
    const panel = (mounted.current = new Panel(viewport, () => latest.current))
    return () => {
      mounted.current = null
      panel.dispose()
    }
  }, [store, renderer, scene, container])
  return null
}
