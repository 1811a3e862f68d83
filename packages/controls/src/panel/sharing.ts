// Presets on their way out of the panel, and into it.
import { presetToJSX, presetToLink } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'
import { button, element, showText, toolbar } from '../dom.js'
import type { Editor } from '../editor/editor.js'
import { addElement } from '../fields/rows.js'
import type { Shell } from './shell.js'

/** No file of this many bytes is within a preset's limit, so no more of one is read. */
const ENOUGH_BYTES = 2 ** 22

/** Windows saves "Unicode" text as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, ENOUGH_BYTES).arrayBuffer())
  const encoding =
    bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: file.size <= ENOUGH_BYTES }).decode(bytes)
  } catch {
    throw new Error(`${file.name} is not a preset, because it is not UTF-8 text.`)
  }
}

export async function loadFile(file: File, pick: (preset: string) => Editor | undefined, shell: Shell): Promise<void> {
  const preset = await textOf(file)
  if (await pick(preset)?.load(preset)) shell.say(`Loaded ${file.name}.`)
}

function save(editor: Editor): void {
  const href = URL.createObjectURL(
    new Blob([`${JSON.stringify(editor.export(), null, 2)}\n`], { type: 'application/json' }),
  )
  element('a', { href, download: `${editor.simulation.object.name || 'effect'}.json` }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function addSharing(folder: FolderApi, editor: Editor, shell: Shell): void {
  const copy = async (what: string, text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text)
      shell.say(`Copied the ${what}.`)
    } catch {
      showText(shell.element, `Copy the ${what}`, text)
    }
  }
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true })
  picker.onchange = shell.attempt(async () => {
    const file = picker.files?.[0]
    picker.value = ''
    if (file) await loadFile(file, () => editor, shell)
  })
  const link = async () =>
    copy('link', await presetToLink(editor.export(), new URL(shell.options().shareUrl ?? '', location.href).href))
  addElement(
    folder,
    toolbar(
      button(
        'Save',
        'Download it as a preset',
        shell.attempt(() => save(editor)),
      ),
      button('Load', 'Open a preset. You can also drop one here', () => picker.click()),
      button('Copy link', 'A link that opens it', shell.attempt(link)),
      button(
        'Copy JSX',
        'A component to paste into an app',
        shell.attempt(() => copy('JSX', presetToJSX(editor.export(), editor.library))),
      ),
      picker,
    ),
  )
}
