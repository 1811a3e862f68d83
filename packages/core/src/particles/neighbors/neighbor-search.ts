// This file is only imported when it is needed, so that a simple system ships none of the sort.
import { If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DerivedResource } from '../../compiler/pass-list.js'
import { withArrays } from '../../gpu/arrays.js'
import type { Kernel } from '../../gpu/backend.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import type { AttributeReader } from '../../state/registers.js'
import { typed, type Uint } from '../../tsl/dynamic.js'
import { lazyChunk } from '../../validation/lazy-chunk.js'
import { GRID, ID_MAP, TREE } from '../attributes.js'
import { offspringKernel } from '../emission/sub-emitters.js'
import type { TransferGrid } from '../grid/transfer-grid.js'
import type { NeighborLoops, Visit } from '../neighbor-loops.js'
import type { QueryParticle } from '../passes/step.js'
import type { ParticlePlan, PlannedPass } from '../plan.js'
import type { ParticlePool } from '../pool.js'
import type { TracedCall } from '../schedule.js'
import type { TreeSums } from '../tree/tree-sums.js'
import { type PairQuery, tileLayout, visitDirectly, visitInTiles } from './all-pairs.js'
import { allPairsWarnings, checkAllPairs } from './cost.js'
import { CrowdingMonitor } from './crowding.js'
import { keepingNonFinite, sanitize } from './finite-guards.js'
import { IdToIndexMap } from './id-to-index-map.js'
import { loadOtherParticle } from './other-particle.js'
import { type Search, visitNeighbors } from './search.js'
import { SpatialSorter } from './spatial-sorter.js'

const gridChunk = /* @__PURE__ */ lazyChunk(() => import('../grid/transfer-grid.js'))

const treeChunk = /* @__PURE__ */ lazyChunk(() => import('../tree/tree-sums.js'))

const treeCalls = ({ steps }: ParticlePlan): TracedCall[] =>
  steps.flatMap(({ calls }) => calls.filter(({ usage }) => usage.gathers.has(TREE)))

const hasGrid = ({ steps }: ParticlePlan): boolean => steps.some(({ gathers }) => gathers.has(GRID))

/** Refuses a plan that would stall the GPU, and downloads what else it needs. */
export async function prepareSearch(plan: ParticlePlan): Promise<void> {
  checkAllPairs(plan)
  if (hasGrid(plan)) await gridChunk.load()
  if (treeCalls(plan).length > 0) await treeChunk.load()
}

/** The most arrays that a pass binds: one for each tree, a search, the map of ids and the hits, and two for a grid. */
export function bindingsOf(plan: ParticlePlan): number {
  const looksUp = plan.steps.some(({ gathers }) => gathers.has(ID_MAP))
  const ofSearches = treeCalls(plan).length + (plan.sorting ? 1 + Number(looksUp) : 0) + Number(hasGrid(plan))
  return Math.max(2, ofSearches + (plan.reports?.arrays ?? 0))
}

/** Everything that lets the particles of one program find each other. */
export class NeighborSearch {
  /** `null` when particles only meet in all pairs, or on a grid. */
  readonly sorter: SpatialSorter | null = null
  readonly grid: TransferGrid | undefined

  /** `null` unless a loop's cost can grow with the square of a large count. */
  readonly crowding: CrowdingMonitor | null = null
  readonly offspringKernel = offspringKernel
  readonly #trees = new Map<ModuleSnapshot, TreeSums>()
  readonly #pool: ParticlePool

