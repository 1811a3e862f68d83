import { uint } from 'three/tsl'
import type { Backend, DeviceArray } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { reduce } from '../../gpu/primitives/reduce.js'
import type { ParticlePlan } from '../plan.js'
import type { SpatialSorter } from './spatial-sorter.js'

/** With this many in one cell, an exact loop tests 16 million pairs for that cell alone. */
const CROWDED = 4096
const STEPS_BETWEEN_CHECKS = 120

/** Warns once when so many particles share a cell that exact neighbor loops turn quadratic. */
export class CrowdingMonitor {
  readonly #labels: string
  readonly #sequence: KernelList
  #fullest!: DeviceArray<'uint'>
  #checkedAt = -Infinity
  #isDone = false

  static for(backend: Backend, { count, sorting }: ParticlePlan, sorter: SpatialSorter): CrowdingMonitor | null {
    const exact = sorting!.searches.filter(({ usage }) => usage.isExact).map(({ module }) => module.instance.label)
    return exact.length > 0 && count > CROWDED ? new CrowdingMonitor(backend, sorter, [...new Set(exact)]) : null
  }

  private constructor(backend: Backend, { starts, grid }: SpatialSorter, labels: readonly string[]) {
    this.#labels = labels.join(', ')
    this.#sequence = new KernelList(backend, (sequence) => {
      this.#fullest = sequence.array('uint', 1)
      reduce(sequence, 'max', grid.buckets, (i) => starts!.load(i.add(uint(1))).sub(starts!.load(i)), this.#fullest)
    })
  }

  check(steps: number): void {
    if (this.#isDone || steps === 0 || Math.abs(steps - this.#checkedAt) < STEPS_BETWEEN_CHECKS) return
    this.#checkedAt = steps
    this.#sequence.run()
    // A read only fails with its GPU or its simulation, and then there is nothing to warn of.
    this.#fullest.read().then(
      ([fullest]) => this.#judge(fullest!),
      () => {},
    )
  }

  dispose(): void {
    this.#isDone = true
    this.#sequence.dispose()
  }

  #judge(fullest: number): void {
    if (this.#isDone || fullest <= CROWDED) return
    this.#isDone = true
    console.warn(
      `${this.#labels}: ${fullest} particles share one cell, and an exact loop over neighbors costs the square of that. ` +
        'Lower the radius, spread the particles, or give the loop sampleAbove.',
    )
  }
}
