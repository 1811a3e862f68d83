import { uniform } from 'three/tsl'
import type { Backend } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import type { ModuleInstance } from '../module/instance.js'
import { snapshotModules } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { Runtime } from '../runtime/runtime.js'
import type { Owner } from '../runtime/runtime.js'
import { CLOCKED } from '../runtime/settings.js'
import type { ClockedSettings } from '../runtime/settings.js'
import { Simulation } from '../runtime/simulation.js'
import type { Vec3 } from '../tsl/vectors.js'
import { deliverError } from '../validation/callback-guard.js'
import { asError } from '../validation/errors.js'
import { adoptNode, buildKernel } from './build.js'
import type { Ground } from './build.js'
import { kernelOptions, KernelProgram, KernelWorld } from './world.js'
import type { IsDue, KernelEntry } from './world.js'

class KernelRuntime extends Runtime<ClockedSettings, KernelWorld> {
  readonly #moment = { dt: uniform(0), time: uniform(0) }
  readonly #entries = new Set<KernelEntry>()
  readonly #isDue: IsDue

  constructor(owner: Owner<ClockedSettings>, isDue: IsDue) {
    super(owner)
    this.#isDue = isDue
  }

  override dispose(): void {
    super.dispose()
    this.#keepOnly([])
  }

  /** @internal */
  protected shapeOf(): unknown {
    return null
  }

  /** @internal */
  protected async build(modules: readonly ModuleInstance[], backend: Backend): Promise<KernelProgram> {
    const ground = { backend, renderer: this.owner.renderer, guard: this.guard, ...this.#moment }
    const entries: KernelEntry[] = []
    // One by one, so that no trial of workgroup sizes is timed beside another.
    for (const module of snapshotModules(modules)) {
      const { instance } = module
      const known = [...this.#entries].find(
        (entry) => entry.instance === instance && entry.variantKey === instance.variantKey,
      )
      entries.push(known ?? (await this.#buildOne(ground, module)))
    }
    return new KernelProgram(backend, entries)
  }

  /** @internal */
  protected install(program: KernelProgram): void {
    this.world ??= new KernelWorld(program, this.#moment, this.#isDue)
    this.world.program = program
    this.#keepOnly(program.entries)
  }

  async #buildOne(ground: Ground, module: ModuleSnapshot): Promise<KernelEntry> {
    const { instance } = module
    const options = kernelOptions.get(instance)
    if (!options) throw new Error(`${instance.label} is no kernel.`)
    const { variantKey } = instance
    const building = 'node' in options ? adoptNode(ground, module, options) : buildKernel(ground, module, options)
    const result = await this.guard(building.catch(asError))
    if (result instanceof Error && instance.host && !this.owner.loss.isLost)
      deliverError(options.onError ?? this.owner.report, result)
    const { reads = {}, writes = {} } = 'node' in options ? {} : options
    const entry = { instance, variantKey, result, reads: Object.values(reads), writes: Object.values(writes) }
    this.#entries.add(entry)
    return entry
  }

  #keepOnly(kept: readonly KernelEntry[]): void {
    for (const entry of this.#entries) {
      if (kept.includes(entry)) continue
      if (!(entry.result instanceof Error)) entry.result.kernel.dispose()
      this.#entries.delete(entry)
    }
  }
}

/** All kernels of one renderer, as a simulation whose step runs those that are for every frame. */
export class KernelSimulation extends Simulation {
  readonly #isDue: IsDue = ({ values, isActive }) =>
    Boolean(values.everyFrame && isActive && !(values.pauseWhenHidden && this.isHidden))

  constructor(renderer: Renderer) {
    super(renderer, 'Kernels', CLOCKED)
    // Each kernel says for itself whether it pauses, and only the app knows whether one moves anything.
    this.set({ pauseWhenHidden: false, respectReducedMotion: false })
  }

  /** Without a kernel for every frame, it asks for no frames. */
  override advance(delta: number): void {
    if (this.tree.ordered.some(this.#isDue)) super.advance(delta)
  }

  /** Sets the time back to 0. The arrays are the app's, and stay as they are. */
  reset(): void {
    void this.change(this.started(), (world) => world.restart())
  }

  async dispatch(instance: ModuleInstance): Promise<void> {
    const { values } = instance
    await this.change(this.started(), (world) => {
      const entry = world.program.entries.find((each) => each.instance === instance)
      if (entry?.result instanceof Error) throw entry.result
      if (entry) instance.withValues(values, () => world.run([entry], this.settings.timeStep))
    })
  }

  /** The size that a kernel was compiled with. */
  workgroupSizeOf(instance: ModuleInstance): Vec3 | null {
    const { result } =
      (instance.host && this.started()?.world?.program.entries.find((each) => each.instance === instance)) ?? {}
    return !result || result instanceof Error ? null : result.workgroupSize
  }

  /** @internal */
  protected override started(): KernelRuntime | undefined {
    return super.started() as KernelRuntime | undefined
  }

  /** @internal */
  protected createRuntime(owner: Owner<ClockedSettings>): KernelRuntime {
    const runtime = new KernelRuntime(owner, this.#isDue)
    gpuContextOf(this.renderer).inTurn = (work) => runtime.inTurn(work)
    return runtime
  }
}

export function kernelSimulationOf(renderer: Renderer): KernelSimulation {
  return gpuContextOf(renderer).service(KernelSimulation)
}

/** The simulation that holds a renderer's kernels. Without React, call its `advance` in each frame. */
export const kernelsOf: (renderer: Renderer) => Simulation = kernelSimulationOf
