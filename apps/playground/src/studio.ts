import { loadPieceAssets, pieceFromLink, resolvePreset } from 'r3f-compute/core'
import type { Piece, PieceView, PresetData, Simulation, SimulationHandle } from 'r3f-compute/core'
import { createStore } from 'zustand/vanilla'
import { ASSETS, GALLERY } from './gallery.js'
import { type Entry, newId, titleOf, withTitle } from './shelf/entry.js'
import { lastOpenId, setLastOpenId } from './shelf/local-storage.js'
import { Shelf, type Work } from './shelf/shelf.js'
import { Thumbnailer } from './shelf/thumbnailer.js'
import type { Painter } from './stage/painter.js'

/** A piece as it was opened. The panel makes all edits, so this does not follow them. */
export interface Opened {
  readonly key: string
  readonly preset: string
  readonly assets: Readonly<Record<string, unknown>>
}

export interface StudioState {
  /** `null` while the first is read, and for one whose files cannot be. */
  readonly opened: Opened | null
  /** The open piece as it is now. */
  readonly current: Entry | null
  readonly isOpening: boolean
  readonly problem: Error | null
  /** The last that was deleted, until that is undone or dismissed. */
  readonly deleted: Work | null
  readonly painter: Painter | null
}

const workOf = (preset: string, files: Piece['files'] = {}, view: PieceView = {}): Work => ({
  entry: { id: newId(), preset, view },
  files,
  known: null,
})

/** The open piece, and all that can be done with pieces. */
export class Studio {
  readonly shelf = new Shelf()
  readonly store = createStore<StudioState>(() => ({
    opened: null,
    current: null,
    isOpening: true,
    problem: null,
    deleted: null,
    painter: null,
  }))
  readonly #thumbnailer = new Thumbnailer(() => this.#takeThumbnail())
  #simulation: SimulationHandle | null = null
  #work: Work | null = null
  /** Counts requests to open, of which only the last may finish. */
  #request = 0

