import { backendOf, estimateCost, loadAsset, loadPieceAssets, readPiece, resolvePreset } from 'r3f-compute/core'
import type { Asset, Library, Piece, PresetData } from 'r3f-compute/core'
import { askAboutCost, costQuestionsOf, countOf, filesOf, kindOfFile } from '../../../core/src/internal.js'
import type { CostQuestion } from '../../../core/src/internal.js'
import { askForUse, type Choice } from '../assets/use-prompt.js'
import { usesOf } from '../assets/uses.js'
import type { Editor } from '../editor/editor.js'
import type { Viewport } from '../gizmos/gizmos.js'
import { CostPrompt } from './cost-prompt.js'
import type { Shell } from './shell.js'

const ASSET_FILE = /\.(png|jpe?g|webp|svg|glb|gltf)$/i

async function isAsset(file: File): Promise<boolean> {
  const kind = await kindOfFile(file)
  return kind === 'other' ? ASSET_FILE.test(file.name) : kind !== 'zip'
}

/** A file of another kind gets a list of those that can be opened, in place of a complaint about its JSON. */
async function read(files: readonly File[]): Promise<Piece> {
  return readPiece(files).catch((cause: unknown) => {
    if (files.some(({ name }) => /\.(json|txt|zip)$|^[^.]*$/i.test(name))) throw cause
    const kinds = 'a PNG, JPEG, WebP, SVG, glTF, preset or saved piece'
    throw new Error(`Could not open ${files.map(({ name }) => name).join(', ')}. It must be ${kinds}.`, { cause })
  })
}

/** Opens what comes from outside: pieces, presets, images and models. Nothing costly starts before it has asked. */
export class Opener {
  readonly #renderer: Viewport['renderer']
  readonly #shell: Shell
  readonly #editors: () => readonly Editor[]
  readonly #costPrompt: CostPrompt
  readonly #unsubscribe: () => void
  /** Ends the question that an earlier file is waiting on. */
  #cancel: (() => void) | undefined

