import { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import { array, Fn, outputStruct, positionGeometry, uint, vec4 } from 'three/tsl'
import { Mesh, NoBlending, NodeMaterial, PlaneGeometry } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { ShaderMaterial } from 'three'
import { elementOf, lanesOf, padded } from '../../shading/dynamic.js'
import type { Assigned, Backend, Kernel, KernelSpec, Renderer, Storage, StorageSpec } from '../backend.js'
import { generate } from '../node-builder.js'
import type { Bank, Channels } from './bank.js'
import { webglHost } from './host.js'
import type { WebGLHost } from './host.js'
import { TextureStorage } from './storage.js'

function passMaterial(name: string, fragmentNode: Node): NodeMaterial {
  const state = { blending: NoBlending, depthTest: false, depthWrite: false, fog: false, toneMapped: false }
  return Object.assign(new NodeMaterial(), {
    name,
    vertexNode: vec4(positionGeometry.xy, 0, 1),
    fragmentNode,
    ...state,
  })
}

/** The kernel's body with one output for each texture of a bank. An output starts as the element's old value. */
function bankOutput(spec: KernelSpec, target: TextureStorage, bank: Bank): Node {
  // A function cannot return an output struct, so it returns an array for the struct's members to pick from.
  const results = Fn(() => {
    const index = target.fragmentIndex()
    const slots = new Map(bank.slots.map((slot) => [slot, target.load(slot, index).toVar()]))
    spec.body(index, (slot, value) => void slots.get(slot)?.assign(value))
    const texel = (channels: Channels): Node<'vec4'> =>
      padded(
        channels.map(({ slot, lane }) => lanesOf(slots.get(slot)!, lane, 1)),
        channels.length,
      )
    return array(bank.textures.map(texel)).toVar()
  })()
  return outputStruct(...bank.textures.map((_channels, i) => elementOf(results, uint(i))))
}

/** One draw for each bank that it writes. There is more than one only past the device's limit on outputs. */
class FragmentKernel implements Kernel {
  readonly name: string
  readonly nodes: readonly Node[]
  readonly draws: readonly { bank: Bank; material: NodeMaterial }[]
  readonly compile: () => Promise<void>

  constructor(spec: KernelSpec, tryOut: (kernel: FragmentKernel) => void) {
    const target = spec.target as TextureStorage
    const banks = target.banks.filter(({ slots }) => slots.some((slot) => spec.writes.includes(slot)))
    this.name = spec.name
    this.nodes = banks.map((bank) => bankOutput(spec, target, bank))
    this.draws = banks.map((bank, i) => ({ bank, material: passMaterial(spec.name, this.nodes[i]!) }))
    this.compile = async () => tryOut(this)
  }

  dispose(): void {
    for (const { material } of this.draws) material.dispose()
  }
}

export class WebGLBackend implements Backend {
  readonly name = 'webgl'
  readonly workgroups = null
  readonly loopsFreely: boolean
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
    // The time that SwiftShader takes to compile a loop doubles with each if-else inside it, and every ?: in GLSL is
    // one. A single call of three's mx_noise_vec3 has over a hundred, and would never finish.
    const info = gl.getExtension('WEBGL_debug_renderer_info')
    this.loopsFreely = !/swiftshader/i.test(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)))
    // Its variables have one output each, which would repeat every force once per slot. So we hand it targets with
    // several textures, and its own size goes unused.
    this.#computation = new GPUComputationRenderer(1, 1, this.#host.renderer)
  }

  createStorage(spec: StorageSpec): Storage {
    return new TextureStorage(this.#host, spec)
  }

  createKernel(spec: KernelSpec): Kernel {
    return new FragmentKernel(spec, (kernel) => this.#tryOut(kernel))
  }

  async inspect(body: () => Node<'vec4'>): Promise<Assigned> {
    const mesh = new Mesh(new PlaneGeometry(), passMaterial('inspect', outputStruct(Fn(body)())))
    const { code, assigned } = generate(this.#host.createBuilder(mesh), 'fragment')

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
      this.#draw(kernel)
      for (const { bank } of kernel.draws) bank.swap()
    }
  }

  dispose(): void {
    this.#computation.dispose()
  }

  #draw({ draws }: FragmentKernel): void {
    const { renderer } = this.#host
    const { autoClear } = renderer
    // Every texel is about to be written.
    renderer.autoClear = false
    try {
      for (const { bank, material } of draws)
        this.#computation.doRenderTarget(material as unknown as ShaderMaterial, bank.back)
    } finally {
      renderer.autoClear = autoClear
    }
  }

  /** Both renderers only report a failed link when they first draw. Without a swap, the draw changes nothing. */
  #tryOut(kernel: FragmentKernel): void {
    const { debug } = this.#host.renderer
    const { checkShaderErrors, onShaderError } = debug
    const logs: string[] = []
    debug.checkShaderErrors = true
    debug.onShaderError = (gl, program, _vertex, fragment) =>
      void logs.push(`${gl.getShaderInfoLog(fragment)}${gl.getProgramInfoLog(program)}`)
    try {
      this.#draw(kernel)
    } finally {
      Object.assign(debug, { checkShaderErrors, onShaderError })
    }
    if (logs.length === 0) return
    // The draw with the broken program has raised error flags, which the app should not find. Each call lowers one.
    const { gl } = this.#host
    while (gl.getError() !== gl.NO_ERROR && !gl.isContextLost());
    throw new Error(logs[0])
  }
}
