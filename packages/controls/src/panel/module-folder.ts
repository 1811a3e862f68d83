import type { KernelHandle, ModuleEntry } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'
import { button, element, setAvailable, toolbar } from '../dom.js'
import type { Editor } from '../editor/editor.js'
import { fieldOf } from '../editor/slot-field.js'
import { addModule, moveModule, nameSlotOf, neighborOf, PLACEMENT, removeModule, slotOf } from '../editor/structure.js'
import { addField } from '../fields/field-view.js'
import type { Refresh, Spec } from '../fields/field.js'
import { FORMS } from '../fields/forms.js'
import { addElement, addText, addVector } from '../fields/rows.js'

const PLACES: Record<(typeof PLACEMENT)[number], Spec> = {
  position: { kind: 'vec3', max: 10 },
  rotation: { kind: 'vec3', max: 10, unit: 'rad' },
  scale: { kind: 'vec3', max: 10 },
}

/** One module. Its rows are only built once it has been opened. */
export class ModuleFolder {
  readonly folder: FolderApi
  readonly #editor: Editor
  readonly #entry: ModuleEntry
  readonly #switch: HTMLInputElement
  readonly #progress = element('progress', { className: 'rc-progress', hidden: true })
  #refreshes: Refresh[] | undefined

  constructor(parent: FolderApi, editor: Editor, entry: ModuleEntry, onOpen: () => void) {
    this.#editor = editor
    this.#entry = entry
    this.folder = parent.addFolder({ title: entry.definition.name, expanded: false }).on('fold', ({ expanded }) => {
      this.refresh(true)
      if (expanded) onOpen()
    })
    const enabled = slotOf(entry.module, 'enabled')
    this.#switch = element('input', {
      type: 'checkbox',
      role: 'switch',
      className: 'rc-switch',
      title: 'Switch it on or off',
    })
    this.#switch.onchange = () => editor.set(enabled, this.#switch.checked)
    this.folder.element.classList.add('rc-module')
    Object.assign(this.folder.element.firstElementChild!, { title: entry.definition.description ?? '' }).after(
      this.#switch,
      this.#progress,
    )
  }

  refresh(force: boolean): void {
    const { module, definition } = this.#entry
    const title = module.name ? `${definition.name} · ${module.name}` : definition.name
    const { modules } = this.#editor.simulation.store.getState()
    const { isLoading = false, progress = 0 } = modules.find((entry) => entry.module === module) ?? {}
    const nesting = modules.some((entry) => entry.module === module.parent) ? '↳ ' : ''
    this.folder.title = nesting + title
    this.#progress.hidden = !isLoading
    if (progress > 0) this.#progress.value = progress
    else this.#progress.removeAttribute('value')
    this.#progress.ariaLabel = `${title} is loading`
    this.folder.element.firstElementChild!.ariaExpanded = String(this.folder.expanded)
    Object.assign(this.#switch, { checked: Reflect.get(module, 'enabled'), ariaLabel: `${title} enabled` })
    if (!this.folder.expanded) return
    this.#refreshes ??= this.#build()
    for (const refresh of this.#refreshes) refresh(force)
  }

  #build(): Refresh[] {
    const [{ folder }, editor, { module, definition, schema }] = [this, this.#editor, this.#entry]
    const field = (key: string, spec: Spec) =>
      fieldOf(
        editor,
        definition.name,
        key,
        spec,
        key === 'name' ? nameSlotOf(editor.simulation, module) : slotOf(module, key),
      )
    // Other parameters start a slow load from these.
    const slow = Object.values(schema).flatMap(({ dependsOn = [] }) => dependsOn)
    const isShown = ([key, { kind }]: [string, Spec]): boolean =>
      key !== 'enabled' &&
      key !== 'element' &&
      kind !== 'callback' &&
      !(key === 'where' && (definition.emission || editor.simulation.type !== 'ComputeParticles'))
    editor.catalog.survey()
    return [
      addText(
        folder,
        field('name', {
          kind: 'attribute',
          description: 'Other modules can choose the particles of an emitter by it.',
        }),
      ),
      ...(definition.placed ? PLACEMENT.map((key) => addVector(folder, field(key, PLACES[key]))) : []),
      ...Object.entries(schema)
        .filter(isShown)
        .map(([key, spec]) => {
          const isRelevant = (): boolean =>
            Object.entries(spec.only ?? {}).every(([other, values]) => values.includes(Reflect.get(module, other)))
          return addField(
            folder,
            field(key, slow.includes(key) ? { ...spec, structural: true } : spec),
            FORMS[spec.kind],
            isRelevant,
          )
        }),
      editor.simulation.type === 'Kernels' ? this.#addDispatch() : this.#addActions(),
    ]
  }

  #addDispatch(): Refresh {
    const { dispatch } = this.#entry.module as unknown as KernelHandle
    // A kernel that has failed has said so.
    addElement(this.folder, toolbar(button('Dispatch', 'Run it once', () => void dispatch().catch(() => {}))))
    return () => {}
  }

  #addActions(): Refresh {
    const [editor, { module, definition, schema }] = [this.#editor, this.#entry]
    const { simulation } = editor
    const move = (direction: -1 | 1) => () => void editor.perform(() => moveModule(simulation, module, direction))
    const [up, down] = [
      button('Earlier', 'Run it before the module above', move(-1)),
      button('Later', 'Run it after the module below', move(1)),
    ]
    const inputs = { on: 'death', count: 4, spread: Math.PI, lifetime: [0.3, 0.6] }
    const child = button(
      'Sub-emitter',
      'Add an emitter that follows its particles',
      () => void editor.perform(() => addModule(simulation, definition, module, inputs)),
    )
    const remove = button(
      'Remove',
      'Take it out of the simulation',
      () => void editor.perform(() => removeModule(simulation, module)),
    )
    const canNest = definition.emission?.trigger && Object.keys(inputs).every((key) => key in schema)
    addElement(this.folder, toolbar(up, down, ...(canNest ? [child] : []), remove))
    return () => {
      setAvailable(up, neighborOf(simulation, module, -1) !== undefined)
      setAvailable(down, neighborOf(simulation, module, 1) !== undefined)
    }
  }
}
