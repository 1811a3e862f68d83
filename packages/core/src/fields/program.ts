import { float, If, int } from 'three/tsl'
import type { Node, Texture } from 'three/webgpu'
import { type DerivedResource, PassList } from '../compiler/pass-list.js'
import type { Backend, Kernel, Storage } from '../gpu/backend.js'
import type { ProgramHost } from '../runtime/drawing-set.js'
import { Program } from '../runtime/program.js'
import { sizeOf } from '../state/attributes.js'
import { Registers, slotsOf } from '../state/registers.js'
import type { AttributeData } from '../state/transfer.js'
import { Uploader } from '../state/uploader.js'
import { valueAt } from '../state/value-at.js'
import { convert, typed } from '../tsl/dynamic.js'
import { shaderInput } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import { type CellCall, type CellScope, runCellCall } from './cell-scope.js'
import { asTexel, type ChannelTextures } from './channel-textures.js'
import type { Coord } from './grid.js'
import { CELLS, type FieldPlan } from './plan.js'
import { createViews, type View } from './views.js'

type Names = Iterable<string>

/** The memory and the kernels of one field's plan. */
export class FieldProgram extends Program {
  readonly plan: FieldPlan
  readonly storage: Storage
  readonly bytes: number
  /** One for each group of slots, so that none binds more than a device allows. */
  readonly starts: readonly Kernel[]
  readonly uploader: Uploader
  readonly #textures: ChannelTextures
  /** What keeps each texture up to date. */
  readonly #fills = new Map<Texture, DerivedResource & { kernel: Kernel }>()
  #views: View[] = []

