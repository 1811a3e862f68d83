import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import { VisibilityObserver } from '../gpu/visibility-observer.js'
import type { ModuleInstance } from '../module/instance.js'
import { CLOCKED } from '../runtime/settings.js'
import type { ClockedSettings } from '../runtime/settings.js'
import type { InstanceHost } from '../runtime/simulation-instance.js'
import { Simulation } from '../runtime/simulation.js'
import type { Vec3 } from '../tsl/vectors.js'
import { KernelSimulationInstance } from './instance.js'
import type { KernelSource } from './instance.js'
import type { KernelOptions, NodeOptions } from './options.js'

/** All kernels of one renderer, as a simulation whose step runs those that are for every frame. */
export class KernelSimulation extends Simulation implements KernelSource {
  declare instance: KernelSimulationInstance | undefined
  /** What each kernel's module was made from. */
  readonly options = new WeakMap<ModuleInstance, KernelOptions | NodeOptions>()

  constructor(renderer: Renderer) {
    super(renderer, 'Kernels', CLOCKED)
    // Each kernel says for itself whether it pauses, and only the app knows whether one moves anything.
    this.set({ pauseWhenHidden: false, respectReducedMotion: false })
    this.context.inTurn = (work) => (this.instance ? this.instance.inTurn(work) : work())
  }

  isDue({ values, isActive }: ModuleInstance): boolean {
    return Boolean(
      values.everyFrame && isActive && !(values.pauseWhenHidden && this.context.service(VisibilityObserver).isHidden),
    )
  }

  /** Without a kernel for every frame, it asks for no frames. */
  override advance(delta: number): void {
    if (this.tree.ordered.some((each) => this.isDue(each))) super.advance(delta)
  }

  /** Sets the time back to 0. The arrays are the app's, and stay as they are. */
  reset(): void {
    const instance = this.started()
    void instance?.change(() => instance.restart([]))
  }

  async dispatch(instance: ModuleInstance): Promise<void> {
    await this.started()?.dispatch(instance)
  }

  /** The size that a kernel was compiled with. */
  workgroupSizeOf(instance: ModuleInstance): Vec3 | null {
    const built = instance.host && this.started()?.program?.built.find((each) => each.instance === instance)
    return built?.result.workgroupSize ?? null
  }

  protected createStart(host: InstanceHost<ClockedSettings>): KernelSimulationInstance {
    return new KernelSimulationInstance(host, this)
  }
}

/** The simulation that holds a renderer's kernels. Without React, call its `advance` in each frame. */
export const kernelsOf = (renderer: Renderer): Simulation => gpuContextOf(renderer).service(KernelSimulation)
