import { useFrame, useStore, useThree } from '@react-three/fiber'
import { useEffect, useImperativeHandle, useInsertionEffect, useLayoutEffect, useRef } from 'react'
import { costQuestionsOf } from '../../core/src/internal.js'
import { Panel } from './panel/panel.js'
import type { ComputePanelProps } from './panel/shell.js'

/** Controls for every simulation in the canvas that it is inside. */
export function ComputePanel(props: ComputePanelProps): null {
  const store = useStore()
  const renderer = useThree((state) => state.gl)
  const scene = useThree((state) => state.scene)
  const latest = useRef(props)
  const mounted = useRef<Panel>(null)
  // It runs before the layout effect in which a <Preset> of the same commit looks for a panel.
  useInsertionEffect(() => {
    const count = (change: number): void =>
      costQuestionsOf(renderer).setState(({ panels }) => ({ panels: panels + change }))
    count(1)
    return () => count(-1)
  }, [renderer])
  useLayoutEffect(() => {
    latest.current = props
    mounted.current?.requestRefresh()
  })
  useFrame(() => mounted.current?.noticeMotion())
  const { container, ref } = props
  useImperativeHandle(ref, () => ({ open: (source) => mounted.current?.open(source) }), [])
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
