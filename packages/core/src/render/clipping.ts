import { bool, If, uint, vec4 } from 'three/tsl'
import { type ClippingGroup, type Node, type NodeMaterial, type Object3D, type Plane, Vector2 } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { isClassic } from '../gpu/renderer.js'
import { For } from '../tsl/for-loop.js'
import { inputUniform } from '../tsl/inputs.js'
import type { RenderContext } from './render-context.js'

/** The groups above an object that cut it. Only `WebGPURenderer` heeds them. */
export function clippingGroupsOf(object: Object3D | null): ClippingGroup[] {
  if (!object) return []
  const group = object as ClippingGroup
  const cuts = group.isClippingGroup && group.enabled && group.clippingPlanes.length > 0
  return [...(cuts ? [group] : []), ...clippingGroupsOf(object.parent)]
}

/**
 * For a material that draws more than its surface, such as a volume. three no longer clips it, and the result tells
 * whether a point of the mesh's space is cut away.
 */
export function clippingOf(render: RenderContext, material: NodeMaterial): (point: Node<'vec3'>) => Node<'bool'> {
  const { renderer } = render
  // How many planes cut by themselves, and how many there are. The others only cut together.
  const [table, counts] = [new FloatTable(), inputUniform(new Vector2())]
  Object.assign(material, { setupClipping: () => null, setupHardwareClipping() {} })
  render.onDispose(() => table.dispose())
  render.beforeDraw((_scene, _camera, object) => {
    const groups = isClassic(renderer)
      ? [{ clippingPlanes: renderer.clippingPlanes, clipIntersection: false }]
      : clippingGroupsOf(object)
    const planesOf = (together: boolean): Plane[] =>
      groups.flatMap(({ clippingPlanes, clipIntersection }) => (clipIntersection === together ? clippingPlanes : []))
    const planes = [...planesOf(false), ...planesOf(true)]
    counts.value.set(planesOf(false).length, planes.length)
    if (planes.length === 0) return
    const toMesh = object.matrixWorld.clone().invert()
    const local = planes.map((plane) => plane.clone().applyMatrix4(toMesh))
    table.fill(new Float32Array(local.flatMap(({ normal, constant }) => [...normal, constant])), 4)
  })
  return (point) => {
    const [alone, together] = [bool(false).toVar(), counts.y.greaterThan(counts.x).toVar()]
    For(0, uint(counts.y), (nth) => {
      const isBehind = table.load(nth).dot(vec4(point, 1)).lessThan(0).toVar()
      If(nth.lessThan(uint(counts.x)), () => void alone.assign(alone.or(isBehind))).Else(
        () => void together.assign(together.and(isBehind)),
      )
    })
    return alone.or(together)
  }
}
