import { float, If, instanceIndex, uint, uniform } from 'three/tsl'
import { Vector3 } from 'three/webgpu'
import type { Node, Object3D } from 'three/webgpu'
import { lendCamera } from '../gpu/three-compat/lend-camera.js'
import type { DrawContext, Drawing } from '../module/drawing.js'
import { paramsAlong } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { ParticleMesh } from '../render/particle-mesh.js'
import type { RenderContext } from '../render/render-context.js'
import { withRendererState } from '../render/renderer-state.js'
import type { ProgramHost } from '../runtime/drawing-set.js'
import type { Program } from '../runtime/program.js'
import { asError } from '../validation/errors.js'
import { appearanceFor, styleParticle } from './appearance.js'
import type { StyledParticle } from './appearance.js'
import type { Chunks } from './chunks.js'
import type { IndexList, LiveList } from './draw-lists.js'
import type { ParticlePool } from './pool.js'

/** With fewer vertices than this, drawing the dead as nothing costs less than listing the living. */
const WORTH_LISTING = 300_000

export interface ParticleHost extends ProgramHost {
  /** Whether a material of the app looks particles up by id. */
  isReadById(): boolean
}

/** The parts of a program that its drawings use. */
interface Drawn extends Program {
  readonly pool: ParticlePool
  readonly chunks: Chunks
}

interface Entry {
  readonly drawing: Drawing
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
      chunks: { lists },
    } = this.#program
    const byId = uniform(0)
    let list: IndexList | null = null
    const particleAt = (nth: Node<'uint'>): StyledParticle => {
      const index = (list ? list.at(nth) : uint(nth)).toVar()
      if (pool.idMap)
        If((list?.byId ?? byId).greaterThan(0), () => void index.assign(pool.idMap!.indexForDrawing(index)))
      return styleParticle(pool, index, true)
    }
    const create = (render: RenderContext): Drawing => {
      const drawing = instance.definition.draw!(this.#contextOf(module, render, particleAt))
      const { object, repeats } = drawing
      if (!backend.workgroups && object instanceof ParticleMesh) object.splitDraws()
      if (!lists || !repeats) return drawing
      if (backend.workgroups && pool.plan.canDie && pool.plan.count * lists.verticesOf(repeats) >= WORTH_LISTING)
        list = (this.#living ??= new lists.LiveList(pool, passList)).limit(render, repeats)
      if (instance.sortsByDepth) list = new lists.DepthOrder(pool, passList, render, object, byId)
      return drawing
    }
    try {
      this.#entries.push({ drawing: drawings.add(instance, create), byId, particleAt })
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

  update(): void {
    const isLocal = this.#host.globals.tree.space === 'local'
    for (const { drawing, byId } of this.#entries) {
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

  #contextOf(module: ModuleSnapshot, render: RenderContext, particleAt: Entry['particleAt']): DrawContext {
    const program = this.#program
    const { pool, backend } = program
    return {
      count: pool.plan.count,
      values: module.instance.values,
      params: paramsAlong(module, () => float(0)),
      time: pool.globals.time,
      lag: pool.globals.lag,
      render,
      appearance: (nth) => appearanceFor(pool, module, particleAt(nth)),
      countAlive: () => program.countAlive(),
      wrapLength: () => wrapLength(pool),
      compute: {
        workgroups: backend.workgroups,
        createArray: (type, length) => backend.createArray(type, length),
        createStorage: (spec) => backend.createStorage(spec),
        createKernel: (spec) => backend.createKernel(spec),
        run: (kernels) => withRendererState(render.renderer, () => backend.run(kernels)),
        appearance(index) {
          // A look stage may use the camera.
          lendCamera(render.view)
          return appearanceFor(pool, module, styleParticle(pool, index, false))
        },
        particleAt(id) {
          const registers = pool.load(pool.indexOf(id).toVar())
          return appearanceFor(pool, module, { scope: pool.scopeBetweenSteps(registers), alive: registers.alive })
        },
      },
    }
  }
}
