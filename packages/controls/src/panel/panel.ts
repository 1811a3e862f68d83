import { pieceFromLink, simulationsOf } from 'r3f-compute/core'
import type { Piece, Simulation } from 'r3f-compute/core'
import type { Object3D } from 'three'
import type { Pane } from 'tweakpane'
import { filesOf } from '../../../core/src/internal.js'
import { button, targetOf, toolbar } from '../dom.js'
import { type Cause, Editor } from '../editor/editor.js'
import { addElement } from '../fields/rows.js'
import { Gizmos, TOOLS } from '../gizmos/gizmos.js'
import type { Viewport } from '../gizmos/gizmos.js'
import { Opener } from './opener.js'
import { Shell } from './shell.js'
import type { ComputePanelProps } from './shell.js'
import { SimulationFolder } from './simulation-folder.js'
import { adoptStyle, UnstyledPane } from './style-sheets.js'
import { STYLE } from './style.js'

/** Values may change on every frame, so refreshes are throttled. */
const REFRESH_MILLISECONDS = 100

/** The one that Ctrl+Z is for, of all panels on the page. */
let lastEdited: Editor | null = null

export class Panel {
  readonly #shell: Shell
  readonly #pane: Pane
  readonly #gizmos: Gizmos
  readonly #opener: Opener
  readonly #viewport: Viewport
  readonly #folders = new Map<Simulation, SimulationFolder>()
  readonly #tools: HTMLButtonElement[]
  readonly #ending = new AbortController()
  /** A field with text that has not been entered yet, where Ctrl+Z is the browser's. */
  #typingIn: EventTarget | null = null
  /** What the page's address holds, until there is a simulation for it. */
  #linked: Piece | null = null
  #pending: ReturnType<typeof setTimeout> | undefined

