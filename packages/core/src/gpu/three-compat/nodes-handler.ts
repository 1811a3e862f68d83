// Node materials on the classic renderer.
import type { WebGLRenderer } from 'three'
import { WebGLNodesHandler } from 'three/addons/tsl/WebGLNodesHandler.js'
import { gpuContextOf } from '../context.js'

/** Lets the classic renderer draw node materials. */
export function nodesHandlerOf(renderer: WebGLRenderer): WebGLNodesHandler {
  const context = gpuContextOf(renderer)
  if (!context.nodesHandler) renderer.setNodesHandler((context.nodesHandler = new WebGLNodesHandler()))
  return context.nodesHandler
}