  constructor(pool: ParticlePool) {
    const { backend, plan } = pool
    this.#pool = pool
    pool.guards = { sanitize, keepingNonFinite }
    pool.isLookedUp = plan.modules.some(({ usage }) => usage.look?.[0]?.gathers.has(ID_MAP))
    try {
      if (plan.sorting?.module || plan.sorting?.searches[0]) this.sorter = new SpatialSorter(pool, plan.sorting)
      if (hasGrid(plan)) this.grid = new (gridChunk.get().TransferGrid)(pool, !this.sorter)
      if (plan.sorting) pool.idMap = new IdToIndexMap(pool)
      for (const call of treeCalls(plan)) this.#trees.set(call.module, new (treeChunk.get().TreeSums)(pool, call))
      if (this.sorter && !plan.instancing) this.crowding = CrowdingMonitor.for(backend, plan, this.sorter)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  get kernels(): Kernel[] {
    return [
      ...new Set([this.sorter, this.grid, ...this.#trees.values()].flatMap((each) => each?.sequence.kernels ?? [])),
    ]
  }

  needsOf(pass: PlannedPass): (DerivedResource | null)[] {
    // The first two may reorder the particles.
    return [
      this.sorter?.isNeededBy(pass) ? this.sorter : null,
      pass.gathers.has(GRID) ? this.grid! : null,
      pass.gathers.has(ID_MAP) ? this.#pool.idMap : null,
      ...pass.calls.map(({ module, stage }) => (stage === 'force' && this.#trees.get(module)) || null),
    ]
  }

  /** Now and then, asks the GPU whether there is something to warn of. */
  check(steps: number): void {
    this.crowding?.check(steps)
    this.grid?.check()
  }

  get bytes(): number {
    return [this.sorter, this.grid, this.#pool.idMap, ...this.#trees.values()].reduce(
      (sum, each) => sum + (each?.sequence.bytes ?? 0),
      0,
    )
  }

  get warnings(): string[] {
    return allPairsWarnings(this.#pool.plan, this.#pool.backend.name)
  }

  loopsFor(query: QueryParticle, workgroupSize: number | undefined): NeighborLoops {
    let free = this.#pool.instances ? 0 : (withArrays(this.#pool.backend).workgroups?.maxMemory ?? 0)
    return {
      grid: this.grid,
      tree: (module) => this.#trees.get(module)!.sumAt(query.index),
      near: (module, radius, reach, visit, sampleAbove) =>
        this.#near(query, { radius: radius ?? this.sorter!.radiusOf(module, reach), sampleAbove }, visit),
      all: (module, visit) => {
        const crowd = this.#pairQuery(query, module, visit)
        const bytes = 16 * (tileLayout(crowd.layout).slots * (workgroupSize ?? Infinity) + 1)
        if (!workgroupSize || bytes > free) return visitDirectly(crowd)
        free -= bytes
        visitInTiles(crowd, workgroupSize, `tile${free}`)
      },
    }
  }

  dispose(): void {
    this.sorter?.sequence.dispose()
    this.#pool.idMap?.dispose()
    this.crowding?.dispose()
    this.grid?.dispose()
    for (const tree of this.#trees.values()) tree.sequence.dispose()
  }

  #near(
    { index: self, registers, alive, time }: QueryParticle,
    query: Pick<Search, 'radius' | 'sampleAbove'>,
    visit: Visit,
  ): void {
    const { grid, starts: all, stride } = this.sorter!
    const base = registers.instance?.slot.mul(uint(stride)).toVar()
    const starts = (bucket: Uint): Uint => all!.load(base ? bucket.add(base) : bucket)
    const center = registers.vec3('position').toVar()
    // A third gains 4% more, for another copy of the callback.
    const together = this.#pool.backend.loopsFreely ? 2 : 1
    const otherAt = (index: Node<'uint'>): AttributeReader => loadOtherParticle(this.#pool, index, { registers, time })
    If(alive.and(grid.holds(center)), () =>
      visitNeighbors({ grid, starts, self, center, ...query, together, otherAt }, visit),
    )
  }

  #pairQuery({ index: self, registers, alive, time }: QueryParticle, module: ModuleSnapshot, visit: Visit): PairQuery {
    const { count, layout, canDie, steps, measures } = this.#pool.plan
    const calls = [...steps, ...measures].flatMap((pass) => pass.calls.filter((call) => call.module === module))
    const center = registers.vec3('position').toVar()
    // The loop counts within the particle's own instance.
    const inPool = (index: Uint): Uint => (registers.instance ? index.add(registers.instance.first).toVar() : index)
    return {
      count,
      self: registers.instance ? self.sub(registers.instance.first).toVar() : self,
      layout: new Map(
        [...layout].filter(([name]) => calls.some(({ usage }) => usage.loopsAllPairs && usage.gathers.has(name))),
      ),
      load: (slot, index) => this.#pool.storage.load(slot, inPool(index)),
      meet: (index, places, load) => {
        const other = loadOtherParticle(this.#pool, inPool(index), { registers, time }, places, load)
        const call = (): void => {
          const offset = typed<'vec3'>(other('position')!).sub(center).toVar()
          visit(other, offset, offset.dot(offset))
        }
        if (canDie) If(alive.and(typed<'float'>(other('age')!).lessThan(typed<'float'>(other('lifetime')!))), call)
        else call()
      },
    }
  }
}
