import { PerspectiveCamera } from 'three/webgpu'
import type { Node, NodeBuilder } from 'three/webgpu'
import type { Assigned } from './backend.js'

/** The members of three's `NodeBuilder` that its type declarations leave out. */
interface OpenBuilder {
  build(): void
  readonly computeShader: string
  readonly fragmentShader: string
  getDataFromNode(node: Node, stage: string): { assign?: boolean }
}

/** Runs a builder. Only now are the bodies of `Fn`, `If` and `Loop` called, so only a real build shows what code touches. */
export function generate(builder: NodeBuilder, stage: 'compute' | 'fragment'): { code: string; assigned: Assigned } {
  // A look stage may use the camera, and its nodes ask what kind it is.
  builder.camera = new PerspectiveCamera()
  const open = builder as unknown as OpenBuilder
  open.build()
  return {
    code: stage === 'compute' ? open.computeShader : open.fragmentShader,
    assigned: (variable) => open.getDataFromNode(variable, stage).assign === true,
  }
}
