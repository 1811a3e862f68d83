import { dequal } from 'dequal'
import { exportPreset, loadPreset } from 'r3f-compute/core'
import type { Library, PresetData, Reversible, Simulation } from 'r3f-compute/core'
import { readAsset } from '../assets/read-asset.js'
import type { FieldScope } from '../fields/field.js'
import { Catalog } from './catalog.js'
import { History } from './history.js'
import { rangeOf } from './range-of.js'

/** One value of a module or a simulation. */
export interface Slot {
  read(): unknown
  write(value: unknown): void
}

export type Cause = 'edit' | 'load'

export interface Listener {
  library(): Library
  /** An edit was refused, and has been taken back. */
  failed(error: Error): void
  /** An edit is about to be made. */
  began(): void
  changed(isFinished: boolean, cause: Cause): void
}

interface Edit {
  readonly gesture?: unknown
  readonly isFinal?: boolean
  readonly cause?: Cause
}

/** An edit whose loads and compile are still going on. */
interface Pending {
  readonly change: Reversible
  /** 0 for a live value, 1 for one that needs a compile, and 2 for one that loads. */
  readonly risk: number
  error?: Error
}

/** An edit is reported after this long, even if its load has not ended. Most that are refused are refused sooner. */
const PATIENCE_MILLISECONDS = 250

/**
 * Makes the edits of one simulation. Each takes effect at once, whatever an earlier one is waiting for. One that fails,
 * even in the load or the compile that follows it, is taken back, and the others stay.
 */
export class Editor {
  readonly simulation: Simulation
  readonly history = new History()
  readonly catalog: Catalog
  readonly scope: FieldScope
  readonly #listener: Listener
  readonly #pending = new Set<Pending>()

  constructor(simulation: Simulation, listener: Listener) {
    this.simulation = simulation
    this.#listener = listener
    this.catalog = new Catalog(simulation, () => listener.library())
    this.scope = {
      type: simulation.type,
      modules: () => simulation.store.getState().modules,
      assets: () => this.catalog.library.assets ?? {},
      addFile: async (file) => this.catalog.add(file.name, await readAsset(file)),
      failed: (error) => listener.failed(error),
      rangeOf: (name) => rangeOf(simulation, name),
    }
  }

  get isLoading(): boolean {
    return this.simulation.store.getState().modules.some(({ isLoading }) => isLoading)
  }

  export(): PresetData {
    return exportPreset(this.simulation, this.catalog.survey())
  }

  /** The preset, or what keeps the simulation from being one. */
  tryExport(): PresetData | Error {
    try {
      return this.export()
    } catch (error) {
      return error as Error
    }
  }

  /** The calls of one drag are undone together. Its last is `isFinal`. */
  set(slot: Slot, value: unknown, isFinal = true): void {
    const change = (): Reversible | null => {
      const before = slot.read()
      if (typeof value === 'object' && value !== null && 'uuid' in value ? value === before : dequal(before, value))
        return null
      slot.write(value)
      return { undo: () => slot.write(before), redo: () => slot.write(value) }
    }
    void this.perform(change, { gesture: slot, isFinal })
    if (isFinal) this.history.endGesture()
  }

  /** `assets` win over those that the catalog has under their names. */
  async load(preset: PresetData, assets: Library['assets'] = {}, cause: Cause = 'load'): Promise<boolean> {
    const own: [string, unknown][] = []
    for (const [name, asset] of Object.entries(assets)) {
      const kept = await this.catalog.add(name, asset)
      own.push([name, this.catalog.library.assets![kept]])
    }
    const library = this.catalog.survey()
    const all = { ...library, assets: { ...library.assets, ...Object.fromEntries(own) } }
    return this.perform(() => loadPreset(this.simulation, preset, all), { cause })
  }

  travel(direction: 'undo' | 'redo' | 'reset'): void {
    this.#listener.began()
    const done = this.simulation.attempt(() => this.history[direction]())
    this.#report(
      done.catch((error: Error) => this.#listener.failed(error)),
      true,
      () => 'edit',
    )
  }

