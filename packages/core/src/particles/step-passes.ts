import { unionOf } from '../compiler/access.js'
import type { CompiledPass, DerivedResource, PassList } from '../compiler/pass-list.js'
import type { Kernel } from '../gpu/backend.js'
import { PARTICLES } from './attributes.js'
import type { Chunks } from './chunks.js'
import type { NeighborSearch } from './neighbors/neighbor-search.js'
import { type KernelScope, stepKernel } from './passes/step.js'
import type { PlannedPass } from './plan.js'
import type { ParticlePool } from './pool.js'

/** A plan's passes as kernels of one workgroup size. As a derived resource, it is what the modules measure. */
export class StepPasses implements DerivedResource {
  readonly domain = PARTICLES
  readonly sources: readonly string[]
  readonly steps: readonly CompiledPass[]
  readonly measures: readonly CompiledPass[]
  /** Whether one dispatch can take several steps. */
  readonly loops: boolean
  /** Whether the measures can change a step: by what they write, or by the order that their sort leaves. */
  readonly feedsBack: boolean
  readonly #pool: ParticlePool
  readonly #inputsOf: ((pool: ParticlePool) => unknown[]) | undefined

  constructor(pool: ParticlePool, neighbors: NeighborSearch | null, chunks: Chunks, workgroupSize?: number) {
    const { steps, offspring, measures, sorting, layout } = pool.plan
    const measured = [...unionOf(measures, ({ writes }) => writes)]
    this.#pool = pool
    this.#inputsOf = chunks.advanced?.measureInputs
    this.sources = [...layout.keys()]
    this.feedsBack =
      (measures.length > 0 && sorting?.module?.sort?.deterministic === true) ||
      steps.some(({ reads, gathers }) => measured.some((name) => reads.has(name) || gathers.has(name)))
    const reports = pool.reports?.passes ?? []
    const isOnePass = steps.length + reports.length === 1 && !offspring
    this.loops = pool.backend.loopsFreely && isOnePass && steps[0]!.gathers.size === 0 && !this.feedsBack

    const scope: KernelScope = {
      pool,
      workgroupSize,
      loops: this.loops,
      findBirth: (registers) => chunks.emission?.findBirth(pool, registers),
      loopsFor: (query) => neighbors?.loopsFor(query, workgroupSize),
    }
    const compile = (pass: PlannedPass, describe: typeof stepKernel): CompiledPass => ({
      ...pass,
      kernel: pool.backend.createKernel(describe(scope, pass)),
      writes: pass.givesBirth ? new Set(layout.keys()) : pass.writes,
      isDue: () => pool.instances?.isEmpty !== true && (pass.name !== 'birth' || pool.births!.hasBirths),
      needs: () => (pass === offspring ? [pool.idMap] : (neighbors?.needsOf(pass) ?? [])),
    })
    this.steps = [
      ...steps.map((pass) => compile(pass, stepKernel)),
      ...reports,
      ...(offspring ? [compile(offspring, neighbors!.offspringKernel)] : []),
    ]
    this.measures = measures.map((pass) => compile(pass, chunks.advanced!.measureKernel))
  }

  get kernels(): Kernel[] {
    return [...this.steps, ...this.measures].map(({ kernel }) => kernel)
  }

  inputs(): readonly unknown[] {
    return this.#inputsOf?.(this.#pool) ?? []
  }

  refresh(list: PassList): void {
    list.enqueuePasses(this.measures)
  }
}
