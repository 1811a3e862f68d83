// A running simulation, seen as the tree that a preset describes.
import { Euler, Matrix4, Quaternion, Vector3 } from 'three/webgpu'
import type { Object3D } from 'three/webgpu'
import type { SimulationHandle } from '../runtime/handle.js'
import type { ResolvedNode } from './format.js'
import { GROUP_PROPS, moduleProps, rootProps } from './props.js'
import type { Props } from './props.js'

/** Its props are all there, defaults included. */
export interface LiveNode extends ResolvedNode {
  readonly object: Object3D
  readonly specs: Props
  readonly children: readonly LiveNode[]
}

/** An object's own transform, or else that of `matrix`. */
function placementOf(
  object: Object3D,
  matrix = object.matrixAutoUpdate ? null : object.matrix,
): Record<string, unknown> {
  const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()]
  matrix?.decompose(position, turn, scale)
  const place = matrix ? { position, scale, rotation: new Euler().setFromQuaternion(turn) } : object
  const rotation = place.rotation.toArray().filter((part) => part !== 'XYZ')
  return {
    position: place.position.toArray(),
    rotation: rotation.map((part) => part || 0),
    scale: place.scale.toArray(),
  }
}

export function liveTreeOf({ type, store, object: root }: SimulationHandle): LiveNode {
  const { modules, settings } = store.getState()
  const unplaced = new Map<Object3D, (typeof modules)[number]>(modules.map((entry) => [entry.module, entry]))

  const nodeOf = (
    object: Object3D,
    specs: Props,
    values: object,
    rest: Pick<LiveNode, 'definition' | 'children'>,
  ): LiveNode => {
    const all: Record<string, unknown> = {
      ...placementOf(object),
      name: object.name,
      visible: object.visible,
      ...values,
    }
    return { object, specs, props: Object.fromEntries(Object.keys(specs).map((key) => [key, all[key]])), ...rest }
  }
  const visit = (object: Object3D, place?: object): LiveNode[] => {
    const entry = unplaced.get(object)
    unplaced.delete(object)
    const children = object.children.flatMap((child) => visit(child))
    if (!entry) return children.length > 0 ? [nodeOf(object, GROUP_PROPS, {}, { definition: null, children })] : []
    const { definition, values } = entry
    const own = nodeOf(
      object,
      moduleProps(definition),
      { ...values, ...place },
      { definition, children: definition.placed ? children : [] },
    )
    return definition.placed ? [own] : [own, ...children]
  }

  const children = root.children.flatMap((child) => visit(child))
  // Modules that are portaled elsewhere are kept where they are now.
  for (const object of unplaced.keys()) {
    for (const each of [root, object]) each.updateWorldMatrix(true, false)
    const matrix = new Matrix4().copy(root.matrixWorld).invert().multiply(object.matrixWorld)
    children.push(...visit(object, placementOf(object, matrix)))
  }
  return nodeOf(root, rootProps(type), settings, { definition: null, children })
}
