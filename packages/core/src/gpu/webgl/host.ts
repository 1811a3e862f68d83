// The differences between the two renderers that can run WebGL, and what we need from them beyond their public API.
import type { WebGLRenderer } from 'three'
import { WebGLNodesHandler } from 'three/addons/tsl/WebGLNodesHandler.js'
import { GLSLNodeBuilder } from 'three/webgpu'
import type { Camera, Material, Mesh, NodeBuilder, Texture, WebGPURenderer } from 'three/webgpu'
import { gpuContextOf } from '../context.js'
import { isClassic } from '../renderer.js'
import type { Renderer } from '../renderer.js'

export interface WebGLHost {
  /** Either renderer has what `GPUComputationRenderer` uses to draw a pass. */
  readonly renderer: WebGLRenderer
  readonly gl: WebGL2RenderingContext
  createBuilder(mesh: Mesh): NodeBuilder
  glTexture(texture: Texture): WebGLTexture
}

function builderFor(mesh: Mesh, renderer: unknown): NodeBuilder {
  return new (GLSLNodeBuilder as unknown as new (mesh: Mesh, renderer: unknown) => NodeBuilder)(mesh, renderer)
}

/** Lets the classic renderer draw node materials. */
export function nodesHandlerOf(renderer: WebGLRenderer): WebGLNodesHandler {
  const context = gpuContextOf(renderer)
  if (!context.nodesHandler) renderer.setNodesHandler((context.nodesHandler = new WebGLNodesHandler()))
  return context.nodesHandler
}

function classicHost(renderer: WebGLRenderer): WebGLHost {
  const handler = nodesHandlerOf(renderer)
  return {
    renderer,
    gl: renderer.getContext() as WebGL2RenderingContext,
    // The handler wraps the renderer in a proxy that has what node builders ask for.
    createBuilder: (mesh) => builderFor(mesh, Reflect.get(handler, 'renderer')),
    glTexture: (texture) => (renderer.properties.get(texture) as { __webglTexture: WebGLTexture }).__webglTexture,
  }
}

function nodeHost(renderer: WebGPURenderer): WebGLHost {
  const backend = renderer.backend as unknown as { get(texture: Texture): { textureGPU: WebGLTexture } }
  return {
    renderer: renderer as unknown as WebGLRenderer,
    gl: renderer.getContext() as WebGL2RenderingContext,
    createBuilder: (mesh) => builderFor(mesh, renderer),
    glTexture: (texture) => backend.get(texture).textureGPU,
  }
}

export function webglHost(renderer: Renderer): WebGLHost {
  return isClassic(renderer) ? classicHost(renderer) : nodeHost(renderer)
}

/** The classic renderer's shadow pass never tells a node material which camera it is drawn for. Call this before it draws. */
export function prepareShadow(renderer: WebGLRenderer, mesh: Mesh, material: Material, camera: Camera): void {
  const handler = nodesHandlerOf(renderer) as unknown as { setObject(mesh: Mesh, material: Material): void }
  handler.setObject(mesh, material)
  material.onBeforeRender(renderer, null as never, camera, mesh.geometry, mesh, null as never)
}
