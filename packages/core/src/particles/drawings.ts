import { float, If, instanceIndex, uint } from 'three/tsl'
import { Vector3 } from 'three/webgpu'
import type { Node, Object3D } from 'three/webgpu'
import { Capacity } from '../gpu/capacity.js'
import { lendCamera } from '../gpu/three-compat/lend-camera.js'
import type { DrawContext, Drawing } from '../module/drawing.js'
import { paramsAlong } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { ParticleMesh } from '../render/particle-mesh.js'
import type { RenderContext } from '../render/render-context.js'
import { withRendererState } from '../render/renderer-state.js'
import type { ProgramHost } from '../runtime/drawing-set.js'
import type { Program } from '../runtime/program.js'
import { inputUniform } from '../tsl/inputs.js'
import { asError } from '../validation/errors.js'
import { appearanceFor, styleParticle } from './appearance.js'
import type { StyledParticle } from './appearance.js'
import type { Chunks } from './chunks.js'
import type { IndexList, LiveList } from './draw-lists.js'
import type { InstanceCuller } from './instancing/instance-culler.js'
import type { ParticlePool } from './pool.js'

/** With fewer vertices than this, drawing the dead as nothing costs less than listing the living. */
const WORTH_LISTING = 300_000

export interface ParticleHost extends ProgramHost {
  /** Whether a material of the app looks particles up by id. */
  isReadById(): boolean
  /** How many slots its instances need. */
  readonly instanceCount: number
}

/** The parts of a program that its drawings use. */
interface Drawn extends Program {
  readonly pool: ParticlePool
  readonly chunks: Chunks
}

interface Entry {
  readonly module: ModuleSnapshot
  readonly drawing: Drawing
  readonly culler: InstanceCuller | null
  /** The size of the pool when it was made. */
  readonly count: number
  /** 1 if its indices are ids, and 0 if they are places in memory. */
  readonly byId: { value: number }
  /** The particle at one of the drawing's indices. */
  readonly particleAt: (nth: Node<'uint'>) => StyledParticle
}

/** The shortest side of any box that wraps. */
function wrapLength({ plan, globals }: ParticlePool): number {
  const sides = plan.modules.flatMap(({ instance }) => {
    const size = instance.wrappedSize
    const scale = size && new Vector3().setFromMatrixScale(globals.tree.poseOf(instance).current)
    return scale ? scale.multiply(new Vector3(...size)).toArray() : []
  })
  return Math.min(...sides.filter((side) => side > 0))
}

/** Connects each drawing's indices to the particles, through the id map and the draw lists that it needs. */
export class ParticleDrawings {
  readonly #host: ParticleHost
  readonly #program: Drawn
  readonly #entries: Entry[] = []
  #living: LiveList | null = null

  constructor(host: ParticleHost, program: Drawn) {
    this.#host = host
    this.#program = program
  }