  constructor(viewport: Viewport, options: () => ComputePanelProps) {
    const { expanded = true, gizmos = true } = options()
    const canvas = viewport.renderer.domElement
    this.#viewport = viewport
    this.#shell = new Shell(canvas, options)
    this.#opener = new Opener(viewport.renderer, this.#shell, () => this.#editors)
    const pane = new UnstyledPane({ container: this.#shell.body, title: 'r3f-compute', expanded })
    this.#pane = pane.on('fold', () => this.#refresh())
    this.#gizmos = new Gizmos(viewport, (module) => this.#folders.forEach(({ modules }) => modules.reveal(module)))
    this.#gizmos.tool = gizmos ? 'Move' : null
    this.#tools = [...TOOLS, null].map((tool) =>
      button(tool ?? 'No gizmos', tool ? `${tool} modules in the scene` : 'Hide them', () => {
        this.#gizmos.tool = tool
        this.#refresh()
      }),
    )
    addElement(this.#pane, toolbar(...this.#tools))

    const { signal } = this.#ending
    // Opening a folder shows controls that were not kept up to date.
    this.#shell.element.addEventListener('click', this.requestRefresh, true)
    signal.addEventListener('abort', adoptStyle(this.#shell.element, pane.css + STYLE))
    signal.addEventListener(
      'abort',
      simulationsOf(viewport.renderer).subscribe(() => queueMicrotask(() => this.#refresh())),
    )
    addEventListener('keydown', (event) => this.#onKey(event), { signal })
    for (const type of ['input', 'change', 'focusout'])
      this.#shell.element.addEventListener(
        type,
        ({ target }) => (this.#typingIn = type === 'input' ? target : null),
        true,
      )
    for (const target of [canvas, this.#shell.element]) this.#takeDrops(target)
    const openLink = this.#shell.attempt(async () => {
      this.#linked = await pieceFromLink(location.href)
      this.#refresh()
    })
    addEventListener('hashchange', openLink, { signal })
    openLink()
    this.#refresh()
  }

  get #editors(): Editor[] {
    return [...this.#folders.values()].map(({ editor }) => editor)
  }

  readonly requestRefresh = (): void => {
    this.#pending ??= setTimeout(() => {
      this.#pending = undefined
      this.#refresh()
    }, REFRESH_MILLISECONDS)
  }

  open(source: readonly File[] | Piece): void {
    this.#shell.attempt(() =>
      'preset' in source ? this.#opener.openPiece(source, 'Opened the piece.') : this.#opener.openFiles(source),
    )()
  }

  /** Call after each frame. Neither a change of a transform nor one of the time has an event. */
  noticeMotion(): void {
    for (const folder of this.#folders.values()) {
      folder.timeline?.follow()
      if (folder.hasMoved()) this.requestRefresh()
    }
  }

  dispose(): void {
    this.#ending.abort()
    clearTimeout(this.#pending)
    for (const simulation of this.#folders.keys()) this.#close(simulation)
    this.#opener.dispose()
    this.#gizmos.dispose()
    this.#pane.dispose()
    this.#shell.dispose()
  }

  #refresh(force = false): void {
    if (this.#ending.signal.aborted) return
    const simulations = simulationsOf(this.#viewport.renderer).getState()
    for (const simulation of this.#folders.keys()) if (!simulations.includes(simulation)) this.#close(simulation)
    for (const simulation of simulations) if (!this.#folders.has(simulation)) this.#open(simulation)
    this.#gizmos.show(this.#pane.expanded ? this.#editors : [])
    for (const folder of this.#folders.values()) folder.refresh(force, this.#pane.expanded, this.#gizmos.selected)
    this.#tools.forEach((tool, i) => (tool.ariaPressed = String((TOOLS[i] ?? null) === this.#gizmos.tool)))
    this.#followLink()
  }

  #open(simulation: Simulation): void {
    let reported = ''
    const wasInScene = simulation.object.parent !== null
    const report = (cause: Cause): void => {
      const { onChange } = this.#shell.options()
      const isEdited = reported !== '' || editor.history.canUndo || editor.history.canRedo
      const preset = onChange && isEdited ? editor.tryExport() : null
      if (!preset || preset instanceof Error || reported === (reported = JSON.stringify(preset))) return
      this.#shell.attempt(() => onChange!(preset, simulation, cause, filesOf(preset, editor.catalog.library)))()
    }
    const editor = new Editor(simulation, {
      library: this.#shell.options,
      failed: (error) => this.#shell.say(error),
      began: () => {
        lastEdited = editor
        this.#shell.clear()
      },
      changed: (isFinished, cause) => {
        // React takes a simulation's modules away before it ends the simulation. That is no edit.
        if (!this.#folders.has(simulation) || (wasInScene && !simulation.object.parent)) return
        this.#refresh(isFinished)
        if (isFinished) report(cause)
      },
    })
    const select = (module: Object3D): void => this.#gizmos.select(module)
    const open = (files: File[]): Promise<void> => this.#opener.openFiles(files, editor)
    this.#folders.set(
      simulation,
      new SimulationFolder(this.#pane, editor, this.#shell, select, this.requestRefresh, open),
    )
  }

  #close(simulation: Simulation): void {
    if (lastEdited?.simulation === simulation) lastEdited = null
    this.#folders.get(simulation)!.dispose()
    this.#folders.delete(simulation)
  }

  /** The one that an element of the panel belongs to. */
  #editorAt(target: EventTarget | null): Editor | undefined {
    return [...this.#folders.values()].find(({ folder }) => folder.element.contains(target as Node))?.editor
  }

  #followLink(): void {
    const piece = this.#linked
    if (!piece) return
    const editor = this.#opener.editorFor(piece.preset) ?? this.#editors[0]
    if (!this.#shell.options().onOpen && editor?.simulation.store.getState().status !== 'ready') return
    this.#linked = null
    this.#shell.attempt(() => this.#opener.openPiece(piece, 'Opened the linked preset.'))()
  }

  #takeDrops(target: HTMLElement): void {
    const { signal } = this.#ending
    target.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      { signal },
    )
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])]
      if (files.length === 0) return
      event.preventDefault()
      this.#shell.attempt(() => this.#opener.openFiles(files, this.#editorAt(event.target)))()
    }
    target.addEventListener('drop', drop, { signal })
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
    const target = targetOf(event) as HTMLElement
    const isOurs =
      this.#shell.element.contains(target) || target === document.body || target === this.#viewport.renderer.domElement
    const editor = this.#editorAt(target) ?? lastEdited
    if (
      !isOurs ||
      target === this.#typingIn ||
      event.defaultPrevented ||
      !editor ||
      !this.#folders.has(editor.simulation)
    )
      return
    event.preventDefault()
    editor.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  }
}
