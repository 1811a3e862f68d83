// The differences between the two renderers that can run WebGL.
import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { GLSLNodeBuilder, type Mesh, type NodeBuilder, REVISION, type Texture, TextureNode } from 'three/webgpu'
import { isClassic, type Renderer } from '../renderer.js'
import { backendDataOf, requireBehavior, requireInternal } from './internals.js'
import { nodesHandlerOf } from './nodes-handler.js'

export interface WebGLHost {
  /** Either renderer has what `GPUComputationRenderer` uses to draw a pass. */
  readonly renderer: WebGLRenderer
  readonly gl: WebGL2RenderingContext
  /** `WebGPURenderer` 0.187 leaves the target of a compile as its current one, so the app would draw into it. */
  readonly canPrecompile: boolean
  createBuilder(mesh: Mesh): NodeBuilder
  glTexture(this: void, texture: Texture): WebGLTexture
}

export function webglHost(renderer: Renderer): WebGLHost {
  requireBehavior('setupUV', 'setupUV' in TextureNode.prototype)
  // The nodes handler wraps the classic renderer in a proxy that has what node builders ask for.
  const forBuilders = isClassic(renderer) ? requireInternal(nodesHandlerOf(renderer), 'renderer') : renderer
  const Builder = GLSLNodeBuilder as unknown as new (mesh: Mesh, renderer: object) => NodeBuilder
  return {
    renderer: renderer as WebGLRenderer,
    gl: renderer.getContext() as WebGL2RenderingContext,
    canPrecompile: isClassic(renderer) || REVISION !== '187',
    createBuilder: (mesh) => new Builder(mesh, forBuilders),
    glTexture: (texture) =>
      isClassic(renderer)
        ? requireInternal(renderer.properties.get(texture) as object, '__webglTexture')
        : requireInternal(backendDataOf(renderer, texture), 'textureGPU'),
  }
}

/** Allocates a target, and then hides that its texture has one: node materials would flip it, and classic ones not. */
export function initUnflipped(renderer: WebGLRenderer, target: WebGLRenderTarget): void {
  requireBehavior('isRenderTargetTexture', 'isRenderTargetTexture' in target.texture)
  Object.assign(target.texture, { isRenderTargetTexture: true })
  renderer.initRenderTarget(target)
  Object.assign(target.texture, { isRenderTargetTexture: false })
}