  constructor(host: ProgramHost, backend: Backend, plan: FieldPlan, textures: ChannelTextures) {
    super(host, backend, plan.modules, plan)
    const { grid, groups, lanes, passes, starts } = plan
    this.plan = plan
    this.#textures = textures

    const spec = { count: grid.count, groups, lanes, drawn: false, doubled: true, tight: true, width: grid.size[0] }
    try {
      this.uploader = new Uploader(backend, this.shaders)
      this.storage = this.shaders.base(() => {
        for (const { repeat } of passes) if (repeat) shaderInput(repeat.times)
        return backend.createStorage(spec)
      })
    } catch (error) {
      this.shaders.dispose()
      throw error
    }
    this.bytes = this.storage.bytes
    const calling = (calls: readonly CellCall[]) => (scope: CellScope) =>
      calls.forEach((call) => runCellCall(scope, call))
    this.passList.passes = this.shaders.section('passes', () =>
      passes.map((pass) => ({
        ...pass,
        kernel: this.#createKernel(pass.name, pass, calling(pass.phases.map(({ call }) => call))),
      })),
    )
    this.starts = this.shaders.section('starts', () =>
      groups.map((group) => this.#createKernel('start', { writes: this.#channelsIn(group) }, calling(starts), true)),
    )
  }

  async countAlive(): Promise<number> {
    return this.plan.grid.count
  }

  override createDrawings(): Kernel[] {
    this.#views = createViews(this.plan, this.#textures, this.drawings)
    return []
  }

  override afterStep(_time: number, isLast: boolean): void {
    if (isLast) this.#requireTextures()
  }

  override beforePicture(isThorough: boolean): void {
    const { object, globals } = this.host
    for (const { frame } of this.#views) {
      frame.scale.setScalar(globals.spacing.value * Math.max(...this.plan.grid.size))
      frame.children[0]!.layers.mask = object.layers.mask
    }
    if (isThorough) this.#requireTextures()
  }

  load(name: string, index: Node<'uint'>): Node {
    const { layout, types } = this.plan
    return convert(
      types.get(name)!,
      valueAt(layout.get(name)!, (slot) => this.storage.load(slot, index)),
    )
  }

  /** A kernel that adds the first numbers of a vec4 to a channel. It is the caller's to dispose. */
  createAddition(name: string, amountAt: (index: Node<'uint'>) => Node<'vec4'>): Kernel {
    return this.#createKernel(`add to ${name}`, { writes: [name] }, ({ index }, registers) => {
      registers.float(name).addAssign(typed<'float'>(convert(this.plan.types.get(name)!, amountAt(index))))
    })
  }

  /** Takes over the channels that both have, from the nearest cell if the size differs. */
  inherit(previous: FieldProgram): void {
    const [{ grid, types, groups }, old] = [this.plan, previous.plan]
    for (const group of groups) {
      const writes = this.#channelsIn(group).filter((name) => old.types.get(name) === types.get(name))
      if (writes.length === 0) continue
      const kernel = this.#createKernel('carry', { writes }, (scope, registers) => {
        const scales = old.grid.size.map((side, axis) => side / grid.size[axis]!)
        const coord = scope.coord.map((each, axis) => int(float(each).add(0.5).mul(scales[axis]!)))
        const index = old.grid.indexOf(coord as unknown as Coord)
        for (const name of writes) registers.get(name).assign(previous.load(name, index))
      })
      this.backend.run([kernel])
      kernel.dispose()
    }
  }

  write(data: AttributeData): void {
    const { name } = data
    const type = this.plan.types.get(name)
    if (!type)
      throw new Error(
        `<ComputeField>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
      )
    this.uploader.write(name, data, sizeOf(type), (upload) =>
      this.#createKernel('write', { writes: [name] }, ({ index }, registers) => {
        If(upload.covers(index), () => void registers.get(name).assign(upload.valueAt(index, type)))
      }),
    )
    this.passList.invalidate()
  }

  protected override free(): void {
    const fills = [...this.#fills.values()].map(({ kernel }) => kernel)
    for (const each of [...this.kernels, ...this.starts, ...fills, this.uploader, this.storage]) each.dispose()
  }

  #requireTextures(): void {
    const shown = this.#views.flatMap(({ frame, texture }) => (frame.visible && frame.parent?.visible ? [texture] : []))
    for (const { channel, target } of this.#textures.inUse(this.plan, shown)) {
      const texelAt = (index: Node<'uint'>) => asTexel(this.plan.types.get(channel)!, this.load(channel, index))
      const fill = getOrCreate(this.#fills, target.texture, () => {
        const kernel = target.createKernel(this.backend, `picture of ${channel}`, texelAt)
        return { domain: CELLS, sources: [channel], kernel, refresh: (list: PassList) => list.enqueue([kernel]) }
      })
      this.passList.require(fill)
    }
  }

  #channelsIn(slots: readonly number[]): string[] {
    return [...this.plan.layout].flatMap(([name, { slot }]) => (slots.includes(slot) ? [name] : []))
  }

  /** `isFresh` starts every channel from zero. */
  #createKernel(
    name: string,
    { reads = [], writes, gathers = [] }: Partial<Record<'reads' | 'gathers', Names>> & { writes: Names },
    body: (scope: CellScope, registers: Registers) => void,
    isFresh = false,
  ): Kernel {
    const [{ grid, layout, types }, { storage }] = [this.plan, this]
    const [loads, stores] = [isFresh ? [] : slotsOf(layout, [...reads, ...writes]), slotsOf(layout, writes)]
    return this.backend.createKernel({
      name,
      target: storage,
      writes: stores,
      gathers: slotsOf(layout, gathers),
      body: (index, store) => {
        const registers = new Registers(types)
        registers.load(layout, loads, (slot) => storage.load(slot, index))
        const scope: CellScope = {
          grid,
          index,
          globals: this.host.globals,
          rows: storage.rows,
          coord: grid.coordOf(index, storage.rows),
          own: (each) => registers.get(each),
          other: (each, at) => this.load(each, at),
        }
        body(scope, registers)
        for (const slot of stores) store(slot, registers.pack(layout, slot))
      },
    })
  }
}
