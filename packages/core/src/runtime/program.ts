import { PassList } from '../compiler/pass-list.js'
import type { Backend, Kernel } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { inSlice } from '../gpu/main-thread.js'
import { SharedShaders } from '../gpu/shader-cache.js'
import type { ModuleInstance } from '../module/instance.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { asError, withContext, withErrorContext } from '../validation/errors.js'
import { DrawingSet } from './drawing-set.js'
import type { ProgramHost } from './drawing-set.js'

/** One compile of a simulation: its passes, their memory, and what draws it. Each domain extends it. */
export abstract class Program {
  readonly backend: Backend
  readonly instances: readonly ModuleInstance[]
  readonly passList: PassList
  readonly drawings: DrawingSet
  /** Whether kernels count each substep as a step, with its own time and randomness. */
  readonly countsSubsteps: boolean = false
  /** How many steps one dispatch can take. */
  maxStepsPerDispatch = 1
  workgroupSize: number | null = null
  isDisposed = false
  /** Settles when its drawings have compiled, which they do beside its kernels. */
  prepared = Promise.resolve()
  readonly shaders: SharedShaders
  readonly host: ProgramHost

  /** `structure` stands for all that its shaders depend on, and `modules` are those whose inputs they read. */
  constructor(
    host: ProgramHost,
    backend: Backend,
    modules: readonly { readonly instance: ModuleInstance }[],
    sharing?: { structure: unknown; modules: readonly ModuleSnapshot[] },
  ) {
    const inputs = sharing ? host.globals.inputsWith(sharing.modules) : null
    this.shaders = new SharedShaders(host.renderer, inputs && JSON.stringify(sharing!.structure), inputs ?? [])
    this.host = host
    this.backend = backend
    this.instances = modules.map(({ instance }) => instance)
    this.passList = new PassList(backend)
    this.drawings = new DrawingSet(host)
  }

  /** Every kernel that a step may run, once. */
  get kernels(): Kernel[] {
    return this.passList.passes.map(({ kernel }) => kernel)
  }

  abstract readonly bytes: number

  /** How many of its elements take part. */
  abstract countAlive(): Promise<number>

  /** Fills `drawings`. Returns the kernels that these need. */
  createDrawings?(): readonly Kernel[]

  /** Queues what follows a whole step. */
  afterStep?(time: number, isLast: boolean): void

  /** Queues what the next picture needs. After an edit it is not thorough, and leaves out what can wait for a frame. */
  beforePicture?(isThorough: boolean): void

  /** Frees what a domain has made. */
  protected free?(): void

  dispose(): void {
    this.isDisposed = true
    gpuContextOf(this.host.renderer).flush()
    this.drawings.dispose()
    this.free?.()
    this.shaders.dispose()
  }
}

/** Compiles a new program's kernels. If anything fails, the program is freed. `blame` throws if one module is at fault. */
export async function compileProgram<Compiled extends Program>(
  label: string,
  modules: readonly ModuleInstance[],
  create: () => Compiled,
  kernelsOf: (program: Compiled) => Promise<readonly Kernel[]> | readonly Kernel[],
  blame: () => Promise<unknown>,
): Promise<Compiled> {
  let program: Compiled | undefined
  let isCompiling = false
  try {
    program = await inSlice(create)
    const kernels = await kernelsOf(program)
    isCompiling = true
    // If each module compiles alone, what fails is their sum, usually on a limit of the device.
    const compiling = Promise.all(kernels.map((kernel) => kernel.compile()))
    program.prepared = program.host.prepare(program)
    // The build reports a failure when it waits for this.
    program.prepared.catch(asError)
    await compiling.catch(
      withErrorContext(`${modules.map((each) => each.label).join(', ')} failed to compile together`),
    )
    return program
  } catch (cause) {
    if (program) program.shaders.hasFailed = true
    program?.dispose()
    if (isCompiling) await blame()
    throw withContext(label, cause)
  }
}
