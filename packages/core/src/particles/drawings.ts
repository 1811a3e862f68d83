import { float, If, uint } from 'three/tsl'
import type { Mesh, Node } from 'three/webgpu'
import { Capacity } from '../gpu/capacity.js'
import type { DrawContext, Drawing } from '../module/drawing.js'
import { type ModuleSnapshot, paramsAlong } from '../module/snapshot.js'
import type { Body } from '../params/param.js'
import { ParticleMesh } from '../render/particle-mesh.js'
import type { RenderContext } from '../render/render-context.js'
import type { ProgramHost } from '../runtime/drawing-set.js'
import type { Uint } from '../tsl/dynamic.js'
import { inputUniform } from '../tsl/inputs.js'
import { asError } from '../validation/errors.js'
import { appearanceFor, type StyledParticle, styleParticle } from './appearance.js'
import { ParticleRegisters } from './particle-registers.js'
import type { ParticlePool, PoolProgram } from './pool.js'

export interface ParticleHost extends ProgramHost {
  /** Whether a material of the app looks particles up by id. */
  isReadById(): boolean
  /** How many slots its instances need. */
  readonly instanceCount: number
  /** Its particles, whatever the frame budget leaves of them; and what they make up. */
  readonly count: number
  readonly body: Body | undefined
}

/** One drawing, and how its indices lead to particles. */
export class DrawingEntry {
  drawing!: Drawing
  /** 1 if its indices are ids, and 0 if they are places in memory. */
  readonly byId = inputUniform(0)
  list: { readonly byId: Node<'float'>; at(nth: Uint): Uint } | null = null
  /** What leaves instances out. */
  culler: { shows(registers: ParticleRegisters): Node<'bool'> } | null = null
  readonly module: ModuleSnapshot
  readonly capacity: Capacity
  readonly pool: ParticlePool

  constructor(pool: ParticlePool, module: ModuleSnapshot) {
    const { capacity } = pool.storage
    this.module = module
    this.capacity = module.instance.definition.sharesDrawing ? capacity : new Capacity(capacity.value)
    this.pool = pool
  }

  /** The particle at one of the drawing's indices. */
  particleAt(nth: Uint): StyledParticle {
    const [{ list, byId }, { idMap }] = [this, this.pool]
    const index = (list ? list.at(nth) : uint(nth)).toVar()
    if (idMap) If((list?.byId ?? byId).greaterThan(0), () => void index.assign(idMap.indexForDrawing(index)))
    return this.styleAt(index, true)
  }

  /** The particle at a place in memory. */
  styleAt(index: Uint, forDrawing: boolean): StyledParticle {
    const styled = styleParticle(this.pool, index, forDrawing)
    return this.culler ? { ...styled, alive: styled.alive.and(this.culler.shows(styled.scope.registers)) } : styled
  }
}

/** Connects each drawing's indices to the particles, through the id map if there is one. */
export class ParticleDrawings {
  readonly #host: ParticleHost
  protected readonly program: PoolProgram
  readonly entries: DrawingEntry[] = []

  constructor(host: ParticleHost, program: PoolProgram) {
    this.#host = host
    this.program = program
  }

  add(module: ModuleSnapshot): void {
    const entry = new DrawingEntry(this.program.pool, module)
    try {
      entry.drawing = this.program.drawings.add(module.instance, (render) => this.create(entry, render))
    } catch (cause) {
      throw new Error(`${module.instance.label} failed to draw: ${asError(cause).message}`, { cause })
    }
    this.entries.push(entry)
  }

  afterStep(time: number, isLast: boolean): void {
    const { passList, pool, drawings } = this.program
    const kernels = drawings.afterStep(time)
    if (kernels.length > 0) passList.require(pool.idMap).enqueue(kernels)
    if (isLast) this.requireIds()
  }

  update(): void {
    const { plan, table } = this.program.pool
    const isLocal = (plan.instancing ?? this.#host.globals.tree.space) === 'local'
    table?.update()
    for (const { drawing, byId } of this.entries) {
      const { object, ordered } = drawing
      object.visible &&= plan.count > 0
      byId.value = Number(object.visible && ordered === true)
      object.matrixWorldAutoUpdate = isLocal
      if (!isLocal) object.matrixWorld.identity()
      // Transparent objects are sorted by this point.
      const sphere = (object as Partial<Mesh>).geometry?.boundingSphere
      if (sphere?.radius !== Infinity) continue
      if (isLocal) sphere.center.setScalar(0)
      else (plan.emitters[0]?.instance ?? this.#host).object.getWorldPosition(sphere.center)
    }
    this.requireIds()
  }

  dispose?(): void

  protected create(entry: DrawingEntry, render: RenderContext): Drawing {
    const drawing = entry.module.instance.definition.draw!(this.#contextOf(entry, render))
    if (!this.program.backend.maxWorkgroupSize && drawing.object instanceof ParticleMesh) drawing.object.splitDraws()
    return drawing
  }

  /** Returns whether a drawing goes by id. */
  protected requireIds(): boolean {
    const byId = this.entries.some((entry) => entry.byId.value > 0)
    const { pool, passList } = this.program
    if (byId || pool.isLookedUp || this.#host.isReadById()) passList.require(pool.idMap)
    return byId
  }

  #contextOf(entry: DrawingEntry, render: RenderContext): DrawContext {
    const { module, capacity } = entry
    const program = this.program
    const { pool, backend } = program
    return {
      count: capacity.value,
      capacity,
      countPerInstance: pool.plan.count,
      values: module.instance.values,
      params: paramsAlong(module, () => float(0)),
      time: pool.globals.time,
      lag: pool.globals.lag,
      render,
      appearance: (nth) => appearanceFor(pool, module, entry.particleAt(nth)),
      countAlive: () => program.countAlive(),
      hasWorkgroups: backend.maxWorkgroupSize !== null,
      entry,
    }
  }
}
