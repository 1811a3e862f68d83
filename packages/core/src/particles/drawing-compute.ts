// What only some drawings need. They ask for it with functions, which bundlers drop where nothing calls them.
import { type Node, Vector3 } from 'three/webgpu'
import { withArrays } from '../gpu/arrays.js'
import type { ArraySupport, Kernel, KernelSpec, Storage, StorageSpec } from '../gpu/backend.js'
import { lendCamera } from '../gpu/three-compat/lend-camera.js'
import type { Appearance, DrawContext } from '../module/drawing.js'
import type { Schema } from '../params/param.js'
import { withRendererState } from '../render/renderer-state.js'
import type { Attributes } from '../state/attributes.js'
import { appearanceFor, type StyledParticle } from './appearance.js'
import { DrawingEntry } from './drawings.js'

type Context = Pick<DrawContext, 'render'>

const entryOf = (context: Context): DrawingEntry => (context as DrawContext).entry as DrawingEntry

/** Memory and kernels of a drawing's own. What it creates is its own to dispose. */
export interface DrawingCompute<S extends Schema = Schema, A extends Attributes = Attributes> {
  createStorage(this: void, spec: StorageSpec): Storage
  createKernel(this: void, spec: KernelSpec): Kernel
  /** Runs kernels in order, now. It may be called in the middle of a render. */
  run(this: void, kernels: readonly Kernel[]): void
  /** In a kernel: the particle at a place in memory, as it is to be drawn. */
  appearance(this: void, index: Node<'uint'>): Appearance<S, A>
  /** In a kernel of `afterStep`: the particle with a `poolId`, as the step left it. */
  particleAt(this: void, id: Node<'uint'>): Pick<Appearance<S, A>, 'particle' | 'alive'>
}

export function computeOf<S extends Schema, A extends Attributes>(context: DrawContext<S, A>): DrawingCompute<S, A> {
  const [entry, { render }] = [entryOf(context), context]
  const { pool, module } = entry
  const { backend } = pool
  const seen = (styled: StyledParticle) => appearanceFor(pool, module, styled) as Appearance<S, A>
  return {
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
      return seen(entry.styleAt(index, false))
    },
    particleAt(id) {
      const registers = pool.load(pool.indexOf(id).toVar())
      return seen({ scope: pool.scopeBetweenSteps(registers), read: registers.read, alive: registers.alive })
    },
  }
}

/** Plain arrays for a drawing, and what only compute shaders can do, which is `null` on WebGL. */
export function arraysOf(context: Context): Pick<ArraySupport, 'createArray' | 'workgroups'> {
  return withArrays(entryOf(context).pool.backend)
}

/** The shortest side of any box that wraps, or `Infinity`. A particle that seems to jump half of it has been wrapped. */
export function wrapLengthOf(context: Context): number {
  const { plan, globals } = entryOf(context).pool
  const sides = plan.modules.flatMap(({ instance }) => {
    const size = instance.wrappedSize
    const scale = size && new Vector3().setFromMatrixScale(globals.tree.poseOf(instance).current)
    return scale ? scale.multiply(new Vector3(...size)).toArray() : []
  })
  return Math.min(...sides.filter((side) => side > 0))
}
