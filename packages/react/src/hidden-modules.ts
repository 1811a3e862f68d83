import { suspendModule } from '../../core/src/internal.js'

/**
 * The modules of one simulation that an `<Activity>` hides. They are switched off only while the simulation itself
 * shows: a hidden one may still be prewarming, and needs them all.
 */
export class HiddenModules {
  readonly #modules = new Set<object>()
  #isShown = false

  add(module: object): void {
    this.#modules.add(module)
    suspendModule(module, this.#isShown)
  }

  delete(module: object): void {
    this.#modules.delete(module)
    suspendModule(module, false)
  }

  followSimulation(isShown: boolean): void {
    this.#isShown = isShown
    for (const module of this.#modules) suspendModule(module, isShown)
  }
}
