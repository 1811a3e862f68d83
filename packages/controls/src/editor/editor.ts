import { dequal } from 'dequal'
import { exportPreset, libraryOf, loadPreset } from 'r3f-compute/core'
import type { Library, Simulation, PresetData, Reversible } from 'r3f-compute/core'
import { readAsset } from '../assets/read-asset.js'
import type { FieldScope } from '../fields/field.js'
import { History } from './history.js'

/** One value of a module or a simulation. */
export interface Slot {
  read(): unknown
  write(value: unknown): void
}

export interface Listener {
  library(): Library
  /** An edit was refused, and has been taken back. */
  failed(error: Error): void
  changed(isFinished: boolean, cause: 'edit' | 'load'): void
}

/** Makes the edits of one simulation, in order. One that fails, even in the compile that follows it, changes nothing. */
export class Editor {
  readonly simulation: Simulation
  readonly history = new History()
  readonly scope: FieldScope
  readonly #listener: Listener
  #seen: Library = {}
  #queue: Promise<unknown> = Promise.resolve()

  constructor(simulation: Simulation, listener: Listener) {
    this.simulation = simulation
    this.#listener = listener
    this.scope = {
      type: simulation.type,
      modules: () => simulation.store.getState().modules,
      assets: () => this.library.assets ?? {},
      addFile: async (file) => this.#addAsset(file.name, await readAsset(file)),
      failed: (error) => listener.failed(error),
    }
  }

  #addAsset(wish: string, asset: unknown): string {
    const { assets = {} } = this.survey()
    let name = wish
    for (let nth = 2; Object.hasOwn(assets, name); nth++) name = wish.replace(/(\.\w+)?$/, ` ${nth}$&`)
    this.#seen = { ...this.#seen, assets: { ...this.#seen.assets, [name]: asset } }
    return name
  }

  /** The app's modules and assets, and all others that the simulation has used. */
  get library(): Library {
    const [seen, { modules, assets }] = [this.#seen, this.#listener.library()]
    return { modules: { ...seen.modules, ...modules }, assets: { ...seen.assets, ...assets } }
  }

  /** Adds what the simulation uses now to the library. It has first choice of names, as it would after a reload. */
  survey(): Library {
    const own = this.#listener.library()
    const used = libraryOf(this.simulation, own)
    const stillUsed = <Thing>(seen: Readonly<Record<string, Thing>> = {}, now: object = {}): Record<string, Thing> =>
      Object.fromEntries(Object.entries(seen).filter(([, thing]) => Object.values(now).includes(thing)))
    const { modules, assets } = libraryOf(this.simulation, {
      modules: { ...stillUsed(this.#seen.modules, used.modules), ...own.modules },
      assets: { ...stillUsed(this.#seen.assets, used.assets), ...own.assets },
    })
    this.#seen = { modules: { ...this.#seen.modules, ...modules }, assets: { ...this.#seen.assets, ...assets } }
    return this.library
  }

  export(): PresetData {
    return exportPreset(this.simulation, this.survey())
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
    void this.#inTurn(async () => {
      await this.#try(change, slot, isFinal)
      if (isFinal) this.history.endGesture()
    }, isFinal)
  }

  /** `change` does something, and says how to undo it. Resolves to whether it worked. */
  perform(change: () => Reversible | null): Promise<boolean> {
    return this.#inTurn(() => this.#try(change, null))
  }

  load(preset: string): Promise<boolean> {
    return this.#inTurn(() => this.#try(() => loadPreset(this.simulation, preset, this.survey()), null), true, 'load')
  }

  travel(direction: 'undo' | 'redo' | 'reset'): void {
    void this.#inTurn(() =>
      this.simulation.attempt(() => this.history[direction]()).catch((error: Error) => this.#listener.failed(error)),
    )
  }

  async #try(change: () => Reversible | null, gesture: unknown, isFinal = true): Promise<boolean> {
    let made = null as Reversible | null
    try {
      const couldExport = isFinal && this.#canExport()
      await this.simulation.attempt(() => (made = change()))
      // What is past a preset's limits could not be kept.
      if (couldExport) this.export()
      if (made) this.history.record(made, gesture)
      return true
    } catch (error) {
      await this.simulation.attempt(() => made?.undo()).catch(() => {})
      this.#listener.failed(error as Error)
      return false
    }
  }

  #canExport(): boolean {
    try {
      return Boolean(this.export())
    } catch {
      return false
    }
  }

  #inTurn<Result>(work: () => Promise<Result>, isFinished = true, cause: 'edit' | 'load' = 'edit'): Promise<Result> {
    const done = this.#queue.then(work)
    this.#queue = done
      .then((worked) => this.#listener.changed(isFinished, worked ? cause : 'edit'))
      .catch((error: Error) => this.#listener.failed(error))
    return done
  }
}
