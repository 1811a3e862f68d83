import { withArrays } from '../gpu/arrays.js'
import type { ArrayBackend, Backend, Kernel } from '../gpu/backend.js'
import type { KernelReport } from '../gpu/memory-traffic.js'
import type { BackendName } from '../gpu/renderer.js'
import { reportOf } from '../gpu/three-compat/node-builder.js'
import { getOrCreate } from '../validation/memo.js'
import type { SimulationHandle } from './handle.js'
import type { Simulation } from './simulation.js'

export interface PassProfile extends KernelReport {
  readonly name: string
  /** How often it ran since the last report. */
  readonly runs: number
  /** The GPU's mean time for a run, or `null` if there was none or the device cannot tell. */
  readonly milliseconds: number | null
  /** In bytes per second. */
  readonly bandwidth: number | null
}

export interface Profile {
  readonly backend: BackendName
  readonly backendReason: string
  /** What times the passes. */
  readonly timer: 'timestamp-query' | 'EXT_disjoint_timer_query_webgl2' | 'unavailable'
  /** Particles, cells or threads. */
  readonly alive: number
  readonly gpuBytes: number
  /** Those that ran, in order, and then the step's passes that did not. */
  readonly passes: readonly PassProfile[]
}

export interface Profiler {
  /** What has run since the last report. */
  report(this: void): Promise<Profile>
  dispose(this: void): void
}

interface Runs {
  count: number
  timed: number
  total: number
  last: Promise<unknown>
}

const TIMERS = { webgpu: 'timestamp-query', webgl: 'EXT_disjoint_timer_query_webgl2' } as const

/** Told of each run of a kernel. `milliseconds` is `null` where the GPU did not say. */
type Observer = (kernel: Kernel, milliseconds: Promise<number | null>) => void

const observersOf = /* @__PURE__ */ new WeakMap<Backend, Set<Observer>>()

function setObserver(backend: ArrayBackend, observer: Observer, isOn: boolean): void {
  const observers = getOrCreate(observersOf, backend, () => new Set())
  observers[isOn ? 'add' : 'delete'](observer)
  const observe: Backend['observe'] = (kernel, run) => {
    const timing = backend.time(run)
    for (const each of observers) each(kernel, timing)
  }
  backend.observe = observers.size > 0 ? observe : undefined
}

/** Times every pass of a simulation until it is disposed. That takes a submit for each, and changes no result. */
export function createProfiler(simulation: SimulationHandle): Profiler {
  const reports = new WeakMap<Kernel, KernelReport>()
  let seen = new Map<Kernel, Runs>()
  let backend: ArrayBackend | undefined
  let isDisposed = false

  const observe: Observer = (kernel, timing) => {
    const runs = getOrCreate(seen, kernel, () => ({ count: 0, timed: 0, total: 0, last: timing }))
    runs.count++
    const noted = timing.then(
      (time) => time !== null && Object.assign(runs, { timed: runs.timed + 1, total: runs.total + time }),
    )
    runs.last = Promise.all([runs.last, noted]).then(() => {})
  }
  const instanceNow = () => (simulation as Simulation).instance
  const programNow = () => instanceNow()?.program
  const detach = (): void => backend && setObserver(backend, observe, false)
  const attach = (): void => {
    detach()
    const running = isDisposed ? undefined : programNow()?.backend
    backend = running && withArrays(running)
    if (backend) setObserver(backend, observe, true)
  }
  attach()
  const unsubscribe = simulation.store.subscribe((now, before) => {
    if (now.passes === before.passes) return
    seen = new Map()
    attach()
  })

  async function profileOf([kernel, runs]: [Kernel, Runs | undefined]): Promise<PassProfile> {
    const report = getOrCreate(reports, kernel, () => reportOf(kernel.builders(), programNow()!.backend.stage))
    await runs?.last
    const milliseconds = runs?.timed ? runs.total / runs.timed : null
    const bandwidth = milliseconds ? (1000 * report.bytes) / milliseconds : null
    return { name: kernel.name, ...report, runs: runs?.count ?? 0, milliseconds, bandwidth }
  }

  return {
    async report() {
      if (simulation.store.getState().passes.length === 0) await instanceNow()?.builder.scheduler.settled()
      const kernels = new Map<Kernel, Runs | undefined>(seen)
      for (const kernel of programNow()?.kernels ?? []) if (!kernels.has(kernel)) kernels.set(kernel, undefined)
      const timer = backend?.hasTimer ? TIMERS[backend.name] : 'unavailable'
      // Counting the living is no part of the simulation's work.
      detach()
      const counting = programNow()?.countAlive() ?? 0
      attach()
      seen = new Map()
      const gpuBytes = programNow()?.bytes ?? 0
      const [alive, passes] = await Promise.all([counting, Promise.all([...kernels].map(profileOf))])
      const { backend: name, backendReason } = simulation.store.getState()
      return { backend: name, backendReason, timer, alive, gpuBytes, passes }
    },
    dispose() {
      isDisposed = true
      unsubscribe()
      attach()
    },
  }
}
