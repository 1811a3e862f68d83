import type { Backend, Kernel } from '../gpu/backend.js'
import { inSlice } from '../gpu/main-thread.js'
import { checkDomain } from '../module/domains.js'
import type { ModuleInstance } from '../module/instance.js'
import { snapshotModules } from '../module/snapshot.js'
import type { ProgramBuilder } from '../runtime/program-builder.js'
import { compileProgram } from '../runtime/program.js'
import { invalid, withErrorContext } from '../validation/errors.js'
import { advancedChunk, budgetChunk, loadChunks, loadInstancing, loadTables, transfersChunk } from './chunks.js'
import type { ParticleHost } from './drawings.js'
import { needsAdvanced, planParticles } from './plan.js'
import { ParticleProgram } from './program.js'
import { MAX_PARTICLES, type ParticleSettings } from './settings.js'
import { traceModules } from './trace.js'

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
  /** Draws the particles of a simulation that has no drawing. */
  defaultDrawing(): ModuleInstance
  readonly builder: Pick<ProgramBuilder<ParticleSettings, ParticleProgram>, 'unlessDisposed' | 'throwIfDisposed'>
}

/** The fastest on the GPU in docs/performance.md. It is also the most that a compatibility device allows. */
const TUNED = 128
const TUNED_FOR_TILES = 256

/** So many modules of one kind become a loop, as fewer are faster with uniforms of their own; more where a loop around much code takes long to compile. */
const MIN_LOOP = 4
const MIN_SLOW_LOOP = 12

async function chooseWorkgroupSize(program: ParticleProgram, settings: ParticleSettings): Promise<number | null> {
  const { maxWorkgroupSize: maxSize } = program.backend
  if (!maxSize) return null
  const isTiled = program.plan.steps.some(({ calls }) => calls.some(({ hasBarriers }) => hasBarriers))
  if (!settings.workgroupSize) return Math.min(isTiled ? TUNED_FOR_TILES : TUNED, maxSize)
  return (await import('./workgroup-trial.js')).workgroupSizeFor(program, settings)
}

/** Turns a list of modules into a compiled program: trace, plan, allocate, compile. */
export async function compileParticles(backend: Backend, request: CompileRequest): Promise<ParticleProgram> {
  const { host, label, modules, count, given, settings, previous, builder } = request
  const { unlessDisposed } = builder
  const download = <Code>(chunk: Promise<Code>): Promise<Code> => unlessDisposed(chunk).catch(withErrorContext(label))
  checkDomain(modules, 'ComputeParticles')
  const isDrawn = modules.some(({ definition }) => definition.draw !== undefined)
  const { body, count: most } = host
  const instancing = settings.instanced ? settings.space : null
  const variantsOf = instancing && (await download(loadInstancing())).withRanges
  const snapshots = snapshotModules(isDrawn ? modules : [...modules, request.defaultDrawing()], variantsOf)
  if (count > MAX_PARTICLES) throw invalid(label, 'count', `at most ${MAX_PARTICLES}`, count)
  // Switching instances on or off starts over, from the latest `initial`.
  if (settings.initial) await download(transfersChunk.load())
  if (settings.frameBudget) await download(budgetChunk.load())
  const plane = settings.dimensions < 3 ? (await download(advancedChunk.load())).keepInPlane(snapshots) : undefined
  const traceAll = (verifies: boolean) =>
    unlessDisposed(traceModules({ backend, chunk: advancedChunk, verifies }, snapshots))
  const traced = await traceAll(false)
  const isAdvanced = plane || settings.precision !== 'full' || traced.some(needsAdvanced)
  const advanced = isAdvanced ? await download(advancedChunk.load()) : null
  advanced?.checkIds(modules, most)
  const halved = advanced ? await download(advanced.halvesFor(label, modules, settings, backend)) : null
  const minLoop = backend.loopsFreely ? MIN_LOOP : MIN_SLOW_LOOP
  const mayLoop = modules.some(
    (one) => modules.filter(({ definition }) => definition === one.definition).length >= minLoop,
  )
  const looped = mayLoop ? (await download(loadTables())).loopedModules(traced, minLoop) : new Set<number>()
  const reports = advanced ? await download(advanced.planReports(traced, backend)) : undefined
  const options = { given, halved, instancing, looped, advanced, body, plane, reports }
  const plan = await unlessDisposed(
    inSlice(() => planParticles(reports?.modules ?? traced, count, options, previous?.plan)),
  )
  const chunks = { ...(await download(loadChunks(backend, plan, previous !== null))), advanced }
  await unlessDisposed(chunks.neighbors?.prepareSearch(plan) ?? Promise.resolve())

  // A trial of workgroup sizes steps the program's memory as scratch.
  const reusable = settings.workgroupSize === 'auto' && backend.maxWorkgroupSize ? null : previous
  const create = (): ParticleProgram => {
    builder.throwIfDisposed()
    return new ParticleProgram(host, backend, plan, chunks, reusable)
  }
  const kernelsOf = async (program: ParticleProgram): Promise<Kernel[]> => {
    program.useWorkgroupSize(await unlessDisposed(chooseWorkgroupSize(program, settings)))
    const derived = [program.pool.idMap, program.summary].flatMap((each) => each?.sequence.kernels ?? [])
    const kernels = [...program.kernels, ...derived]
    if (!previous || instancing) kernels.push(program.startKernel(request.initial))
    if (previous) kernels.push(...chunks.migration!.carryKernels(program, previous))
    return kernels
  }
  return compileProgram(label, modules, create, kernelsOf, () => traceAll(true))
}
