// Images and models as the values of a field.
import { BufferGeometry, Float32BufferAttribute, Points, Texture } from 'three'
import type { FolderApi } from 'tweakpane'
import { inkOf } from '../assets/ink.js'
import { IMAGE_FILES, MODEL_FILES } from '../assets/read-asset.js'
import { button, element, setAvailable, setText, toolbar } from '../dom.js'
import type { Field } from './field.js'
import { addElement } from './rows.js'

const SHAPE_SIZE = 4

/** The field's own points, or a geometry that has nothing of a surface. */
function isCloud(field: Field, asset: unknown): boolean {
  if (asset instanceof Points || asset === Reflect.get(Object(field.get()), 'points')) return true
  return asset instanceof BufferGeometry && !asset.index && !('scene' in asset) && !asset.hasAttribute('normal')
}

/** The value that gives an asset to a field, or `undefined` if it does not fit. */
function valueFor(field: Field, asset: unknown): unknown {
  const isModel = typeof asset === 'string' && /\.gl(b|tf)($|[?#])|^data:model/i.test(asset)
  const kinds =
    typeof asset === 'string' ? [isModel ? 'mesh' : 'image'] : [isCloud(field, asset) ? 'points' : 'mesh', 'image']
  const shapes = kinds.map((kind) => ({ [kind]: asset }))
  const candidates = field.spec.kind === 'shape' ? shapes : typeof asset === 'string' && !isModel ? [] : [asset]
  return candidates.find((each) => field.accepts(each))
}

/** The assets that fit a field, as its values. */
export function assetsFor(field: Field): [name: string, value: unknown][] {
  return Object.entries(field.scope.assets()).flatMap(([name, asset]): [string, unknown][] => {
    const value = valueFor(field, asset)
    return value === undefined ? [] : [[name, value]]
  })
}

/** A shape that shows at once: it has the size of the one before it, no backdrop, and ink that is not black. */
export function tuned(shape: unknown, before?: unknown): object | undefined {
  if (shape === undefined) return undefined
  const { size = SHAPE_SIZE } = Object(before) as { size?: number }
  return { ...(shape as object), size, ...inkOf(Reflect.get(Object(shape), 'image')) }
}

/** The types of file that a field takes, for an input's `accept`. */
function filesFor(field: Field): string[] {
  if (!['shape', 'texture', 'mesh', 'object'].includes(field.spec.kind)) return []
  const model = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(9, 3))
  return [
    ...(valueFor(field, new Texture()) === undefined ? [] : IMAGE_FILES),
    ...(valueFor(field, model) === undefined ? [] : MODEL_FILES),
  ]
}

async function assign(field: Field, file: File): Promise<void> {
  const name = await field.scope.addFile(file)
  const value = valueFor(field, field.scope.assets()[name])
  if (value === undefined) throw new Error(`${field.name} cannot take ${name}. It takes ${filesFor(field).join(', ')}.`)
  field.set(field.spec.kind === 'shape' ? tuned(value, field.get()) : value)
}

/** A button that gives a field a file, and its hidden input. A file can be dropped on it too. */
export function filePicker(field: Field, text: string): HTMLElement[] {
  const accept = filesFor(field).join()
  if (!accept) return []
  const input = element('input', { type: 'file', accept, hidden: true, ariaLabel: `File of ${field.name}` })
  const pick = button(text, `${accept.replaceAll(',', ', ')}. You can also drop one here`, () => input.click())
  pick.ariaLabel = `${text.replace('…', '')}: ${field.name}`
  const take = async (file: File): Promise<void> => {
    setText(pick, 'Reading…')
    setAvailable(pick, false)
    await assign(field, file).catch((error: Error) => field.scope.failed(error))
    setText(pick, text)
    setAvailable(pick, true)
  }
  input.onchange = () => {
    const file = input.files?.[0]
    input.value = ''
    if (file) void take(file)
  }
  pick.ondragover = (event) => event.preventDefault()
  pick.ondrop = (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    event.stopPropagation()
    void take(file)
  }
  return [pick, input]
}

/** Adds nothing for a field that takes no file. */
export function addFilePicker(folder: FolderApi, field: Field): void {
  const picker = filePicker(field, 'Pick a file…')
  if (picker.length === 0) return
  const row = toolbar(...picker)
  row.classList.add('rc-picker')
  addElement(folder, row)
}
