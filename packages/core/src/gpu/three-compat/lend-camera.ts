import { Fn, uniform } from 'three/tsl'
import { NodeFrame } from 'three/webgpu'
import type { Camera, NodeBuilder, Object3D } from 'three/webgpu'
import { requireBehavior } from './internals.js'

/** Gives values to the camera's and the model's nodes in a kernel, where three has none. Call it before they are used. */
export function lendCamera(view: { readonly value: { readonly camera: Camera; readonly object: Object3D } }): void {
  const frame = new NodeFrame()
  requireBehavior('NodeFrame', 'camera' in frame && 'object' in frame)
  const withCamera = Fn((builder: NodeBuilder) => {
    builder.camera = view.value.camera
    // Nodes update in the order of their first use and share one frame, so the later ones see these two.
    return uniform(0).onObjectUpdate((shared) => void Object.assign(shared, view.value))
  })
  withCamera().toVar()
}
