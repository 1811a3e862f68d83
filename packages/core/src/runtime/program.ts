import { PassList } from '../compiler/pass-list.js'
import type { Backend, Kernel } from '../gpu/backend.js'
import type { ModuleInstance } from '../module/instance.js'
import { jointCompileError, withContext } from '../validation/errors.js'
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
  protected readonly host: ProgramHost

  constructor(host: ProgramHost, backend: Backend, instances: readonly ModuleInstance[]) {
    this.host = host
    this.backend = backend
    this.instances = instances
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

  /** Fills `drawings`. It is called when the program is about to replace the running one. */
  createDrawings?(): void

  /** Queues what follows a whole step. */
  afterStep?(time: number, isLast: boolean): void

  /** Queues what the next picture needs. After an edit it is not thorough, and leaves out what can wait for a frame. */
  beforePicture?(isThorough: boolean): void

  dispose(): void {
    this.drawings.dispose()
  }
}

/** Compiles a new program's kernels. If anything fails, the program is freed. */
export async function compileProgram<Compiled extends Program>(
  label: string,
  modules: readonly ModuleInstance[],
  create: () => Compiled,
  kernelsOf: (program: Compiled) => Promise<readonly Kernel[]> | readonly Kernel[],
): Promise<Compiled> {
  let program: Compiled | undefined
  try {
    program = create()
    const kernels = await kernelsOf(program)
    // Each module has compiled alone by now, so what fails here is their sum, usually on a limit of the device.
    await Promise.all(kernels.map((kernel) => kernel.compile())).catch(jointCompileError(modules))
    return program
  } catch (cause) {
    program?.dispose()
    throw withContext(label, cause)
  }
}
