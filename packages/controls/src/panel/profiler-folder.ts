import { createProfiler } from 'r3f-compute/core'
import type { SimulationHandle, PassProfile, Profile, Profiler } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'
import { element, setText, showText } from '../dom.js'
import { addElement } from '../fields/rows.js'
import type { Shell } from './shell.js'

const REPORT_MILLISECONDS = 500
const COUNTED = { ComputeParticles: 'alive', ComputeField: 'cells', Kernels: 'threads' }

const short = (value: number | null, per = 1): string =>
  value === null ? '–' : String(Number((value / per).toPrecision(3)))

/** It only times passes while it is open, because that has a cost. */
export class ProfilerFolder {
  readonly #folder: FolderApi
  readonly #simulation: SimulationHandle
  readonly #shell: Shell
  readonly #facts = element('p')
  readonly #rows = element('tbody')
  #passes: readonly PassProfile[] = []
  #profiler: Profiler | null = null

  constructor(parent: FolderApi, simulation: SimulationHandle, shell: Shell) {
    this.#folder = parent.addFolder({ title: 'Profiler', expanded: false })
    this.#simulation = simulation
    this.#shell = shell
    const heads = ['Pass', 'Runs', 'ms', 'MB', 'GB/s'].map((text) => element('th', { scope: 'col' }, text))
    const table = element('table', {}, element('thead', {}, element('tr', {}, ...heads)), this.#rows)
    addElement(this.#folder, element('div', { className: 'rc-profile' }, this.#facts, table))
  }

  refresh(isVisible: boolean): void {
    if (!isVisible || !this.#folder.expanded) this.dispose()
    else if (!this.#profiler) this.#shell.attempt(() => this.#watch())()
  }

  dispose(): void {
    this.#profiler?.dispose()
    this.#profiler = null
  }

  async #watch(): Promise<void> {
    const profiler = (this.#profiler = createProfiler(this.#simulation))
    while (this.#profiler === profiler) {
      // A simulation that goes away takes its pending reads with it.
      const profile = await profiler.report().catch((error: unknown) => {
        if (this.#profiler === profiler) throw error
      })
      if (profile) this.#show(profile)
      await new Promise((resolve) => setTimeout(resolve, REPORT_MILLISECONDS))
    }
  }

  #show({ backend, backendReason, timer, alive, gpuBytes, passes }: Profile): void {
    const lines = [
      `${backend === 'webgpu' ? 'WebGPU' : 'WebGL'}: ${backendReason}`,
      `${alive.toLocaleString('en')} ${COUNTED[this.#simulation.type]} · ${short(gpuBytes, 1e6)} MB`,
      `GPU time: ${timer === 'unavailable' ? timer : 'the mean of one run'}`,
    ]
    setText(this.#facts, lines.join('\n'))
    // While it is paused, the last figures stay.
    const isSame =
      passes.length <= this.#passes.length &&
      passes.every(({ code }) => this.#passes.some((pass) => pass.code === code))
    if (isSame && passes.every(({ runs }) => runs === 0)) return
    this.#passes = passes
    while (this.#rows.rows.length > passes.length) this.#rows.deleteRow(-1)
    passes.forEach(({ name, runs, milliseconds, bytes, bandwidth }, i) => {
      const { cells } = this.#rows.rows[i] ?? this.#addRow(i, backend === 'webgpu' ? 'WGSL' : 'GLSL')
      setText(cells[0]!.firstElementChild as HTMLElement, name)
      ;[String(runs), short(milliseconds), short(bytes, 1e6), short(bandwidth, 1e9)].forEach((text, j) =>
        setText(cells[j + 1]!, text),
      )
    })
  }

  #addRow(index: number, language: string): HTMLTableRowElement {
    const onclick = (): void =>
      showText(this.#shell.element, `${this.#passes[index]!.name} · ${language}`, this.#passes[index]!.code)
    const name = element('td', {}, element('button', { type: 'button', title: `Show its ${language}`, onclick }))
    return this.#rows.appendChild(element('tr', {}, name, ...Array.from({ length: 4 }, () => element('td'))))
  }
}