  add(module: ModuleSnapshot): void {
    const { instance } = module
    const {
      pool,
      backend,
      passList,
      drawings,
      chunks: { lists, instancing },
    } = this.#program
    const byId = inputUniform(0)
    const { capacity: whole } = pool.storage
    const capacity = instance.definition.sharesDrawing ? whole : new Capacity(whole.value)
    let list: IndexList | null = null
    let culler: InstanceCuller | null = null
    const shown = (styled: StyledParticle): StyledParticle =>
      culler ? { ...styled, alive: styled.alive.and(culler.shows(styled.scope.registers)) } : styled
    const particleAt = (nth: Node<'uint'>): StyledParticle => {
      const index = (list ? list.at(nth) : uint(nth)).toVar()
      if (pool.idMap)
        If((list?.byId ?? byId).greaterThan(0), () => void index.assign(pool.idMap!.indexForDrawing(index)))
      return shown(styleParticle(pool, index, true))
    }
    const create = (render: RenderContext): Drawing => {
      // First, so that it has chosen the instances before any kernel of the drawing runs.
      culler = instancing && new instancing.InstanceCuller(pool, render, byId)
      const drawing = instance.definition.draw!(this.#contextOf(module, render, capacity, particleAt, shown))
      const { object, repeats } = drawing
      culler?.follow(drawing)
      if (!backend.maxWorkgroupSize && object instanceof ParticleMesh) object.splitDraws()
      if (repeats) list = culler
      if (!lists || !repeats) return drawing
      if (
        backend.maxWorkgroupSize &&
        !culler &&
        pool.plan.canDie &&
        pool.plan.count * lists.verticesOf(repeats) >= WORTH_LISTING
      )
        list = (this.#living ??= new lists.LiveList(pool, passList)).limit(render, repeats)
      if (instance.sortsByDepth)
        list = new lists.DepthOrder(pool, passList, render, object, { byId, count: capacity, culler })
      return drawing
    }
    try {
      const drawing = drawings.add(instance, create)
      this.#entries.push({ module, drawing, culler, count: whole.value, byId, particleAt })
    } catch (cause) {
      throw new Error(`${instance.label} failed to draw: ${asError(cause).message}`, { cause })
    }
  }

  /** The particle with an id. In one of the drawings, `instanceIndex` is the particle that is being drawn. */
  particleFor(object: Object3D, id: Node<'uint'>): StyledParticle {
    const { pool } = this.#program
    const entry = id === instanceIndex && this.#entries.find(({ drawing }) => drawing.object === object)
    if (entry) return entry.particleAt(id)
    const index = uint(id).toVar()
    return styleParticle(pool, pool.idMap?.indexForDrawing(index).toVar() ?? index, true)
  }

  afterStep(time: number, isLast: boolean): void {
    const { passList, pool, drawings } = this.#program
    const kernels = drawings.afterStep(time)
    if (kernels.length > 0) passList.require(pool.idMap).enqueue(kernels)
    if (!isLast) return
    this.#requireIds()
    this.#living?.requireIfDrawn()
  }

  /** Whether a drawing would leave out the instances that are off screen, if it knew their bounds. */
  get culls(): boolean {
    return this.#entries.some(({ culler }) => culler?.needsBounds)
  }

  /** Makes the drawings again that cannot follow the pool's growth. */
  regrow(): void {
    const { pool, drawings } = this.#program
    const isOutgrown = ({ module, count }: Entry): boolean =>
      !module.instance.definition.sharesDrawing && count < pool.storage.capacity.value
    for (const entry of this.#entries.filter(isOutgrown)) {
      this.#entries.splice(this.#entries.indexOf(entry), 1)
      drawings.remove(entry.drawing)
      this.add(entry.module)
    }
  }

  update(): void {
    const { plan, table } = this.#program.pool
    const isLocal = (plan.instancing ?? this.#host.globals.tree.space) === 'local'
    table?.update()
    for (const { drawing, byId, culler } of this.#entries) {
      culler?.beginFrame()
      const { object } = drawing
      object.visible &&= this.#program.pool.plan.count > 0
      byId.value = Number(object.visible && drawing.ordered === true)
      object.matrixWorldAutoUpdate = isLocal
      if (!isLocal) object.matrixWorld.identity()
    }
    this.#requireIds()
  }

  dispose(): void {
    this.#living?.dispose()
  }

  #requireIds(): void {
    const byId = this.#entries.some((entry) => entry.byId.value > 0)
    if (this.#living) this.#living.byId.value = Number(byId)
    if (byId || this.#host.isReadById()) this.#program.passList.require(this.#program.pool.idMap)
  }

  #contextOf(
    module: ModuleSnapshot,
    render: RenderContext,
    capacity: Capacity,
    particleAt: Entry['particleAt'],
    shown: (styled: StyledParticle) => StyledParticle,
  ): DrawContext {
    const program = this.#program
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
      appearance: (nth) => appearanceFor(pool, module, particleAt(nth)),
      countAlive: () => program.countAlive(),
      wrapLength: () => wrapLength(pool),
      compute: {
        backend,
        hasWorkgroups: backend.maxWorkgroupSize !== null,
        createStorage(spec) {
          const storage = backend.createStorage(spec)
          pool.instances?.hold(storage)
          return storage
        },
        createKernel: (spec) => backend.createKernel(spec),
        run: (kernels) => withRendererState(render.renderer, () => backend.run(kernels)),
        appearance(index) {
          // A look stage may use the camera.
          lendCamera(render.view)
          return appearanceFor(pool, module, shown(styleParticle(pool, index, false)))
        },
        particleAt(id) {
          const registers = pool.load(pool.indexOf(id).toVar())
          return appearanceFor(pool, module, {
            scope: pool.scopeBetweenSteps(registers),
            read: registers.read,
            alive: registers.alive,
          })
        },
      },
    }
  }
}