  /** `change` is called at once, and says how to undo what it did. Resolves to whether it worked. */
  perform(change: () => Reversible | null, { gesture, isFinal = true, cause = 'edit' }: Edit = {}): Promise<boolean> {
    this.#listener.began()
    const before = this.simulation.store.getState()
    const couldExport = isFinal && !(this.tryExport() instanceof Error)
    let made = null as Reversible | null
    const attempt = this.simulation.attempt(() => (made = change()))
    let hasFailed = false
    const fail = (error: Error): false => {
      hasFailed = true
      this.#listener.failed(error)
      return false
    }
    let done: Promise<boolean>
    if (made) {
      this.history.record(made, gesture, cause === 'load')
      const pending = { change: made, risk: this.#riskSince(before) }
      done = this.#follow(pending, attempt, couldExport).then(() => true, fail)
    } else done = attempt.then(() => true, fail)
    this.#report(done, isFinal, () => (hasFailed ? 'edit' : cause))
    return done
  }

  /** Rejects once the edit has been taken back. */
  async #follow(edit: Pending, attempt: Promise<void>, couldExport: boolean): Promise<void> {
    // What is past a preset's limits could not be kept.
    const exported = couldExport ? this.tryExport() : null
    const excess = exported instanceof Error ? exported : undefined
    this.#pending.add(edit)
    const settled = attempt.catch((error: Error) => void (edit.error = error))
    // The compile has the better message, but a download could keep it waiting for ever.
    if (!excess || !this.isLoading) await settled
    // Every edit that waited for one build hears of its error, in the same task.
    if (edit.error) await new Promise((resolve) => setTimeout(resolve))
    const isCulprit = edit.error !== undefined && this.#culpritOf(edit.error) === edit
    setTimeout(() => this.#pending.delete(edit))
    if (!isCulprit && !excess) return
    if (this.history.forget(edit.change)) await this.#takeBack(edit)
    throw isCulprit ? edit.error : excess
  }

  /** If the build still fails without an edit, another that waited with it is at fault too. */
  async #takeBack(edit: Pending): Promise<void> {
    const others = [...this.#pending].filter((each) => each !== edit && each.error && each.risk > 0)
    const attempt = ({ change }: Pending): Promise<boolean> =>
      this.simulation
        .attempt(() => change.undo())
        .then(
          () => true,
          () => false,
        )
    const first = attempt(edit)
    const rest = async (): Promise<void> => {
      let isSound = await first
      for (const other of others.toReversed())
        if (!isSound && this.history.forget(other.change)) isSound = await attempt(other)
    }
    if (this.isLoading) void rest()
    else await rest()
  }

  #culpritOf(error: Error): Pending | undefined {
    const suspects = [...this.#pending].filter((each) => each.error === error)
    const isOfBuild = this.simulation.store.getState().error === error
    const rank = ({ risk }: Pending): number => (isOfBuild && risk === 2 ? 0.5 : risk)
    return suspects.toSorted((a, b) => rank(a) - rank(b)).at(-1)
  }

  #riskSince(before: ReturnType<Simulation['store']['getState']>): number {
    const { modules, settings } = this.simulation.store.getState()
    const olds = modules.map(({ module }) => before.modules.find((old) => old.module === module))
    const startsLoad = modules.some(
      ({ isLoading, values, schema }, i) =>
        isLoading && Object.keys(schema).some((key) => schema[key]!.load && values[key] !== olds[i]?.values[key]),
    )
    const isLive =
      settings === before.settings &&
      modules.length === before.modules.length &&
      modules.every(({ variants, name }, i) => variants === before.modules[i]!.variants && name === olds[i]?.name)
    return startsLoad ? 2 : isLive ? 0 : 1
  }

  /** Tells the listener when an edit has settled, and sooner too if that takes long. */
  #report(done: Promise<unknown>, isFinished: boolean, cause: () => Cause): void {
    const tell = (): void => {
      clearTimeout(timer)
      try {
        this.#listener.changed(isFinished, cause())
      } catch (error) {
        this.#listener.failed(error as Error)
      }
    }
    const timer = setTimeout(tell, PATIENCE_MILLISECONDS)
    void done.then(tell)
  }
}
