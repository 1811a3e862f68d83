// The chunk for simulations whose drawings may go through a list: of the living, by depth, or of instances.
import type { Drawing } from '../module/drawing.js'
import { RenderContext } from '../render/render-context.js'
import { DepthOrder, LiveList, verticesOf } from './draw-lists.js'
import { DrawingEntry, ParticleDrawings } from './drawings.js'
import { InstanceCuller } from './instancing/instance-culler.js'

/** With fewer vertices than this, drawing the dead as nothing costs less than listing the living. */
const WORTH_LISTING = 300_000

export class ListedDrawings extends ParticleDrawings {
  #living: LiveList | null = null
  readonly #cullers = new Map<DrawingEntry, InstanceCuller>()

  /** Whether a drawing would leave out the instances that are off screen, if it knew their bounds. */
  get culls(): boolean {
    return [...this.#cullers.values()].some(({ needsBounds }) => needsBounds)
  }

  /** Makes the drawings again that cannot follow the pool's growth. */
  regrow(): void {
    const { pool, drawings } = this.program
    for (const entry of this.entries.filter(({ capacity }) => capacity.value < pool.storage.capacity.value)) {
      this.entries.splice(this.entries.indexOf(entry), 1)
      this.#cullers.delete(entry)
      drawings.remove(entry.drawing)
      this.add(entry.module)
    }
  }

  override afterStep(time: number, isLast: boolean): void {
    super.afterStep(time, isLast)
    if (isLast) this.#living?.requireIfDrawn()
  }

  override update(): void {
    for (const culler of this.#cullers.values()) culler.beginFrame()
    super.update()
  }

  override dispose(): void {
    this.#living?.dispose()
  }

  protected override create(entry: DrawingEntry, render: RenderContext): Drawing {
    const [{ pool, backend, passList }, { byId, capacity }] = [this.program, entry]
    // First, so that it has chosen the instances before any kernel of the drawing runs.
    const culler = (entry.culler = pool.instances && new InstanceCuller(pool, render, byId))
    const drawing = super.create(entry, render)
    const { object, repeats } = drawing
    if (culler) this.#cullers.set(entry, culler.follow(drawing))
    if (!repeats) return drawing
    const isWorthListing = pool.plan.canDie && pool.plan.count * verticesOf(repeats) >= WORTH_LISTING
    if (culler) entry.list = culler
    else if (backend.maxWorkgroupSize && isWorthListing)
      entry.list = (this.#living ??= new LiveList(pool, passList)).limit(render, repeats)
    if (entry.module.instance.sortsByDepth)
      entry.list = new DepthOrder(pool, passList, render, object, { byId, count: capacity, culler })
    return drawing
  }

  protected override requireIds(): boolean {
    const byId = super.requireIds()
    if (this.#living) this.#living.byId.value = Number(byId)
    return byId
  }
}