  constructor(renderer: Viewport['renderer'], shell: Shell, editors: () => readonly Editor[]) {
    this.#renderer = renderer
    this.#shell = shell
    this.#editors = editors
    this.#costPrompt = new CostPrompt(renderer.domElement, backendOf(renderer).backend, (question, lighter) =>
      this.#runLighter(question, lighter),
    )
    const questions = costQuestionsOf(renderer)
    const show = (): void => this.#costPrompt.show(questions.getState().waiting.at(-1))
    this.#unsubscribe = questions.subscribe(() => queueMicrotask(show))
    show()
  }

  /** The one with the preset's name, or else the first of its kind. */
  editorFor({ type, props }: PresetData): Editor | undefined {
    const fitting = this.#editors().filter(({ simulation }) => simulation.type === type)
    return fitting.find(({ simulation }) => simulation.object.name === (props?.name ?? '')) ?? fitting[0]
  }

  /** `target` is the simulation that they were given to, if any. */
  async openFiles(files: readonly File[], target?: Editor): Promise<void> {
    this.#cancel?.()
    this.#shell.say(`Reading ${files.map(({ name }) => name).join(', ')}…`, Infinity)
    const areAssets = await Promise.all(files.map(isAsset))
    // A .gltf comes with its .bin, and reading it says what to do.
    if (files.every((file, i) => areAssets[i] || /\.bin$/i.test(file.name)) && areAssets.includes(true)) {
      for (const file of files.filter((_, i) => areAssets[i])) if (!(await this.#openAsset(file, target))) return
      return
    }
    const isSeveral = files.length > 1 && files.every(({ name }) => /(?<!^piece)\.(json|zip)$/i.test(name))
    if (isSeveral && !this.#shell.options().onOpen) throw new Error('Open one preset at a time.')
    for (const parts of isSeveral ? files.map((file) => [file]) : [files])
      await this.openPiece(await read(parts), `Loaded ${parts.length > 1 ? 'the piece' : parts[0]!.name}.`, target)
  }

  async openPiece(piece: Piece, notice: string, target?: Editor): Promise<void> {
    const { preset } = piece
    const editor = target?.simulation.type === preset.type ? target : this.editorFor(preset)
    const assets = await loadPieceAssets(piece)
    const { onOpen, ...own } = this.#shell.options()
    const known = onOpen || !editor ? own : editor.catalog.survey()
    const library = { modules: known.modules, assets: { ...known.assets, ...assets } }
    const tree = resolvePreset(preset, library)
    this.#shell.clear()
    if (onOpen) return this.#handOver({ ...piece, files: filesOf(preset, library) }, notice)
    if (!editor) throw new Error(`preset.type is ${preset.type}, and this canvas has none to load it into.`)
    const cost = estimateCost(tree, editor.simulation.backend)
    const chosen = cost.excesses.length > 0 ? await this.#ask({ preset, library, cost }, editor) : preset
    if (chosen && (await editor.load(chosen, assets))) this.#shell.say(notice)
  }

  dispose(): void {
    this.#cancel?.()
    this.#unsubscribe()
    this.#costPrompt.show(undefined)
  }

  async #handOver(piece: Piece, notice: string): Promise<void> {
    await this.#shell.options().onOpen!(piece)
    this.#shell.say(notice)
  }

  /** An app that keeps pieces gets the copy as a new one, so that its edits leave the original alone. */
  #runLighter(question: CostQuestion, preset: PresetData): void {
    if (!this.#shell.options().onOpen) return question.run(preset)
    const name = `${typeof preset.props?.name === 'string' ? preset.props.name : 'Untitled'}, lighter`
    const piece = {
      preset: { ...preset, props: { ...preset.props, name } },
      files: filesOf(preset, question.library),
      view: this.#shell.options().view ?? {},
    }
    this.#shell.attempt(() => this.#handOver(piece, 'This is a lighter copy. The original is as it was.'))()
  }

  /** The simulation is paused until the answer, which is the preset to load or `null`. */
  #ask(question: Omit<CostQuestion, 'run'>, { simulation }: Editor): Promise<PresetData | null> {
    this.#cancel?.()
    const { paused } = simulation.store.getState().settings
    simulation.set({ paused: true })
    return new Promise((resolve) => {
      const answer = (preset: PresetData | null): void => {
        this.#cancel = undefined
        withdraw()
        simulation.set({ paused })
        resolve(preset)
      }
      this.#cancel = () => answer(null)
      const withdraw = askAboutCost(this.#renderer, { ...question, run: answer, decline: this.#cancel })
    })
  }

  /** Resolves to whether it was used. */
  async #openAsset(file: File, target?: Editor): Promise<boolean> {
    const asset = await loadAsset(file)
    const editable = this.#editors().filter(({ simulation }) => simulation.type !== 'Kernels')
    const editor = editable.find((each) => each === target) ?? editable[0]
    const options = this.#shell.options()
    const [type, canStart] = [editor?.simulation.type, options.onOpen !== undefined]
    const library: Library = editor?.catalog.survey() ?? options
    const uses = usesOf(asset, library).filter(({ types }) => canStart || types.includes(type!))
    if (uses.length === 0) throw new Error(`Nothing in ${type ? `a ${type}` : 'this canvas'} can use ${file.name}.`)
    this.#shell.clear()
    const choice = await new Promise<Choice | null>((resolve) => {
      const answer = (chosen: Choice | null): void => {
        this.#cancel = undefined
        close()
        resolve(chosen)
      }
      this.#cancel?.()
      this.#cancel = () => answer(null)
      const close = askForUse(this.#renderer.domElement, { name: file.name, uses, type, canStart }, answer)
    })
    if (choice) await (choice.isNew ? this.#start(file, choice) : this.#use(editor!, file, asset, choice))
    return choice !== null
  }

  #start(file: File, { use, frames }: Choice): Promise<void> {
    const { props, ...rest } = use.apply(use.starter, file.name, frames)
    const preset = { ...rest, props: { name: file.name.replace(/\.\w+$/, ''), ...props } }
    return this.#handOver({ preset, files: { [file.name]: file }, view: {} }, `Started a piece with ${file.name}.`)
  }

  async #use(editor: Editor, file: File, asset: Asset, { use, frames }: Choice): Promise<void> {
    const name = await editor.catalog.add(file.name, asset)
    const before = editor.export()
    const preset = use.apply(before, name, frames)
    const isThinned = preset.props?.count !== before.props?.count
    const note = isThinned ? `, and lowered count to ${countOf(preset.props!)} so that each one shows` : ''
    if (await editor.load(preset, {}, 'edit')) this.#shell.say(`Added ${name}${note}.`)
  }
}
