import type { Matrix4, Object3D } from 'three'
import type { FolderApi } from 'tweakpane'
import type { Editor } from '../editor/editor.js'
import type { Refresh } from '../fields/field.js'
import { ModuleList } from './module-list.js'
import { ProfilerFolder } from './profiler-folder.js'
import { addSharing } from './sharing.js'
import type { Shell } from './shell.js'
import { type Seekable, Timeline } from './timeline.js'
import { addSettings, addTransport } from './transport.js'

export class SimulationFolder {
  readonly folder: FolderApi
  readonly editor: Editor
  readonly modules: ModuleList
  /** Kernels have none. */
  readonly timeline: Timeline | null
  readonly #transport: readonly Refresh[]
  readonly #profiler: ProfilerFolder
  readonly #unsubscribe: () => void
  #matrices: Matrix4[] = []

  constructor(
    parent: FolderApi,
    editor: Editor,
    shell: Shell,
    onOpen: (module: Object3D) => void,
    onChange: () => void,
    openFiles: (files: File[]) => unknown,
  ) {
    this.#unsubscribe = editor.simulation.store.subscribe(onChange)
    this.editor = editor
    this.folder = parent.addFolder({ title: editor.simulation.type })
    this.folder.element.classList.add('rc-simulation')
    const buttons = addTransport(this.folder, editor, shell.attempt)
    this.timeline = 'seek' in editor.simulation ? new Timeline(this.folder, editor.simulation as Seekable, shell) : null
    this.#transport = [buttons, () => this.timeline?.follow(), ...addSettings(this.folder, editor)]
    if (editor.simulation.type !== 'Kernels') addSharing(this.folder, editor, shell, openFiles)
    this.modules = new ModuleList(this.folder, editor, onOpen)
    this.#profiler = new ProfilerFolder(this.folder, editor.simulation, shell)
  }

  refresh(force: boolean, isVisible: boolean, selected: Object3D | null): void {
    const { settings, status } = this.editor.simulation.store.getState()
    this.folder.title =
      (settings.name || this.editor.simulation.type.replace('Compute', '')) +
      (this.editor.isLoading ? ' · loading' : status === 'compiling' ? ' · compiling' : '')
    this.folder.element.firstElementChild!.ariaExpanded = String(this.folder.expanded)
    this.#profiler.refresh(isVisible && this.folder.expanded)
    if (!isVisible || !this.folder.expanded) return
    for (const refresh of this.#transport) refresh(force)
    this.modules.refresh(force, selected)
  }

  /** Whether a module's transform has changed since the last call. */
  hasMoved(): boolean {
    const { modules } = this.editor.simulation.store.getState()
    if (modules.every(({ module }, i) => this.#matrices[i]?.equals(module.matrix))) return false
    this.#matrices = modules.map(({ module }) => module.matrix.clone())
    return true
  }

  dispose(): void {
    this.#unsubscribe()
    this.#profiler.dispose()
    this.folder.dispose()
  }
}
