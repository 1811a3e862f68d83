import type { Backend } from '../gpu/backend.js'
import { attributeTypes } from '../module/attribute-types.js'
import { checkDomain } from '../module/domains.js'
import type { ModuleInstance } from '../module/instance.js'
import { instanceOf } from '../module/object.js'
import { snapshotModules } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { compileProgram } from '../runtime/program.js'
import { invalid, withErrorContext } from '../validation/errors.js'
import { dataAccessChunk, loadChunks } from './chunks.js'
import type { ParticleHost } from './drawings.js'
import { planParticles } from './plan.js'
import { ParticleProgram } from './program.js'
import { MAX_PARTICLES } from './settings.js'
import type { ParticleSettings } from './settings.js'
import { TraceCache } from './trace.js'

export interface CompileRequest {
  readonly host: ParticleHost
  /** Names the simulation in errors. */
  readonly label: string
  readonly modules: readonly ModuleInstance[]
  readonly count: number
  /** Attributes that the app has set, and those of them that are in `initial`. */
  readonly given: readonly string[]
  readonly initial: readonly string[]
  readonly settings: ParticleSettings
  readonly previous: ParticleProgram | null
  unlessDisposed<Result>(this: void, work: Promise<Result>): Promise<Result>
}

/** The fastest on the GPU in docs/performance.md. It is also the most that a compatibility device allows. */
const TUNED = 128
const TUNED_FOR_TILES = 256

async function chooseWorkgroupSize(program: ParticleProgram, settings: ParticleSettings): Promise<number | null> {
  const { workgroups } = program.backend
  if (!workgroups) return null
  const isTiled = program.plan.steps.some(({ calls }) => calls.some(({ hasBarriers }) => hasBarriers))
  const { workgroupSize = Math.min(isTiled ? TUNED_FOR_TILES : TUNED, workgroups.maxSize) } = settings
  if (workgroupSize === 'auto')
    return (await import('./workgroup-trial.js')).fastestWorkgroupSize(workgroups, program, settings)
  if (workgroupSize <= workgroups.maxSize) return workgroupSize
  throw new Error(
    `workgroupSize is ${workgroupSize}, but this device's maxComputeInvocationsPerWorkgroup is ${workgroups.maxSize}.`,
  )
}

/** Checks what only some simulations choose, and downloads the code only for those. Gives the attributes wanted in halves. */
async function checkChoices(
  label: string,
  modules: readonly ModuleSnapshot[],
  { precision }: ParticleSettings,
): Promise<Set<string>> {
  // A value that names an attribute or an emitter has a string for its variant.
  const chooses = ({ sort, trigger, variants, instance }: ModuleSnapshot): boolean =>
    Boolean(sort ?? trigger) ||
    Object.values(variants).some((variant) => typeof variant === 'string') ||
    Object.values(instance.definition.attributes).some((spec) => typeof spec === 'object')
  if (precision === 'full' && !modules.some(chooses)) return new Set()
  const { checkModules, halvedNames } = await import('./checks.js').catch(withErrorContext(label))
  const instances = modules.map(({ instance }) => instance)
  const halved = halvedNames(label, instances, precision)
  checkModules(modules, attributeTypes(instances))
  return halved
}

/** Turns a list of modules into a compiled program: trace, plan, allocate, compile. */
export class ParticleCompiler {
  /** Draws the particles of a simulation that has no drawing. */
  readonly defaultDrawing: ModuleInstance
  #traces: TraceCache | undefined

  constructor(defaultDrawing: object) {
    this.defaultDrawing = instanceOf(defaultDrawing)!
  }

  async compile(backend: Backend, request: CompileRequest): Promise<ParticleProgram> {
    const { host, label, modules, count, given, settings, previous, unlessDisposed } = request
    checkDomain(modules, 'ComputeParticles')
    const isDrawn = modules.some(({ definition }) => definition.draw !== undefined)
    const snapshots = snapshotModules(isDrawn ? modules : [...modules, this.defaultDrawing])
    if (count > MAX_PARTICLES) throw invalid(label, 'count', `at most ${MAX_PARTICLES}`, count)
    const traced = await unlessDisposed((this.#traces ??= new TraceCache(backend)).traceAll(snapshots))
    const wished = await unlessDisposed(checkChoices(label, traced, settings))
    // Integers cannot be kept safely in WebGL's float textures, and so neither can pairs of halves.
    const halved = backend.name === 'webgpu' ? wished : new Set<string>()
    const plan = planParticles(traced, count, { given, halved }, previous?.plan)
    if (given.length > 0) await unlessDisposed(dataAccessChunk.load()).catch(withErrorContext(label))
    const chunks = await unlessDisposed(loadChunks(backend, plan)).catch(withErrorContext(label))
    chunks.neighbors?.checkAllPairs(plan)

    // A trial of workgroup sizes steps the program's memory as scratch.
    const reusable = settings.workgroupSize === 'auto' && backend.workgroups ? null : previous
    const create = (): ParticleProgram => new ParticleProgram(host, backend, plan, chunks, reusable)
    return compileProgram(label, modules, create, async (program) => {
      program.useWorkgroupSize(await unlessDisposed(chooseWorkgroupSize(program, settings)))
      const kernels = [...program.kernels, ...(program.pool.idMap?.sequence.kernels ?? [])]
      if (!previous) kernels.push(program.startKernel(request.initial))
      else if (program.pool.storage !== previous.pool.storage) kernels.push(program.carryKernel(previous))
      return kernels
    })
  }
}
