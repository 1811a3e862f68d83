// A piece on its way out of the panel: as a file, a link or JSX.
import { pieceToLink, presetToJSX, writePiece } from 'r3f-compute/core'
import type { Piece } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'
import { filesOf, sourceOf } from '../../../core/src/internal.js'
import { IMAGE_FILES, MODEL_FILES } from '../assets/read-asset.js'
import { button, element, showText, toolbar } from '../dom.js'
import type { Editor } from '../editor/editor.js'
import { addElement } from '../fields/rows.js'
import type { Shell } from './shell.js'

export function addSharing(folder: FolderApi, editor: Editor, shell: Shell, open: (files: File[]) => unknown): void {
  const piece = (): Piece => {
    const preset = editor.export()
    return { preset, files: filesOf(preset, editor.catalog.library), view: shell.options().view ?? {} }
  }
  const save = shell.attempt(async () => {
    const file = await writePiece(piece())
    const href = URL.createObjectURL(file)
    element('a', { href, download: file.name }).click()
    setTimeout(() => URL.revokeObjectURL(href), 60_000)
    shell.say(`Saved ${file.name}.`)
  })
  const offerFile = (text: string): void => shell.offer(text, button('Save the file', 'With all that it uses', save))
  const copy = async (what: string, text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text)
      shell.say(`Copied the ${what}.`)
    } catch {
      showText(shell.element, `Copy the ${what}`, text)
    }
  }
  const copyLink = async (): Promise<void> => {
    const [whole, { assets = {} }] = [piece(), editor.catalog.library]
    const own = Object.keys(whole.files).filter((name) => !sourceOf(assets[name])!.isServed)
    if (own.length > 0) return offerFile(`A link cannot hold ${own.join(', ')}. Share the file instead.`)
    const page = new URL(shell.options().shareUrl ?? '', location.href).href
    await copy('link', await pieceToLink({ ...whole, files: {} }, page))
  }
  const copyJSX = async (): Promise<void> => {
    const { preset, files } = piece()
    await copy('JSX', presetToJSX(preset, editor.catalog.library))
    const names = Object.keys(files).join(', ')
    if (names) offerFile(`The JSX loads ${names} from ./assets/. Unzip the saved file beside it.`)
  }
  const accept = ['.json', '.zip', ...IMAGE_FILES, ...MODEL_FILES].join()
  const picker = element('input', { type: 'file', accept, multiple: true, hidden: true, ariaLabel: 'Files to load' })
  picker.onchange = shell.attempt(() => {
    const files = [...(picker.files ?? [])]
    picker.value = ''
    return files.length > 0 && open(files)
  })
  addElement(
    folder,
    toolbar(
      button('Save', 'Download it, with the files that it uses', save),
      button('Load', 'Open a piece, a preset, an image or a model. You can also drop one here', () => picker.click()),
      button('Copy link', 'A link that opens it', shell.attempt(copyLink)),
      button('Copy JSX', 'A component to paste into an app', shell.attempt(copyJSX)),
      picker,
    ),
  )
}
