import { presetFromLink, simulationsOf } from 'r3f-compute/core'
import type { PresetData, Simulation } from 'r3f-compute/core'
import type { Object3D } from 'three'
import type { Pane } from 'tweakpane'
import { button, targetOf, toolbar } from '../dom.js'
import { Editor } from '../editor/editor.js'
import { addElement } from '../fields/rows.js'
import { Gizmos, TOOLS } from '../gizmos/gizmos.js'
import type { Viewport } from '../gizmos/gizmos.js'
import { loadFile } from './sharing.js'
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
  readonly #viewport: Viewport
  readonly #folders = new Map<Simulation, SimulationFolder>()
  readonly #tools: HTMLButtonElement[]
  readonly #ending = new AbortController()
  /** A field with text that has not been entered yet, where Ctrl+Z is the browser's. */
  #typingIn: EventTarget | null = null
  /** The text of a preset that the page's address holds, until there is a simulation for it. */
  #linked: string | null = null
  #pending: ReturnType<typeof setTimeout> | undefined

  constructor(viewport: Viewport, options: () => ComputePanelProps) {
    const { expanded = true, gizmos = true } = options()
    const canvas = viewport.renderer.domElement
    this.#viewport = viewport
    this.#shell = new Shell(canvas, options)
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
      this.#linked = await presetFromLink(location.href)
      this.#refresh()
    })
    addEventListener('hashchange', openLink, { signal })
    openLink()
    this.#refresh()
  }

  readonly requestRefresh = (): void => {
    this.#pending ??= setTimeout(() => {
      this.#pending = undefined
      this.#refresh()
    }, REFRESH_MILLISECONDS)
  }

  /** Call after each frame. three has no event for a change of a transform. */
  noticeMotion(): void {
    for (const folder of this.#folders.values()) if (folder.hasMoved()) this.requestRefresh()
  }

  dispose(): void {
    this.#ending.abort()
    clearTimeout(this.#pending)
    for (const simulation of this.#folders.keys()) this.#close(simulation)
    this.#gizmos.dispose()
    this.#pane.dispose()
    this.#shell.dispose()
  }

  #refresh(force = false): void {
    if (this.#ending.signal.aborted) return
    const simulations = simulationsOf(this.#viewport.renderer).getState()
    for (const simulation of this.#folders.keys()) if (!simulations.includes(simulation)) this.#close(simulation)
    for (const simulation of simulations) if (!this.#folders.has(simulation)) this.#open(simulation)
    const folders = [...this.#folders.values()]
    this.#gizmos.show(this.#pane.expanded ? folders.map(({ editor }) => editor) : [])
    for (const folder of folders) folder.refresh(force, this.#pane.expanded, this.#gizmos.selected)
    this.#tools.forEach((tool, i) => (tool.ariaPressed = String((TOOLS[i] ?? null) === this.#gizmos.tool)))
    this.#followLink()
  }

  #open(simulation: Simulation): void {
    let reported = ''
    const editor = new Editor(simulation, {
      library: this.#shell.options,
      failed: (error) => this.#shell.say(error),
      changed: (isFinished, cause) => {
        if (!this.#folders.has(simulation)) return
        lastEdited = editor
        this.#refresh(isFinished)
        const { onChange } = this.#shell.options()
        if (
          !isFinished ||
          !onChange ||
          simulation.type === 'Kernels' ||
          !(editor.history.canUndo || editor.history.canRedo)
        )
          return
        const preset = editor.export()
        if (reported !== (reported = JSON.stringify(preset)))
          this.#shell.attempt(() => onChange(preset, simulation, cause))()
      },
    })
    const select = (module: Object3D): void => this.#gizmos.select(module)
    this.#folders.set(simulation, new SimulationFolder(this.#pane, editor, this.#shell, select, this.requestRefresh))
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

  /** The one with the preset's name, or else the first of its kind. */
  #editorFor(preset: string): Editor | undefined {
    const editors = [...this.#folders.values()].map(({ editor }) => editor)
    try {
      const { type, props } = JSON.parse(preset) as PresetData
      const fitting = editors.filter(({ simulation }) => simulation.type === type)
      return (
        fitting.find(({ simulation }) => simulation.object.name === (props?.name ?? '')) ?? fitting[0] ?? editors[0]
      )
    } catch {
      // Loading it will say what is wrong.
      return editors[0]
    }
  }

  #followLink(): void {
    const preset = this.#linked
    const editor = preset === null ? undefined : this.#editorFor(preset)
    if (!editor || editor.simulation.store.getState().status !== 'ready') return
    this.#linked = null
    void editor.load(preset!).then((worked) => worked && this.#shell.say('Opened the linked preset.'))
  }

  #takeDrops(target: HTMLElement): void {
    const { signal } = this.#ending
    target.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      { signal },
    )
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0]
      if (!file) return
      event.preventDefault()
      const pick = (preset: string) => this.#editorAt(event.target) ?? this.#editorFor(preset)
      this.#shell.attempt(() => loadFile(file, pick, this.#shell))()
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
