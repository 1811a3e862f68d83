// What only some drawings need. They ask for it with functions, which bundlers drop where nothing calls them.
import { bool, float, step, vec3 } from 'three/tsl'
import { Matrix3, Matrix4, type Node, Vector3 } from 'three/webgpu'
import { withArrays } from '../gpu/arrays.js'
import type { ArraySupport, Kernel, KernelSpec, Storage, StorageSpec } from '../gpu/backend.js'
import { lendCamera } from '../gpu/three-compat/lend-camera.js'
import type { ModuleDefinition } from '../module/definition.js'
import type { Appearance, DrawContext } from '../module/drawing.js'
import { makeInvertible } from '../module/invertible.js'
import { paramsAlong } from '../module/snapshot.js'
import { wrappedSizeOf } from '../module/wraps.js'
import type { Schema, Shaders } from '../params/param.js'
import { keepCamerasApart } from '../render/per-camera.js'
import { withRendererState } from '../render/renderer-state.js'
import type { Attributes } from '../state/attributes.js'
import { inputUniform } from '../tsl/inputs.js'
import { GPU_INFINITY, MIN_SQUARE } from '../tsl/vectors.js'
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
  keepCamerasApart(render)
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

/** Gives the largest `particleRadius` of the simulation's solvers as it is now, or 0 without one. */
export function particleRadiusOf(context: Context): () => number {
  const instances = entryOf(context).pool.plan.modules.map(({ instance }) => instance)
  return () =>
    Math.max(
      0,
      ...instances.map(
        ({ definition, values, guard }) => guard.call('particleRadius', () => definition.particleRadius?.(values)) ?? 0,
      ),
    )
}

/** Gives a test, for shaders, of whether a particle that seems to have moved by an offset was wrapped round a box. */
export function wrapTestOf(context: Context): (offset: Node<'vec3'>) => Node<'bool'> {
  const { plan, globals } = entryOf(context).pool
  const boxes = plan.modules
    .filter(({ instance }) => instance.definition.wraps !== undefined)
    .map(({ instance }) => ({ instance, toBox: inputUniform(new Matrix3()), half: inputUniform(new Vector3()) }))
  const [matrix, scale] = [new Matrix4(), new Vector3()]
  context.render.beforeDraw(() => {
    for (const { instance, toBox, half } of boxes) {
      const size = wrappedSizeOf(instance)
      scale.setFromMatrixScale(makeInvertible(matrix.copy(globals.tree.poseOf(instance).current)))
      toBox.value.setFromMatrix4(matrix.extractRotation(matrix)).invert()
      if (size) half.value.fromArray(size).multiply(scale).multiplyScalar(0.5)
      else half.value.setScalar(GPU_INFINITY)
    }
  })
  return (offset) =>
    boxes.reduce<Node<'bool'>>((isWrapped, { toBox, half }) => {
      const along = toBox.mul(offset).abs().toVar()
      // A wrap across a thin box hardly shows while the particle goes farther along it.
      const least = half.max(along.x.max(along.y).max(along.z)).max(MIN_SQUARE)
      return isWrapped.or(step(least, along).dot(vec3(1)).greaterThan(0))
    }, bool(false))
}

/** A module of the same simulation, as a drawing sees it. */
export interface Sibling {
  readonly definition: ModuleDefinition
  readonly params: Shaders<Schema>
  /** As they are now. */
  values(): Readonly<Record<string, unknown>>
}

/** All of the simulation's modules. A drawing that reads their parameters cannot promise `sharesDrawing`. */
export function siblingsOf(context: Context): Sibling[] {
  return entryOf(context).pool.plan.modules.map((module) => ({
    definition: module.instance.definition,
    params: paramsAlong(module, () => float(0)),
    values: () => module.instance.values,
  }))
}
