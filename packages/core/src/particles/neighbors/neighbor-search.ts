// The builder imports this file only when it is needed, so that a simple system ships none of the sort.
import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, KernelSpec, Storage } from '../../gpu/backend.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { typed } from '../../tsl/dynamic.js'
import type { AttributeReader } from '../attribute-reader.js'
import { offspringKernel } from '../emission/sub-emitters.js'
import { loadOtherParticle } from '../kernels/load-other.js'
import type { Implied } from '../kernels/load-other.js'
import type { KernelScope, QueryParticle } from '../kernels/step.js'
import type { NeighborLoops, Visit } from '../neighbor-loops.js'
import type { ParticlePlan, PlannedPass } from '../plan.js'
import type { GlobalUniforms } from '../shared.js'
import { tileLayout, visitDirectly, visitInTiles } from './all-pairs.js'
import type { PairQuery } from './all-pairs.js'
import { allPairsWarnings } from './cost.js'
import { CrowdingMonitor } from './crowding.js'
import { IdToIndexMap } from './id-to-index-map.js'
import { visitNeighbors } from './search.js'
import type { Search } from './search.js'
import { SpatialSorter } from './spatial-sorter.js'

export { checkAllPairs } from './cost.js'

/** Everything that lets the particles of one program find each other. */
export class NeighborSearch {
  /** Both are `null` when particles only meet in all pairs. */
  readonly sorter: SpatialSorter | null = null
  readonly idMap: IdToIndexMap | null = null
  /** `null` unless a loop's cost can grow with the square of a large count. */
  readonly crowding: CrowdingMonitor | null = null
  readonly #backend: Backend
  readonly #plan: ParticlePlan
  readonly #globals: GlobalUniforms
  readonly #storage: Storage

  constructor(backend: Backend, plan: ParticlePlan, globals: GlobalUniforms, storage: Storage) {
    this.#backend = backend
    this.#plan = plan
    this.#globals = globals
    this.#storage = storage
    if (!plan.sorting) return
    this.sorter = new SpatialSorter(backend, plan, globals, storage, plan.sorting)
    this.idMap = new IdToIndexMap(backend, storage, plan.layout.get('id')!, this.sorter)
    this.crowding = CrowdingMonitor.for(backend, plan, this.sorter)
  }

  get bytes(): number {
    return (this.sorter?.sequence.bytes ?? 0) + (this.idMap?.sequence.bytes ?? 0)
  }

  get warnings(): string[] {
    return allPairsWarnings(this.#plan, this.#backend.name)
  }

  loopsFor(query: QueryParticle, workgroupSize: number | undefined): NeighborLoops {
    const implied = { types: this.#plan.types, time: query.time, stream: this.#globals.stream }
    let free = this.#backend.workgroups?.maxMemory ?? 0
    return {
      near: (module, radius, reach, visit, sampleAbove) =>
        this.#near(query, implied, { radius: radius ?? this.sorter!.radiusOf(module, reach), sampleAbove }, visit),
      all: (module, visit) => {
        const crowd = this.#crowd(query, implied, module, visit)
        const bytes = 16 * (tileLayout(crowd.layout).slots * (workgroupSize ?? Infinity) + 1)
        if (!workgroupSize || bytes > free) return visitDirectly(crowd)
        free -= bytes
        visitInTiles(crowd, workgroupSize, `tile${free}`)
      },
    }
  }

  offspringKernel(setting: KernelScope, pass: PlannedPass): KernelSpec {
    return offspringKernel(setting, pass, (id) => this.idMap?.indexOf(id) ?? id)
  }

  dispose(): void {
    this.sorter?.sequence.dispose()
    this.idMap?.dispose()
    this.crowding?.dispose()
  }

  #near(
    { index: self, registers, alive }: QueryParticle,
    implied: Implied,
    query: Pick<Search, 'radius' | 'sampleAbove'>,
    visit: Visit,
  ): void {
    const { grid, starts } = this.sorter!
    const center = registers.vec3('position').toVar()
    // A third gains 4% more, for another copy of the callback.
    const together = this.#backend.loopsFreely ? 2 : 1
    const otherAt = (index: Node<'uint'>): AttributeReader =>
      loadOtherParticle(index, this.#plan.layout, (slot) => this.#storage.load(slot, index), implied)
    If(alive.and(grid.holds(center)), () =>
      visitNeighbors({ grid, starts: starts!, self, center, ...query, together, otherAt }, visit),
    )
  }

  #crowd(
    { index: self, registers, alive }: QueryParticle,
    implied: Implied,
    module: ModuleSnapshot,
    visit: Visit,
  ): PairQuery {
    const { count, layout, canDie, steps, measures } = this.#plan
    const calls = [...steps, ...measures].flatMap((pass) => pass.calls.filter((call) => call.module === module))
    const center = registers.vec3('position').toVar()
    return {
      count,
      self,
      layout: new Map(
        [...layout].filter(([name]) => calls.some(({ usage }) => usage.loopsAllPairs && usage.gathers.has(name))),
      ),
      load: (slot, index) => this.#storage.load(slot, index),
      meet(index, places, load) {
        const other = loadOtherParticle(index, places, load, implied)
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
