import { dequal } from 'dequal'
import { libraryOf } from 'r3f-compute/core'
import type { Library, Simulation } from 'r3f-compute/core'
import { sourceOf } from '../../../core/src/internal.js'

async function haveSameFile(one: unknown, other: unknown): Promise<boolean> {
  const [a, b] = [sourceOf(one)?.file, sourceOf(other)?.file]
  if (!a || a.size !== b?.size) return false
  return dequal(await a.arrayBuffer(), await b.arrayBuffer())
}

/** The modules and assets that an editor can name: the app's, the designer's files, and all that the simulation has used. */
export class Catalog {
  readonly #simulation: Simulation
  readonly #own: () => Library
  #seen: Library = {}

  constructor(simulation: Simulation, own: () => Library) {
    this.#simulation = simulation
    this.#own = own
  }

  get library(): Library {
    const [seen, { modules, assets }] = [this.#seen, this.#own()]
    return { modules: { ...seen.modules, ...modules }, assets: { ...seen.assets, ...assets } }
  }

  /** Adds what the simulation uses now. That has first choice of names, as it would after a reload. */
  survey(): Library {
    const own = this.#own()
    const used = libraryOf(this.#simulation, own)
    const stillUsed = <Thing>(seen: Readonly<Record<string, Thing>> = {}, now: object = {}): Record<string, Thing> =>
      Object.fromEntries(Object.entries(seen).filter(([, thing]) => Object.values(now).includes(thing)))
    const { modules, assets } = libraryOf(this.#simulation, {
      modules: { ...stillUsed(this.#seen.modules, used.modules), ...own.modules },
      assets: { ...stillUsed(this.#seen.assets, used.assets), ...own.assets },
    })
    this.#seen = { modules: { ...this.#seen.modules, ...modules }, assets: { ...this.#seen.assets, ...assets } }
    return this.library
  }

  /** Resolves to its name. Another file of the same name is numbered, and the same file is kept once. */
  async add(wish: string, asset: unknown): Promise<string> {
    this.survey()
    for (let nth = 1; ; nth++) {
      const name = nth === 1 ? wish : wish.replace(/(\.\w+)?$/, ` ${nth}$&`)
      const { assets = {} } = this.library
      if (!Object.hasOwn(assets, name)) {
        this.#seen = { ...this.#seen, assets: { ...this.#seen.assets, [name]: asset } }
        return name
      }
      if (await haveSameFile(assets[name], asset)) return name
    }
  }
}
