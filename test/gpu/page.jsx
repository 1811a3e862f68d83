// Stands in for react-dom and fiber's <Canvas>, with roots of fiber's own on canvases that nobody sees.
import { createRoot as createFiberRoot, extend } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import * as THREE from 'three'
import { standInCanvas } from '../../apps/bench/src/webgpu/host.ts'
import { excuse, refuse } from '../harness/standalone-vitest.js'

extend(THREE)
globalThis.document = {
  createElement: () => ({ style: {}, remove() {}, getBoundingClientRect: refuse }),
  body: { appendChild: (element) => element },
}
// Fiber hands this the errors that a boundary has caught.
globalThis.reportError = () => {}

const size = { width: 200, height: 200, top: 0, left: 0 }

function drawableCanvas() {
  const canvas = standInCanvas()
  let settings, texture
  const context = {
    configure: (given) => (settings = given),
    unconfigure() {},
    getCurrentTexture() {
      const { device, format, usage } = settings
      if (texture?.device !== device)
        texture = Object.assign(device.createTexture({ format, usage, size: [canvas.width, canvas.height] }), {
          device,
        })
      return texture
    },
  }
  return Object.assign(canvas, { getContext: () => context })
}

function open(props) {
  const root = createFiberRoot(drawableCanvas())
  const ready = root.configure({ ...props, size })
  return { render: (children) => ready.then(() => root.render(children)), unmount: () => root.unmount() }
}

export const createRoot = () => open({ frameloop: 'never', gl: { render() {}, setSize() {}, setPixelRatio() {} } })

export function Canvas({ children, ...props }) {
  if (props.frameloop !== 'never') refuse()
  const [root] = useState(() => open(props))
  const [error, setError] = useState(null)
  useLayoutEffect(() => void root.render(children).catch(setError), [root, children])
  useLayoutEffect(() => root.unmount, [root])
  if (error) throw error
  return null
}

/** Stands in for the panel. */
export const ComputePanel = excuse
