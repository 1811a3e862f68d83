import type { WebGLRenderer } from 'three'
import { vec3, vec4 } from 'three/tsl'
import { type Camera, type Layers, type Material, NodeMaterial, type Object3D, type Scene } from 'three/webgpu'
import { asError } from '../../validation/errors.js'
import { gpuContextOf } from '../context.js'
import type { Renderer } from '../renderer.js'
import { completeNodeMaterials } from './classic-materials.js'
import { intercept, interceptDuring, requireInternal } from './internals.js'
import { linkErrorOf } from './link-errors.js'
import { nodesHandlerOf } from './nodes-handler.js'
import type { DrawnObject } from './transmission.js'

function watchLinks(renderer: WebGLRenderer): void {
  type Draw = [camera: unknown, scene: unknown, geometry: unknown, material: Material, object: object]
  const [gl, linked] = [renderer.getContext() as WebGL2RenderingContext, new WeakSet<object>()]
  let drawing: Material | null = null
  // A restored context brings a new one.
  let state: object | undefined
  // The classic renderer has deleted the shaders by the time of a draw, and kept their logs.
  const logs = (): unknown[] => {
    const { diagnostics } = requireInternal(renderer.properties.get(drawing) as object, 'currentProgram')
    return [diagnostics?.vertexShader.log, diagnostics?.fragmentShader.log]
  }
  const useProgram = (use: () => boolean, program: WebGLProgram): boolean => {
    if (!drawing || linked.has(program)) return use()
    const error = linkErrorOf(gl, program, logs)
    if (error) throw error
    linked.add(program)
    return use()
  }
  intercept<Draw>(renderer, 'renderBufferDirect', (draw, ...[, , , material, object]) => {
    const fail = gpuContextOf(renderer).shaderErrorListenerOf(object, material)
    if (!fail) return draw()
    if (state !== renderer.state) intercept(renderer.state, 'useProgram', useProgram)
    state = renderer.state
    drawing = material
    try {
      draw()
    } catch (error) {
      fail(asError(error))
    } finally {
      drawing = null
    }
  })
}

type Build = [material: Material, mesh: Object3D, parameters: object]

const origin = () => vec3(0)

/** TSL that throws goes to the shader error listener. It would leave the renderer in mid-render. */
function precompile(renderer: WebGLRenderer, object: Object3D, camera: Camera, scene?: Scene): Promise<unknown> {
  const handler = nodesHandlerOf(renderer)
  const buildWith = requireInternal(handler, 'build')
  // Without the extension, `compileAsync` would only add a warning and a wait.
  const isParallel = renderer.extensions.has('KHR_parallel_shader_compile')
  const compile = () => Promise.resolve(renderer[isParallel ? 'compileAsync' : 'compile'](object, camera, scene))
  return interceptDuring<Build, Promise<unknown>>(compile, handler, 'build', (build, material, mesh, parameters) => {
    try {
      build()
    } catch (error) {
      gpuContextOf(renderer).shaderErrorListenerOf(mesh, material)?.(asError(error))
      const blank = { vertexNode: vec4(0), fragmentNode: vec4(0), setupPosition: origin, setupPositionView: origin }
      buildWith(Object.assign(new NodeMaterial(), blank), mesh, parameters)
    }
  })
}

/** Readies the classic renderer for kernels and drawings. */
export class ClassicHooks {
  constructor(given: Renderer) {
    const renderer = given as WebGLRenderer
    const handler = nodesHandlerOf(renderer)
    watchLinks(renderer)
    completeNodeMaterials(renderer, handler)
    showThroughClassicGlass(renderer, handler)
    gpuContextOf(renderer).precompile = precompile.bind(null, renderer)
  }
}

/** The classic renderer draws the opaque list once more, into a target, for glass to show. They join it there alone. */
function showThroughClassicGlass(renderer: WebGLRenderer, handler: object): void {
  intercept(handler, 'updateLights', (proceed) => {
    proceed()
    const stack = requireInternal(handler, 'renderStack')
    const { opaque, transparent, transmissive } = renderer.renderLists.get(
      stack.at(-1)!.sceneContext.scene,
      stack.length - 1,
    )
    const target = renderer.getRenderTarget()
    for (const item of transmissive.length > 0 ? transparent : []) {
      if (!(item.object as DrawnObject).isSeenThrough?.(transmissive, item)) continue
      const test = (layers: Layers): boolean => renderer.getRenderTarget() !== target && item.object.layers.test(layers)
      const object = Object.create(item.object, { layers: { value: { test } } }) as Object3D
      opaque.push({ ...item, object, groupOrder: Infinity })
    }
  })
}
