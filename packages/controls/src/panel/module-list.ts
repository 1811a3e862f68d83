import { modulesOf } from 'r3f-compute/core'
import type { ModuleDefinition } from 'r3f-compute/core'
import type { Object3D } from 'three'
import type { FolderApi } from 'tweakpane'
import { button, element, focusedIn, toolbar } from '../dom.js'
import type { Editor } from '../editor/editor.js'
import { addModule } from '../editor/structure.js'
import { addElement, addGroup } from '../fields/rows.js'
import { ModuleFolder } from './module-folder.js'

/** A module is listed under the first of these that it has a hook of. */
const GROUPS: readonly (readonly [label: string, hooks: readonly (keyof ModuleDefinition)[]])[] = [
  ['Sources', ['emission', 'paint']],
  ['Drawings', ['draw', 'view']],
  ['Models and forces', ['update', 'force', 'velocity']],
  ['Obstacles', ['walls', 'constrain']],
  ['Others', ['name']],
]

const groupOf = (definition: ModuleDefinition): string =>
  GROUPS.find(([, hooks]) => hooks.some((hook) => definition[hook] !== undefined))![0]

/** A folder for each module, in order, and a way to add one. */
export class ModuleList {
  readonly #editor: Editor
  readonly #group: FolderApi
  readonly #folders = new Map<Object3D, ModuleFolder>()
  readonly #menu = element('select', { className: 'rc-button', ariaLabel: 'Module to add' })
  readonly #onOpen: (module: Object3D) => void

  constructor(parent: FolderApi, editor: Editor, onOpen: (module: Object3D) => void) {
    this.#editor = editor
    this.#group = addGroup(parent)
    this.#group.element.classList.add('rc-modules')
    this.#onOpen = onOpen
    if (editor.simulation.type === 'Kernels') return
    this.#menu.onfocus = () => this.#offer()
    this.#offer()
    addElement(
      parent,
      toolbar(
        this.#menu,
        button('Add module', 'Add it at the end', () => this.#add()),
      ),
    )
  }

  /** Opens a module's folder, if it is one of these. */
  reveal(module: Object3D): void {
    const folder = this.#folders.get(module)?.folder
    if (!folder) return
    folder.expanded = true
    folder.element.scrollIntoView({ block: 'nearest', container: 'nearest' } as ScrollIntoViewOptions)
  }

  refresh(force: boolean, selected: Object3D | null): void {
    const { modules } = this.#editor.simulation.store.getState()
    const focused = focusedIn(this.#group.element)
    for (const [module, { folder }] of this.#folders) {
      if (modules.some((entry) => entry.module === module)) continue
      folder.dispose()
      this.#folders.delete(module)
    }
    modules.forEach((entry, index) => {
      const own =
        this.#folders.get(entry.module) ??
        new ModuleFolder(this.#group, this.#editor, entry, () => this.#onOpen(entry.module))
      this.#folders.set(entry.module, own)
      if (this.#group.children[index] !== own.folder) this.#group.add(own.folder, index)
      own.folder.element.classList.toggle('rc-selected', entry.module === selected)
      own.refresh(force)
    })
    const { ownerDocument } = this.#menu
    if (focused && ownerDocument.activeElement === ownerDocument.body)
      (focused.isConnected ? focused : this.#menu).focus()
  }

  #offer(): void {
    const modules = [...modulesOf(this.#editor.catalog.library, this.#editor.simulation.type)]
    if (modules.length === this.#menu.options.length) return
    const { value } = this.#menu
    const groups = GROUPS.flatMap(([label]) => {
      const options = modules
        .filter(([, definition]) => groupOf(definition) === label)
        .map(([name, { description = '' }]) => element('option', { value: name, title: description }, name))
      return options.length > 0 ? [element('optgroup', { label }, ...options)] : []
    })
    this.#menu.replaceChildren(...groups)
    if (value) this.#menu.value = value
  }

  #add(): void {
    const { simulation, catalog } = this.#editor
    const definition = modulesOf(catalog.library).get(this.#menu.value)!
    void this.#editor.perform(() => addModule(simulation, definition, simulation.object))
    const added = simulation.object.children.findLast((child) =>
      simulation.store.getState().modules.some(({ module }) => module === child),
    )
    this.refresh(false, null)
    if (added) this.reveal(added)
  }
}
