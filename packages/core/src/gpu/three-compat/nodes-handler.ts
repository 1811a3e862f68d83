// Node materials on the classic renderer.
import type { WebGLRenderer } from 'three'
import { WebGLNodesHandler } from 'three/addons/tsl/WebGLNodesHandler.js'
import type { Node, NodeBuilder } from 'three/webgpu'
import { gpuContextOf } from '../context.js'
import { isClassic } from '../renderer.js'
import { requireInternal } from './internals.js'

type Encode = (color: Node<'vec4'>) => Node<'vec4'>

/** Lets the classic renderer draw node materials. */
export function nodesHandlerOf(renderer: WebGLRenderer): WebGLNodesHandler {
  const context = gpuContextOf(renderer)
  if (!context.nodesHandler) renderer.setNodesHandler((context.nodesHandler = new WebGLNodesHandler()))
  return context.nodesHandler
}

/** Replaces the classic renderer's tone mapping and color encoding for one material. Call it in the material's `setup`. */
export function wrapClassicOutput(builder: NodeBuilder, wrap: (color: Node<'vec4'>, encode: Encode) => Node): void {
  if (!isClassic(builder.renderer)) return
  const encode = requireInternal(builder.context as object, 'getOutput')
  Object.assign(builder.context as object, { getOutput: (color: Node<'vec4'>) => wrap(color, encode) })
}
