// The differences between the two renderers that can run WebGL, and what we need from them beyond their public API.
import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { WebGLNodesHandler } from 'three/addons/tsl/WebGLNodesHandler.js'
import { GLSLNodeBuilder } from 'three/webgpu'
import type { Mesh, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import type { Renderer } from '../backend.js'

export interface WebGLHost {
  /** Either renderer has what `GPUComputationRenderer` uses to draw a pass. */
  readonly renderer: WebGLRenderer
  readonly gl: WebGL2RenderingContext
  createBuilder(mesh: Mesh): NodeBuilder
  /** Whole rows of one texture of a target, in memory order. */
  readRows(target: WebGLRenderTarget, texture: number, row: number, rows: number): Promise<Float32Array>
}

export function isClassic(renderer: object): renderer is WebGLRenderer {
  return 'isWebGLRenderer' in renderer
}

function builderFor(mesh: Mesh, renderer: unknown): NodeBuilder {
  return new (GLSLNodeBuilder as unknown as new (mesh: Mesh, renderer: unknown) => NodeBuilder)(mesh, renderer)
}

// A renderer does not say whether it has a handler, and a second one would orphan the first one's materials.
const handlers = /* @__PURE__ */ new WeakMap<WebGLRenderer, WebGLNodesHandler>()

function classicHost(renderer: WebGLRenderer): WebGLHost {
  const handler = handlers.get(renderer) ?? new WebGLNodesHandler()
  if (!handlers.has(renderer)) renderer.setNodesHandler(handler)
  handlers.set(renderer, handler)
  return {
    renderer,
    gl: renderer.getContext() as WebGL2RenderingContext,
    // The handler wraps the renderer in a proxy that has what node builders ask for.
    createBuilder: (mesh) => builderFor(mesh, Reflect.get(handler, 'renderer')),
    async readRows(target, texture, row, rows) {
      const data = new Float32Array(target.width * rows * 4)
      await renderer.readRenderTargetPixelsAsync(target, 0, row, target.width, rows, data, undefined, texture)
      return data
    },
  }
}

function nodeHost(renderer: WebGPURenderer): WebGLHost {
  return {
    renderer: renderer as unknown as WebGLRenderer,
    gl: renderer.getContext() as WebGL2RenderingContext,
    createBuilder: (mesh) => builderFor(mesh, renderer),
    readRows: (target, texture, row, rows) =>
      renderer.readRenderTargetPixelsAsync(target, 0, row, target.width, rows, texture) as Promise<Float32Array>,
  }
}

export function webglHost(renderer: Renderer): WebGLHost {
  return isClassic(renderer) ? classicHost(renderer) : nodeHost(renderer)
}
