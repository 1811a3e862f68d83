import type { ModuleEntry } from 'r3f-compute/core'
import {
  BufferGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  OctahedronGeometry,
  Quaternion,
  Vector3,
} from 'three'
import type { Camera } from 'three'
import type { Editor } from '../editor/editor.js'
import { outlineOf } from './outline.js'

/** As a part of the view's height. */
const DOT_RADIUS = 0.011
const OVERLAY = { transparent: true, depthTest: false, depthWrite: false, fog: false, toneMapped: false }

function colorOf({ definition }: ModuleEntry): string {
  return definition.emission ? '#ffc24b' : definition.constrain ? '#5df2a8' : '#5cc8ff'
}

/** A dot where a module is, and the outline of its range. */
export class Marker {
  readonly object = new Group()
  readonly editor: Editor
  readonly #dot = new Mesh(new OctahedronGeometry(), new MeshBasicMaterial(OVERLAY))
  readonly #lines = new LineSegments(new BufferGeometry(), new LineBasicMaterial(OVERLAY))
  #entry!: ModuleEntry

  constructor(editor: Editor, entry: ModuleEntry) {
    this.editor = editor
    this.object.add(this.#dot, this.#lines)
    for (const part of [this.#dot, this.#lines]) {
      Object.assign(part, { renderOrder: 1e6, frustumCulled: false, matrixWorldAutoUpdate: false, raycast() {} })
      part.material.color.set(colorOf(entry))
    }
    this.#draw(entry)
  }

  get module(): ModuleEntry['module'] {
    return this.#entry.module
  }

  /** Call it before each render. */
  follow(camera: Camera, isSelected: boolean): void {
    const { store, object: root } = this.editor.simulation
    const { modules, settings } = store.getState()
    const entry = modules.find(({ module }) => module === this.module) ?? this.#entry
    if (entry !== this.#entry) this.#draw(entry)
    this.#dot.material.opacity = entry.values.enabled ? 1 : 0.35
    this.#lines.material.opacity = (isSelected ? 0.85 : 0.3) * this.#dot.material.opacity

    const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()]
    this.module.updateWorldMatrix(true, false)
    this.module.matrixWorld.decompose(position, turn, scale)
    // A force's range is in the simulation's units, whatever its own scale.
    if (!('strength' in entry.values && 'radius' in entry.values)) this.#lines.matrixWorld.copy(this.module.matrixWorld)
    else
      this.#lines.matrixWorld.compose(
        position,
        turn,
        Reflect.get(settings, 'space') !== 'world' ? root.getWorldScale(scale) : scale.setScalar(1),
      )

    const edge = position
      .clone()
      .project(camera)
      .add({ x: 0, y: 2 * DOT_RADIUS, z: 0 })
      .unproject(camera)
    this.#dot.matrixWorld.compose(position, camera.getWorldQuaternion(turn), scale.setScalar(edge.distanceTo(position)))
  }

  dispose(): void {
    this.object.removeFromParent()
    for (const { geometry, material } of [this.#dot, this.#lines])
      for (const each of [geometry, material]) each.dispose()
  }

  #draw(entry: ModuleEntry): void {
    this.#entry = entry
    const points = outlineOf(entry)
    this.#lines.visible = points.length > 0
    if (points.length === 0) return
    if (points.length === this.#lines.geometry.getAttribute('position')?.count)
      return void this.#lines.geometry.setFromPoints(points)
    this.#lines.geometry.dispose()
    this.#lines.geometry = new BufferGeometry().setFromPoints(points)
  }
}
