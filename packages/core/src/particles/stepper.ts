import type { Backend, Kernel } from '../gpu/backend.js'
import { countOf } from '../module/counts.js'
import { MAX_STEPS } from '../module/step-uniforms.js'
import { measureKernel, stepKernel } from './kernels/step.js'
import type { KernelScope } from './kernels/step.js'
import type { NeighborSearch } from './neighbors/neighbor-search.js'
import type { ParticlePlan, PlannedPass } from './plan.js'

/** What the clock knows of a dispatch. */
export interface Turn {
  readonly hasBirths: boolean
  /** Whether it ends a step, and not just a substep; and whether it ends the run. */
  readonly endsStep: boolean
  readonly isLast: boolean
}

type Ground = Pick<KernelScope, 'plan' | 'globals' | 'births' | 'storage'>

/** Turns the passes of a blueprint into each dispatch's list of kernels, with a sort wherever one is due. */
export class Stepper {
  /** How many steps one dispatch can take. */
  readonly mostSteps: number
  /** Whether the measures can change a step: by what they write, or by the order that their sort leaves. */
  readonly feedsBack: boolean
  /** Counts the changes of the particles. */
  version = 0
  readonly #backend: Backend
  readonly #plan: ParticlePlan
  readonly #neighbors: NeighborSearch | null
  readonly #kernels: ReadonlyMap<PlannedPass, Kernel>
  readonly #tree: Ground['globals']['tree']
  /** The values and transforms that the measures last ran with, or `null` if the particles have changed since. */
  #measuredWith: readonly unknown[] | null = null

  constructor(backend: Backend, ground: Ground, neighbors: NeighborSearch | null, workgroupSize: number | undefined) {
    const { steps, offspring, measures, sorting } = ground.plan
    const measured = measures.flatMap(({ writes }) => [...writes])
    this.#tree = ground.globals.tree
    this.feedsBack =
      (measures.length > 0 && sorting?.module?.variants.deterministic === true) ||
      steps.some(({ reads, gathers }) => measured.some((name) => reads.has(name) || gathers.has(name)))
    const loops =
      backend.loopsFreely && steps.length === 1 && steps[0]!.gathers.size === 0 && !this.feedsBack && !offspring
    const setting: KernelScope = {
      ...ground,
      loops,
      workgroupSize,
      loopsFor: (query) => neighbors?.loopsFor(query, workgroupSize),
    }

    this.mostSteps = loops ? MAX_STEPS : 1
    this.#backend = backend
    this.#plan = ground.plan
    this.#neighbors = neighbors
    this.#kernels = new Map([
      ...steps.map((pass) => [pass, backend.createKernel(stepKernel(setting, pass))] as const),
      ...(offspring && neighbors
        ? [[offspring, backend.createKernel(neighbors.offspringKernel(setting, offspring))] as const]
        : []),
      ...measures.map((pass) => [pass, backend.createKernel(measureKernel(setting, pass))] as const),
    ])
  }

  get kernels(): Kernel[] {
    return [...this.#kernels.values()]
  }

  /** `after` gives further kernels for the same submit. */
  step({ hasBirths, endsStep, isLast }: Turn, after: () => readonly Kernel[]): void {
    const { steps, offspring } = this.#plan
    const kernels: Kernel[] = []
    for (const pass of steps) {
      // The first pass of a loop queues all of it.
      const together = pass.loop ? steps.filter(({ loop }) => loop === pass.loop) : [pass]
      if (together[0] !== pass || (pass.phases.length === 0 && !hasBirths)) continue
      for (
        let left = pass.loop
          ? countOf(pass.loop.instance, 'iterations', Reflect.get(pass.loop.instance.definition, 'iterations'))
          : 1;
        left > 0;
        left--
      )
        kernels.push(...together.flatMap((each) => this.#queue(each, hasBirths)))
    }
    if (offspring) kernels.push(...(this.#neighbors?.idMap?.due() ?? []), ...this.#queue(offspring, true))
    this.#measuredWith = null
    this.version++
    if (isLast || (endsStep && this.feedsBack)) kernels.push(...this.#dueMeasures())
    this.#backend.run([...kernels, ...after()])
  }

  /** Brings what the modules measure up to date, if it is not. */
  measure(): void {
    this.#backend.run(this.#dueMeasures())
  }

  /** Call it when the particles have changed outside a step. */
  disturb(): void {
    this.version++
    this.#measuredWith = null
    this.#neighbors?.sorter?.disturb()
  }

  dispose(): void {
    for (const kernel of this.#kernels.values()) kernel.dispose()
  }

  #dueMeasures(): Kernel[] {
    const { modules, measures } = this.#plan
    if (measures.length === 0) return []
    const involved = modules.filter(
      ({ instance: { definition } }) => definition.measure !== undefined || definition.wraps !== undefined,
    )
    const values = involved.flatMap(({ instance }) => [
      instance.values,
      ...(instance.definition.placed ? this.#tree.poseOf(instance).current.elements : []),
    ])
    if (this.#measuredWith?.every((each, i) => each === values[i])) return []
    this.#measuredWith = values
    this.version++
    return measures.flatMap((pass) => this.#queue(pass, false))
  }

  #queue(pass: PlannedPass, hasBirths: boolean): Kernel[] {
    const sorting = this.#neighbors?.sorter?.around(pass, pass.givesBirth && hasBirths) ?? []
    return [...sorting, this.#kernels.get(pass)!]
  }
}