  readonly report = (problem: Error | null): void => this.store.setState({ problem })
  readonly setPainter = (painter: Painter | null): void => this.store.setState({ painter })
  readonly attach = (simulation: SimulationHandle | null): void => void (this.#simulation = simulation)

  /** `null` while a piece loads, or waits for an answer about its cost. */
  get simulation(): SimulationHandle | null {
    return this.#simulation
  }

  /** Opens the link in the address, or else what was open last, or else the gallery's first. */
  async begin(): Promise<void> {
    const linked = this.#takeLink().catch((error: Error) => error)
    await this.shelf.refresh()
    const piece = await linked
    if (piece && !(piece instanceof Error)) return this.#openLinked(piece)
    const last = this.shelf.store.getState().entries.find(({ id }) => id === lastOpenId())
    await (last ? this.open(last.id) : this.start(GALLERY[0]!.preset))
    if (piece) this.report(piece)
  }

  async followLink(): Promise<void> {
    const piece = await this.#takeLink()
    if (piece) await this.#openLinked(piece)
  }

  /** It goes on the shelf with its first edit. */
  start(preset: string): Promise<void> {
    return this.#show(async () => workOf(preset))
  }

  async open(id: string): Promise<void> {
    const shown = this.#work?.entry
    const isCurrent = this.shelf.store
      .getState()
      .entries.some((each) => each.id === id && each.preset === shown?.preset)
    if (id !== shown?.id || !isCurrent) await this.#show(() => this.#take(id))
  }

  async add({ preset, files, view }: Piece): Promise<void> {
    const work = workOf(JSON.stringify(preset), files, view)
    await Promise.all([this.#show(async () => work), this.#keep(work)])
  }

  edit(simulation: SimulationHandle, preset: PresetData, files: Piece['files']): void {
    if (simulation !== this.#simulation || !this.#work) return
    this.#work.files = files
    void this.#change(this.#work, { preset: JSON.stringify(preset) })
  }

  /** `undefined` is the default. Looking around alone does not put a gallery's piece on the shelf. */
  setView(changes: PieceView): void {
    const work = this.#work
    if (!work) return
    const parts = Object.entries({ ...work.entry.view, ...changes }).filter(([, part]) => part !== undefined)
    const view = Object.fromEntries(parts)
    if (JSON.stringify(view) === JSON.stringify(work.entry.view)) return
    void this.#change(work, { view }, this.#isOnShelf() || !('camera' in changes))
  }

  async rename(id: string, name: string): Promise<void> {
    const work = await this.#inHand(id)
    await this.#change(work, { preset: withTitle(work.entry.preset, name) })
    if (work !== this.#work) return
    if (this.#simulation) (this.#simulation as Simulation).set({ name })
    else await this.#show(async () => work)
  }

  async duplicate(id: string): Promise<void> {
    const { entry, files } = await this.#inHand(id)
    const preset = withTitle(entry.preset, `${titleOf(entry.preset)} copy`)
    await this.shelf.keep({ entry: { ...entry, id: newId(), preset }, files, known: null })
  }

  /** The open piece stays on the stage, and another edit puts it back on the shelf. */
  async remove(id: string): Promise<void> {
    const work = await this.#inHand(id)
    await this.shelf.remove(work)
    this.store.setState({ deleted: work })
  }

  async undoRemove(): Promise<void> {
    const { deleted } = this.store.getState()
    this.store.setState({ deleted: null })
    if (deleted) await this.#keep(deleted)
  }

  #takeThumbnail(): boolean {
    const [work, { painter }, state] = [this.#work, this.store.getState(), this.#simulation?.store.getState()]
    const isShowing = state?.status === 'ready' && !state.modules.some(({ isLoading }) => isLoading) && !document.hidden
    if (!work || !painter || painter.isRecording || !isShowing || !this.#isOnShelf()) return false
    painter
      .thumbnail()
      .then(async (jpeg) => this.shelf.picture(work, await jpeg.arrayBuffer()))
      .catch(this.report)
    return true
  }

  #isOnShelf(): boolean {
    return this.shelf.store.getState().entries.some(({ id }) => id === this.#work?.entry.id)
  }

  /** Taking it out of the address lets a reload open the piece with its edits. */
  async #takeLink(): Promise<Piece | null> {
    const link = location.href
    history.replaceState(null, '', link.split('#')[0])
    const piece = await pieceFromLink(link)
    if (piece) resolvePreset(piece.preset, { assets: ASSETS })
    return piece
  }

  /** The same link twice is one piece. */
  #openLinked(piece: Piece): Promise<void> {
    const text = JSON.stringify([JSON.stringify(piece.preset), piece.view])
    const same = this.shelf.store.getState().entries.find(({ preset, view }) => JSON.stringify([preset, view]) === text)
    return same ? this.open(same.id) : this.add(piece)
  }

  async #take(id: string): Promise<Work> {
    const work = await this.shelf.take(id)
    if (!work) throw new Error('That piece has been deleted in another tab.')
    return work
  }

  async #inHand(id: string): Promise<Work> {
    return id === this.#work?.entry.id ? this.#work : this.#take(id)
  }

  async #show(find: () => Promise<Work>): Promise<void> {
    const request = ++this.#request
    this.store.setState({ isOpening: true, problem: null })
    try {
      const work = await find()
      const assets = { ...ASSETS, ...(await loadPieceAssets(work)) }
      if (request !== this.#request) return
      this.#thumbnailer.flush()
      this.#thumbnailer.request()
      this.#work = work
      this.#simulation = null
      if (work.known) setLastOpenId(work.entry.id)
      this.store.setState({ opened: { key: newId(), preset: work.entry.preset, assets }, current: work.entry })
    } catch (error) {
      this.report(error as Error)
    } finally {
      if (request === this.#request) this.store.setState({ isOpening: false })
    }
  }

  async #change(work: Work, changes: Partial<Entry>, isKept = true): Promise<void> {
    work.entry = { ...work.entry, ...changes }
    if (work === this.#work) {
      this.store.setState({ current: work.entry })
      this.#thumbnailer.request()
    }
    if (isKept) await this.#keep(work)
  }

  async #keep(work: Work): Promise<void> {
    await this.shelf.keep(work)
    if (work !== this.#work) return
    if (work.known) setLastOpenId(work.entry.id)
    this.store.setState({ current: work.entry })
  }
}
