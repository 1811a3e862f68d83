import { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import { Fn, outputStruct } from 'three/tsl'
import {
  FloatType,
  Mesh,
  NearestFilter,
  NearestMipmapNearestFilter,
  type Node,
  type NodeBuilder,
  PlaneGeometry,
  Texture,
} from 'three/webgpu'
import { storageWithInputs } from '../../tsl/inputs.js'
import { withContext } from '../../validation/errors.js'
import type { Backend, Kernel, KernelSpec, Storage, StorageSpec } from '../backend.js'
import { logPassError } from '../pass-error.js'
import type { Renderer } from '../renderer.js'
import { webglHost, type WebGLHost } from '../three-compat/webgl-host.js'
import { type Draw, kernelDraws, passMaterial } from './draws.js'
import { FragmentKernel } from './kernel.js'
import { TextureStorage } from './storage.js'
import { textureWidth } from './texture-width.js'

export class WebGLBackend implements Backend {
  readonly name = 'webgl'
  readonly stage = 'fragment'
  readonly maxWorkgroupSize = null
  readonly loopsFreely: boolean
  readonly renderer: Renderer
  isDisposed = false
  observe: Backend['observe']
  onError: Backend['onError'] = logPassError
  readonly host: WebGLHost
  readonly computation: GPUComputationRenderer

  constructor(renderer: Renderer) {
    this.renderer = renderer
    this.host = webglHost(renderer)
    const { gl } = this.host
    // Half floats are no way out: they would lose small steps.
    if (!gl.getExtension('EXT_color_buffer_float'))
      throw new Error('this device cannot render to 32-bit float textures (EXT_color_buffer_float).')
    // The time that SwiftShader takes to compile a loop doubles with each if-else inside it, and every ?: in GLSL is
    // one. A single call of three's mx_noise_vec3 has over a hundred, and would never finish.
    const info = gl.getExtension('WEBGL_debug_renderer_info')
    this.loopsFreely = !/swiftshader/i.test(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)))
    // Its variables have one output each, which would repeat every force once per slot. So we hand it targets with
    // several textures, and its own size goes unused.
    this.computation = new GPUComputationRenderer(1, 1, this.host.renderer)
  }

  checkTexture({ type, minFilter, magFilter }: Texture): void {
    const isFiltered =
      magFilter !== NearestFilter || (minFilter !== NearestFilter && minFilter !== NearestMipmapNearestFilter)
    if (type === FloatType && isFiltered && !this.host.gl.getExtension('OES_texture_float_linear')) {
      throw new Error(
        'this device cannot filter 32-bit floats (OES_texture_float_linear). Give the texture HalfFloatType, or NearestFilter.',
      )
    }
  }

  checkValues(owner: string, values: object): void {
    for (const [key, value] of Object.entries(values)) {
      try {
        if (value instanceof Texture) this.checkTexture(value)
      } catch (cause) {
        throw withContext(`${owner}: ${key}`, cause)
      }
    }
  }

  createStorage(spec: StorageSpec): Storage {
    return storageWithInputs(() => new TextureStorage(this.host, spec))
  }

  createKernel(spec: KernelSpec): Kernel {
    return this.kernelOf(spec.name, this.drawsOf(spec))
  }

  drawsOf(spec: KernelSpec): Draw[] {
    return kernelDraws(this.computation, spec)
  }

  readonly passMaterial = passMaterial
  readonly textureWidth = textureWidth

  readonly builderFor = (body: () => Node<'vec4'>): NodeBuilder =>
    this.host.createBuilder(new Mesh(new PlaneGeometry(), passMaterial('inspect', outputStruct(Fn(body)()))))

  async verify(code: string): Promise<void> {
    const { gl } = this.host
    const shader = gl.createShader(gl.FRAGMENT_SHADER)
    if (!shader) throw new Error('the WebGL context is lost.')
    gl.shaderSource(shader, code)
    gl.compileShader(shader)
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? null : (gl.getShaderInfoLog(shader) ?? '')
    gl.deleteShader(shader)
    if (log !== null) throw new Error(log)
  }

  run(kernels: readonly Kernel[]): void {
    for (const kernel of kernels as readonly FragmentKernel[]) {
      if (this.observe) this.observe(kernel, () => kernel.run())
      else kernel.run()
    }
  }

  dispose(): void {
    this.isDisposed = true
    this.computation.dispose()
  }

  kernelOf(name: string, draws: readonly Draw[]): Kernel {
    return new FragmentKernel(this, name, draws)
  }
}
