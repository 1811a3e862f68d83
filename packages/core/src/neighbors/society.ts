// The builder imports this file only when it is needed, so that a simple system ships none of the sort.
import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, KernelSpec, Storage } from '../backends/backend.js'
import type { Mounted } from '../module/mounted.js'
import type { Blueprint, PlannedPass } from '../particles/blueprint.js'
import { offspringKernel } from '../particles/kernels/offspring.js'
import type { Onlooker, Setting } from '../particles/kernels/step.js'
import type { Others, Visit } from '../particles/others.js'
import type { Shared } from '../particles/shared.js'
import type { View } from '../particles/view.js'
import { typed } from '../shading/dynamic.js'
import { meetDirectly, meetInTiles, tileLayout } from './all-pairs.js'
import type { Crowd } from './all-pairs.js'
import { allPairsWarnings } from './cost.js'
import { CrowdingMonitor } from './crowding.js'
import { Directory } from './directory.js'
import { visitNeighbors } from './search.js'
import type { Search } from './search.js'
import { Sorter } from './sorter.js'
import { strangerAt } from './stranger.js'
import type { Implied } from './stranger.js'

export { checkAllPairs } from './cost.js'

/** Everything that lets the particles of one program find each other. */
export class Society {
  /** Both are `null` when particles only meet in all pairs. */
  readonly sorter: Sorter | null = null
  readonly directory: Directory | null = null
  /** `null` unless a loop's cost can grow with the square of a large count. */
  readonly crowding: CrowdingMonitor | null = null
  readonly #backend: Backend
  readonly #blueprint: Blueprint
  readonly #shared: Shared
  readonly #storage: Storage

  constructor(backend: Backend, blueprint: Blueprint, shared: Shared, storage: Storage) {
    this.#backend = backend
    this.#blueprint = blueprint
    this.#shared = shared
    this.#storage = storage
    if (!blueprint.sorting) return
    this.sorter = new Sorter(backend, blueprint, shared, storage, blueprint.sorting)
    this.directory = new Directory(backend, storage, blueprint.layout.get('id')!, this.sorter)
    this.crowding = CrowdingMonitor.for(backend, blueprint, this.sorter)
  }

  get bytes(): number {
    return (this.sorter?.sequence.bytes ?? 0) + (this.directory?.sequence.bytes ?? 0)
  }

  get warnings(): string[] {
    return allPairsWarnings(this.#blueprint, this.#backend.name)
  }

  othersOf(onlooker: Onlooker, workgroupSize: number | undefined): Others {
    const implied = { types: this.#blueprint.types, time: onlooker.time, stream: this.#shared.stream }
    let free = this.#backend.workgroups?.maxMemory ?? 0
    return {
      near: (module, radius, reach, visit, sampleAbove) =>
        this.#near(onlooker, implied, { radius: radius ?? this.sorter!.radiusOf(module, reach), sampleAbove }, visit),
      all: (module, visit) => {
        const crowd = this.#crowd(onlooker, implied, module, visit)
        const bytes = 16 * (tileLayout(crowd.layout).slots * (workgroupSize ?? Infinity) + 1)
        if (!workgroupSize || bytes > free) return meetDirectly(crowd)
        free -= bytes
        meetInTiles(crowd, workgroupSize, `tile${free}`)
      },
    }
  }

  offspringKernel(setting: Setting, pass: PlannedPass): KernelSpec {
    return offspringKernel(setting, pass, (id) => this.directory?.indexOf(id) ?? id)
  }

  dispose(): void {
    this.sorter?.sequence.dispose()
    this.directory?.dispose()
    this.crowding?.dispose()
  }

  #near(
    { index: self, registers, alive }: Onlooker,
    implied: Implied,
    query: Pick<Search, 'radius' | 'sampleAbove'>,
    visit: Visit,
  ): void {
    const { grid, starts } = this.sorter!
    const center = registers.vec3('position').toVar()
    // A third gains 4% more, for another copy of the callback.
    const together = this.#backend.loopsFreely ? 2 : 1
    const otherAt = (index: Node<'uint'>): View =>
      strangerAt(index, this.#blueprint.layout, (slot) => this.#storage.load(slot, index), implied)
    If(alive.and(grid.holds(center)), () =>
      visitNeighbors({ grid, starts: starts!, self, center, ...query, together, otherAt }, visit),
    )
  }

  #crowd({ index: self, registers, alive }: Onlooker, implied: Implied, module: Mounted, visit: Visit): Crowd {
    const { count, layout, mortal, steps, measures } = this.#blueprint
    const calls = [...steps, ...measures].flatMap((pass) => pass.calls.filter((call) => call.module === module))
    const center = registers.vec3('position').toVar()
    return {
      count,
      self,
      layout: new Map([...layout].filter(([name]) => calls.some(({ usage }) => usage.seesAll && usage.sees.has(name)))),
      load: (slot, index) => this.#storage.load(slot, index),
      meet(index, places, load) {
        const other = strangerAt(index, places, load, implied)
        const call = (): void => {
          const offset = typed<'vec3'>(other('position')!).sub(center).toVar()
          visit(other, offset, offset.dot(offset))
        }
        if (mortal) If(alive.and(typed<'float'>(other('age')!).lessThan(typed<'float'>(other('lifetime')!))), call)
        else call()
      },
    }
  }
}
