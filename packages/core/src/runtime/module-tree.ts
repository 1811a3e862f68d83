import { Matrix4, type Object3D } from 'three/webgpu'
import type { ModuleInstance } from '../module/instance.js'
import { instanceOf } from '../module/object.js'
import { Pose } from '../module/transform.js'
import type { Sweep, Viewer } from '../params/param.js'
import { invalid } from '../validation/errors.js'
import { getOrCreate } from '../validation/memo.js'

export type Space = 'local' | 'world'

const sample = /* @__PURE__ */ new Matrix4()
const rootInverse = /* @__PURE__ */ new Matrix4()

/** Whether an object, and all between it and `group`, are visible. */
export function isShown(object: Object3D | null, group: Object3D): boolean {
  return !object || object === group || (object.visible && isShown(object.parent, group))
}

/** The modules mounted in one simulation: their order, and where they are. */
export class ModuleTree {
  space: Space = 'local'
  ordered: readonly ModuleInstance[] = []
  readonly #root: Object3D
  readonly #viewer: Viewer
  readonly #onReorder: () => void
  readonly #report: (error: Error) => void
  readonly #mounted = new Set<ModuleInstance>()
  readonly #poses = new WeakMap<ModuleInstance, Pose>()
  readonly #lost = new WeakSet<ModuleInstance>()

  constructor(root: Object3D, viewer: Viewer, onReorder: () => void, report: (error: Error) => void) {
    this.#report = report
    this.#viewer = viewer
    this.#root = root
    this.#onReorder = onReorder
  }

  add(instance: ModuleInstance): void {
    this.#mounted.add(instance)
  }

  delete(instance: ModuleInstance): boolean {
    return this.#mounted.delete(instance)
  }

  /**
   * Reads the order from the scene graph, which fiber keeps in JSX order and reorders without any event. Modules that
   * are portaled elsewhere come last. One with no parent is left out: fiber has dropped it, and its effects are about
   * to say so. Returns whether anything moved.
   */
  reorder(): boolean {
    if (this.#match(this.#root, 0) === this.#mounted.size && this.ordered.length === this.#mounted.size) return false
    const found = new Set<ModuleInstance>()
    this.#root.traverse((object) => {
      const instance = instanceOf(object)
      if (instance && this.#mounted.has(instance)) found.add(instance)
    })
    for (const instance of this.#mounted) if (instance.object.parent) found.add(instance)

    const ordered = [...found]
    if (ordered.length === this.ordered.length && ordered.every((each, i) => each === this.ordered[i])) return false
    this.ordered = ordered
    this.#onReorder()
    return true
  }

  /** Walks the graph beside `ordered`, with no allocation. Returns how far that got. */
  #match(parent: Object3D, first: number): number {
    let next = first
    for (const child of parent.children) {
      if (child === this.ordered[next]?.object && this.#mounted.has(this.ordered[next]!)) next++
      if (child.children.length > 0) next = this.#match(child, next)
    }
    return next
  }

  locate(object: Object3D, target: Matrix4): Matrix4 {
    // The product of local matrices is exact, and holds while the whole effect is scaled to nothing.
    if (object.parent === this.#root && this.space === 'local') {
      if (object.matrixAutoUpdate) object.updateMatrix()
      return target.copy(object.matrix)
    }
    target.identity()
    for (let link: Object3D | null = object; link && this.space === 'local'; link = link.parent) {
      if (link === this.#root) return target
      if (link.matrixAutoUpdate) link.updateMatrix()
      target.premultiply(link.matrix)
    }

    object.updateWorldMatrix(true, false)
    if (this.space === 'world') return target.copy(object.matrixWorld)
    this.#root.updateWorldMatrix(true, false)
    return target.multiplyMatrices(rootInverse.copy(this.#root.matrixWorld).invert(), object.matrixWorld)
  }

  poseOf(instance: ModuleInstance): Pose {
    return getOrCreate(this.#poses, instance, () => {
      const matrix = this.locate(instance.object, sample)
      return new Pose(matrix.elements.every(Number.isFinite) ? matrix : matrix.identity())
    })
  }

  /** Takes some modules to have been where they are since the last step: all of them, or those that are not `known`. */
  settle(instances: readonly ModuleInstance[], known: readonly ModuleInstance[] = []): void {
    this.sweep(instances.filter((each) => !known.includes(each)))
  }

  /** Readies some modules' motion for a run of steps. Without one, they have not moved. */
  sweep(instances: readonly ModuleInstance[], run?: Sweep): void {
    for (const instance of instances) {
      if (!instance.definition.placed) continue
      if (run) this.poseOf(instance).sweep(run.tail)
      else this.poseOf(instance).settle()
      for (const binding of instance.followers) instance.guard.call('sweep', () => binding.sweep?.(run))
    }
  }

  /** Starts a new frame for every pose. A transform that is not finite is reported once, and the last good one stays. */
  updatePoses(): void {
    for (const instance of this.ordered) {
      if (!instance.definition.placed) continue
      for (const binding of instance.followers)
        instance.guard.call('follow', () => binding.follow?.(this.#viewer, instance.object))
      const pose = this.poseOf(instance)
      const isFinite =
        this.locate(instance.object, sample).equals(pose.current) || sample.elements.every(Number.isFinite)
      pose.moveTo(isFinite ? sample : pose.current)
      if (isFinite) this.#lost.delete(instance)
      else if (!this.#lost.has(instance)) {
        this.#lost.add(instance)
        const { position, rotation, scale } = instance.object
        this.#report(
          invalid(instance.label, "its transform, and its parents',", 'finite', { position, rotation, scale }),
        )
      }
    }
  }
}
