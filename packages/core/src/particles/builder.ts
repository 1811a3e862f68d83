import type { Backend } from '../gpu/backend.js'
import type { Renderer } from '../gpu/renderer.js'
import { checkDomain } from '../module/domains.js'
import type { ModuleInstance } from '../module/instance.js'
import { createModule, instanceOf } from '../module/object.js'
import { snapshotModules } from '../module/snapshot.js'
import { sprites } from '../modules/drawings/sprites.js'
import { invalid, jointCompileError, withErrorContext } from '../validation/errors.js'
import { loadChunks } from './chunks.js'
import { planParticles } from './plan.js'
import { halvedNames } from './precision.js'
import { Program } from './program.js'
import { MAX_PARTICLES } from './settings.js'
import type { ParticleSettings } from './settings.js'
import type { GlobalUniforms } from './shared.js'
import { Tracer } from './trace.js'
import { chooseWorkgroupSize } from './workgroup-size.js'
import { ParticleWorld } from './world.js'

export interface Order {
  /** Names the simulation in errors. */
  readonly label: string
  readonly modules: readonly ModuleInstance[]
  readonly count: number
  /** Attributes that the app has set, and those of them that are in `initial`. */
  readonly given: readonly string[]
  readonly initial: readonly string[]
  readonly settings: ParticleSettings
  readonly previous: Program | undefined
}

/** Turns a list of modules into a compiled program, without touching the one that is running. */
export class Builder {
  readonly #globals: GlobalUniforms
  readonly #guard: <Result>(work: Promise<Result>) => Promise<Result>
  #tracer: Tracer | undefined
  #defaultDrawing: ModuleInstance | null = null

  constructor(globals: GlobalUniforms, guard: <Result>(work: Promise<Result>) => Promise<Result>) {
    this.#globals = globals
    this.#guard = guard
  }

  /** Rejects, having freed what it made, if it fails or the simulation is disposed meanwhile. */
  async build(backend: Backend, order: Order): Promise<Program> {
    const { label, count, given, settings, previous } = order
    const modules = snapshotModules([...order.modules, ...this.#drawingFor(order.modules)])
    const blamed = withErrorContext(label)
    checkDomain(order.modules, 'ComputeParticles')

    if (count > MAX_PARTICLES) throw invalid(label, 'count', `at most ${MAX_PARTICLES}`, count)

    const tracer = (this.#tracer ??= new Tracer(backend))
    const traced = await this.#guard(tracer.traceAll(modules))
    const wished = halvedNames(label, order.modules, settings.precision)
    // Integers cannot be kept safely in WebGL's float textures, and so neither can pairs of halves.
    const halved = backend.name === 'webgpu' ? wished : new Set<string>()
    const plan = planParticles(traced, count, { given, halved }, previous?.plan)
    const chunks = await this.#guard(loadChunks(backend, plan)).catch(blamed)
    chunks.neighbors?.checkAllPairs(plan)
    let program: Program | undefined
    try {
      const needsScratch = settings.workgroupSize === 'auto' && backend.workgroups
      program = new Program(backend, this.#globals, plan, chunks, needsScratch ? undefined : previous)
      if (backend.workgroups) {
        program.workgroupSize = await this.#guard(
          chooseWorkgroupSize(backend.workgroups, program, this.#globals, settings),
        )
      }
      const kernels = [...program.passes, ...(program.neighbors?.idMap?.sequence.kernels ?? [])]
      if (!previous) kernels.push(program.startKernel(order.initial))
      else if (program.storage !== previous.storage) kernels.push(program.carryKernel(previous))

      // Each module has compiled alone by now, so what fails here is their sum, usually on a limit of the device.
      await this.#guard(Promise.all(kernels.map((kernel) => kernel.compile()))).catch(jointCompileError(order.modules))
      return program
    } catch (cause) {
      program?.dispose()
      return blamed(cause)
    }
  }

  createWorld(renderer: Renderer, program: Program, fail: (error: Error) => void): ParticleWorld {
    return new ParticleWorld(renderer, program, this.#globals, fail)
  }

  dispose(): void {
    this.#defaultDrawing?.dispose()
  }

  #drawingFor(modules: readonly ModuleInstance[]): ModuleInstance[] {
    if (modules.some(({ definition }) => definition.draw !== undefined)) return []
    return [(this.#defaultDrawing ??= instanceOf(createModule(sprites))!)]
  }
}
