// Node materials on the classic renderer.
import type { WebGLRenderer } from 'three'
import { WebGLNodesHandler } from 'three/addons/tsl/WebGLNodesHandler.js'
import { vec3, vec4 } from 'three/tsl'
import { NodeMaterial } from 'three/webgpu'
import type { Camera, Material, Node, NodeBuilder, Object3D, Scene } from 'three/webgpu'
import { asError } from '../../validation/errors.js'
import { gpuContextOf } from '../context.js'
import { isClassic } from '../renderer.js'
import type { Renderer } from '../renderer.js'
import { intercept, requireInternal } from './internals.js'

type Encode = (color: Node<'vec4'>) => Node<'vec4'>

/** Lets the classic renderer draw node materials. */
export function nodesHandlerOf(renderer: WebGLRenderer): WebGLNodesHandler {
  const context = gpuContextOf(renderer)
  if (!context.nodesHandler) renderer.setNodesHandler((context.nodesHandler = new WebGLNodesHandler()))
  return context.nodesHandler
}

/** Replaces the classic renderer's tone mapping and color encoding for one material. Call it in the material's `setup`. */
export function wrapClassicOutput(
  builder: NodeBuilder,
  wrap: (color: Node<'vec4'>, encode: Encode) => Node<'vec4'>,
): void {
  if (!isClassic(builder.renderer)) return
  const encode = requireInternal(builder.context as object, 'getOutput')
  Object.assign(builder.context as object, { getOutput: (color: Node<'vec4'>) => wrap(color, encode) })
}

/**
 * `compileAsync`, with TSL that throws sent to the shader error listener: it would leave the classic renderer in mid-render.
 * Call it through `inOwnTask`. `WebGPURenderer` keeps a compile's state across microtasks, so two in one task would mix.
 */
export function precompile(renderer: Renderer, object: Object3D, camera: Camera, scene?: Scene): Promise<unknown> {
  if (!isClassic(renderer)) return renderer.compileAsync(object, camera, scene)
  const handler = nodesHandlerOf(renderer)
  const buildWith = requireInternal(handler, 'build')
  const restore = intercept<[Material, Object3D, object]>(handler, 'build', (build, material, mesh, parameters) => {
    try {
      build()
    } catch (error) {
      gpuContextOf(renderer).shaderErrorListenerOf(mesh, material)?.(asError(error))
      buildWith(
        Object.assign(new NodeMaterial(), {
          vertexNode: vec4(0),
          fragmentNode: vec4(0),
          setupPosition: () => vec3(0),
          setupPositionView: () => vec3(0),
        }),
        mesh,
        parameters,
      )
    }
  })
  try {
    // Without the extension, `compileAsync` would only add a warning and a wait.
    const isParallel = renderer.extensions.has('KHR_parallel_shader_compile')
    return Promise.resolve(renderer[isParallel ? 'compileAsync' : 'compile'](object, camera, scene))
  } finally {
    restore()
  }
}
