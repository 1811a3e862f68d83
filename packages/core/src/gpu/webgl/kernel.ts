import type { WebGLRenderer } from 'three'
import {
  type Camera,
  Mesh,
  type Node,
  type NodeBuilder,
  type NodeMaterial,
  type Object3D,
  PlaneGeometry,
} from 'three/webgpu'
import type { Backend, Kernel } from '../backend.js'
import { gpuContextOf } from '../context.js'
import { inOwnTask, inSlice } from '../main-thread.js'
import { leaveInputs, linkShader } from '../shader-link.js'
import { interceptDuring } from '../three-compat/internals.js'
import type { WebGLHost } from '../three-compat/webgl-host.js'
import type { Draw } from './draws.js'

interface Compiled {
  readonly materials: readonly NodeMaterial[]
  /** Resolves to false if it was given up. */
  checked?: Promise<boolean>
  hasFailed?: boolean
}

interface KernelBackend extends Pick<Backend, 'onError'> {
  readonly host: WebGLHost
  readonly isDisposed: boolean
}

/** A kernel as draws. None of their targets is swapped until all have drawn. */
export class FragmentKernel implements Kernel {
  readonly name: string
  readonly nodes: readonly Node[]
  readonly #backend: KernelBackend
  readonly #draws: readonly Draw[]
  readonly #link = linkShader<Compiled>(this)
  #isDisposed = false

  constructor(backend: KernelBackend, name: string, draws: readonly Draw[]) {
    this.name = name
    this.nodes = draws.map(({ output }) => output)
    this.#backend = backend
    this.#draws = draws
  }

  /** A build that is under way outlives its simulation, and the renderer may have gone with that. */
  get #isAbandoned(): boolean {
    return this.#isDisposed || this.#backend.isDisposed
  }

  async compile(): Promise<void> {
    // The simulation that began a shared compile may be disposed before it has tried the shaders.
    while (!this.#isAbandoned) {
      const compiled = this.#claim()
      if (await (compiled.checked ??= this.#check(compiled))) return
    }
  }

  run(): void {
    const compiled = this.#claim()
    this.#draw(this.#draws, (cause) => {
      if (!compiled.hasFailed) this.#backend.onError(this.name, cause)
      compiled.hasFailed = true
    })
    for (const { bank } of this.#draws) bank?.swap()
  }

  builders(): NodeBuilder[] {
    return this.#draws.map(({ material }) => this.#backend.host.createBuilder(new Mesh(new PlaneGeometry(), material)))
  }

  dispose(): void {
    this.#isDisposed = true
    this.#link.release(() => this.#draws.forEach((draw) => draw.dispose()))
  }

  #claim(): Compiled {
    return this.#link.claim(this.#backend.host.renderer, () => ({
      materials: this.#draws.map(({ material }) => material),
    }))
  }

  #draw(draws: readonly Draw[], onError: (cause: Error) => void): void {
    const { renderer } = this.#backend.host
    const [{ autoClear }, { materials }] = [renderer, this.#claim()]
    // Every texel is about to be written.
    renderer.autoClear = false
    this.#link.enter()
    try {
      for (const each of draws) {
        const material = materials[this.#draws.indexOf(each)]!
        gpuContextOf(renderer).onShaderError(material, onError)
        each.draw(material)
      }
    } finally {
      leaveInputs()
      renderer.autoClear = autoClear
    }
  }

  /** Links in the background where the driver can. Only a draw shows a failed link, and without a swap it changes nothing. */
  async #check(compiled: Compiled): Promise<boolean> {
    const { renderer, gl, canPrecompile } = this.#backend.host
    const errors: Error[] = []
    const collect = (error: Error): number => errors.push(error)
    const tryOut = (draws: readonly Draw[]): void => this.#draw(draws, collect)
    const linking = this.#draws.map((draw) =>
      inOwnTask(() => (this.#isAbandoned || !canPrecompile ? null : compileDraws(renderer, () => tryOut([draw])))),
    )
    await Promise.all(linking)
    const isTried = await inSlice(() => {
      if (this.#isAbandoned) compiled.checked = undefined
      else withLinkErrors(renderer, collect, () => tryOut(this.#draws))
      return !this.#isAbandoned
    })
    if (!errors[0]) return isTried
    // The draw with the broken program has raised error flags, which the app should not find. Each call lowers one.
    while (gl.getError() !== gl.NO_ERROR && !gl.isContextLost());
    throw errors[0]
  }
}

/** Takes the place of three's own message, for the links that fail during `work`. */
function withLinkErrors({ debug }: WebGLRenderer, onError: (error: Error) => void, work: () => void): void {
  const { checkShaderErrors, onShaderError } = debug
  debug.checkShaderErrors = true
  debug.onShaderError = (gl, program, ...shaders) =>
    onError(
      new Error(
        [...shaders.map((each) => gl.getShaderInfoLog(each)), gl.getProgramInfoLog(program as WebGLProgram)].join(''),
      ),
    )
  try {
    work()
  } finally {
    Object.assign(debug, { checkShaderErrors, onShaderError })
  }
}

/** Compiles what `draw` would render, in the very state that it sets up. */
function compileDraws(renderer: WebGLRenderer, draw: () => void): Promise<unknown> {
  const compiling: Promise<unknown>[] = []
  interceptDuring<[Object3D, Camera]>(draw, renderer, 'render', (_render, scene, camera) => {
    compiling.push(gpuContextOf(renderer).precompile(scene, camera))
  })
  return Promise.all(compiling)
}
