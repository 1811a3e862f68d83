import { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import { bool, Fn, If, outputStruct, uint, uvec3 } from 'three/tsl'
import { FloatType, Mesh, NearestFilter, NearestMipmapNearestFilter, PlaneGeometry } from 'three/webgpu'
import type { Node, NodeBuilder, Texture } from 'three/webgpu'
import type {
  ArrayKernelSpec,
  Assigned,
  Backend,
  DeviceArray,
  ElementType,
  Formula,
  Kernel,
  KernelSpec,
  NodeScreen,
  Observer,
  Storage,
  StorageSpec,
} from '../backend.js'
import { gpuContextOf } from '../context.js'
import { measureTraffic } from '../memory-traffic.js'
import type { Renderer } from '../renderer.js'
import { toTexel } from '../texels.js'
import { LinkErrors } from '../three-compat/link-errors.js'
import { codeFrom, generate } from '../three-compat/node-builder.js'
import { passError } from '../three-compat/shader-errors.js'
import { webglHost } from '../three-compat/webgl-host.js'
import type { WebGLHost } from '../three-compat/webgl-host.js'
import { TextureArray } from './array.js'
import { inverseDraw, kernelDraws, passMaterial } from './draws.js'
import type { Draw } from './draws.js'
import { TextureStorage } from './storage.js'
import { timeDraws, timerExtension } from './timer.js'

export interface FragmentKernel extends Kernel {
  readonly draws: readonly Draw[]
}

export class WebGLBackend implements Backend {
  readonly name = 'webgl'
  readonly workgroups = null
  readonly loopsFreely: boolean
  readonly observers = new Set<Observer>()
  onError: Backend['onError'] = console.error
  readonly #host: WebGLHost
  readonly #computation: GPUComputationRenderer

  constructor(renderer: Renderer) {
    this.#host = webglHost(renderer)
    const { gl } = this.#host
    if (!gl.getExtension('EXT_color_buffer_float')) {
      throw new Error(
        'this device cannot render to 32-bit float textures (EXT_color_buffer_float), and half floats would lose small steps.',
      )
    }
    gpuContextOf(renderer).service(LinkErrors).watch()
    // The time that SwiftShader takes to compile a loop doubles with each if-else inside it, and every ?: in GLSL is
    // one. A single call of three's mx_noise_vec3 has over a hundred, and would never finish.
    const info = gl.getExtension('WEBGL_debug_renderer_info')
    this.loopsFreely = !/swiftshader/i.test(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)))
    // Its variables have one output each, which would repeat every force once per slot. So we hand it targets with
    // several textures, and its own size goes unused.
    this.#computation = new GPUComputationRenderer(1, 1, this.#host.renderer)
  }

  get hasTimer(): boolean {
    return timerExtension(this.#host.gl) !== null
  }

  checkTexture({ type, minFilter, magFilter }: Texture): void {
    const isFiltered =
      magFilter !== NearestFilter || (minFilter !== NearestFilter && minFilter !== NearestMipmapNearestFilter)
    if (type === FloatType && isFiltered && !this.#host.gl.getExtension('OES_texture_float_linear')) {
      throw new Error(
        'this device cannot filter 32-bit floats (OES_texture_float_linear). Give the texture HalfFloatType, or NearestFilter.',
      )
    }
  }

  createStorage(spec: StorageSpec): Storage {
    return new TextureStorage(this.#host, spec)
  }

  createArray<Type extends ElementType>(type: Type, length: number): DeviceArray<Type> {
    return new TextureArray(this, type, length)
  }

  createKernel(spec: KernelSpec): Kernel {
    return this.kernelOf(spec.name, kernelDraws(this.#computation, spec))
  }

  createFill(name: string, array: DeviceArray, value: Formula): Kernel {
    const target = array as TextureArray
    return target.createFill(name, (index) => toTexel(array.type, value(index)))
  }

  /** Each array takes a draw of its own. None is swapped until all have drawn. */
  createArrayKernel({ name, threads, writes, body }: ArrayKernelSpec): Kernel {
    const drawsFor = (array: DeviceArray): Draw[] =>
      kernelDraws(this.#computation, {
        name,
        target: (array as TextureArray).storage,
        writes: [0],
        body(index, store) {
          const row = index.div(uint(threads[0])).toVar()
          const coord = uvec3(index.mod(uint(threads[0])), row.mod(uint(threads[1])), row.div(uint(threads[1])))
          If(index.lessThan(uint(Math.min(array.length, threads[0] * threads[1] * threads[2]))), () =>
            body(
              { index, coord, isActive: bool(true) },
              (each, value) => each === array && store(0, toTexel(array.type, value)),
            ),
          )
        },
      })
    return this.kernelOf(name, threads.includes(0) ? [] : writes.flatMap(drawsFor))
  }

  createInverse(name: string, array: DeviceArray<'uint'>, place: Formula<Node<'uint'>>): Kernel {
    return this.kernelOf(name, [inverseDraw(this.#host.renderer, name, array as TextureArray<'uint'>, place)])
  }

  async inspect(body: () => Node<'vec4'>, screen?: NodeScreen): Promise<Assigned> {
    const builderFor = (main: typeof body): NodeBuilder =>
      this.#host.createBuilder(new Mesh(new PlaneGeometry(), passMaterial('inspect', outputStruct(Fn(main)()))))
    const { code, assigned } = generate(builderFor, body, 'fragment', this, screen)

    const { gl } = this.#host
    const shader = gl.createShader(gl.FRAGMENT_SHADER)
    if (!shader) throw new Error('the WebGL context is lost.')
    gl.shaderSource(shader, code)
    gl.compileShader(shader)
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? null : (gl.getShaderInfoLog(shader) ?? '')
    gl.deleteShader(shader)
    if (log !== null) throw new Error(log)
    return assigned
  }

  run(kernels: readonly Kernel[]): void {
    for (const kernel of kernels as readonly FragmentKernel[]) {
      const draw = (): void => this.#draw(kernel.draws)
      if (this.observers.size === 0) draw()
      else {
        const timing = timeDraws(this.#host.gl, draw)
        for (const observe of this.observers) observe(kernel, timing)
      }
      for (const { bank } of kernel.draws) bank?.swap()
    }
  }

  dispose(): void {
    this.#computation.dispose()
  }

  kernelOf(name: string, draws: readonly Draw[]): FragmentKernel {
    const codeOf = ({ material }: Draw): string =>
      codeFrom(this.#host.createBuilder(new Mesh(new PlaneGeometry(), material)), 'fragment')
    const failLater = (cause: Error): void => {
      this.#listen(draws, () => {})
      this.onError(passError(name, cause))
    }
    this.#listen(draws, failLater)
    return {
      name,
      draws,
      nodes: draws.map(({ output }) => output),
      report: () => measureTraffic(() => draws.map(codeOf).join('\n')),
      compile: async () => {
        this.#tryOut(draws)
        this.#listen(draws, failLater)
      },
      dispose: () => draws.forEach((draw) => draw.dispose()),
    }
  }

  #listen(draws: readonly Draw[], listener: (error: Error) => void): void {
    for (const { material } of draws) gpuContextOf(this.#host.renderer).onShaderError(material, listener)
  }

  #draw(draws: readonly Draw[]): void {
    const { renderer } = this.#host
    const { autoClear } = renderer
    // Every texel is about to be written.
    renderer.autoClear = false
    try {
      for (const each of draws) each.draw()
    } finally {
      renderer.autoClear = autoClear
    }
  }

  /** Both renderers only report a failed link when they first draw. Without a swap, the draw changes nothing. */
  #tryOut(draws: readonly Draw[]): void {
    const { debug } = this.#host.renderer
    const { checkShaderErrors, onShaderError } = debug
    const errors: Error[] = []
    this.#listen(draws, (error) => errors.push(error))
    debug.checkShaderErrors = true
    // This takes the place of three's own message. The classic renderer keeps no logs if there is a handler.
    debug.onShaderError = (gl, program, ...shaders) =>
      void errors.push(
        new Error([...shaders.map((each) => gl.getShaderInfoLog(each)), gl.getProgramInfoLog(program)].join('')),
      )
    try {
      this.#draw(draws)
    } finally {
      Object.assign(debug, { checkShaderErrors, onShaderError })
    }
    if (!errors[0]) return
    // The draw with the broken program has raised error flags, which the app should not find. Each call lowers one.
    const { gl } = this.#host
    while (gl.getError() !== gl.NO_ERROR && !gl.isContextLost());
    throw errors[0]
  }
}
