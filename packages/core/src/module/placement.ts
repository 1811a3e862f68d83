import { Euler, Object3D, Vector3, type Vector3Tuple } from 'three/webgpu'
import { parseVector } from '../params/vector.js'
import type { Vec3 } from '../tsl/vectors.js'
import { checked } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'

export interface Placement {
  position?: Vec3 | Vector3 | number
  rotation?: Vec3 | readonly [...Vec3, Euler['order']] | Euler | number
  scale?: Vec3 | Vector3 | number
}

const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'] as const

function parseRotation(input: unknown): Euler {
  const parts: unknown = input instanceof Euler ? input.toArray() : input
  const [angles, order]: unknown[] =
    Array.isArray(parts) && parts.length === 4 ? [parts.slice(0, 3), parts[3]] : [parts, 'XYZ']
  return new Euler(...(parseVector(angles, 3) as Vec3), parseChoice(order, ORDERS))
}

/** The default and the check of each prop of a transform. */
export const PLACEMENT = {
  position: { kind: 'vec3', default: [0, 0, 0], parse: (input: unknown) => parseVector(input, 3) },
  rotation: { default: [0, 0, 0], parse: parseRotation },
  scale: { kind: 'vec3', default: [1, 1, 1], parse: (input: unknown) => parseVector(input, 3) },
} as const

export const isPlacement = (key: string): key is keyof Placement => Object.hasOwn(PLACEMENT, key)

/** Checks one prop of an object's transform, and returns what applies it. `undefined` restores the default. */
export function placementSetter(owner: string, object: Object3D, key: keyof Placement, input: unknown): () => void {
  const value = checked<Euler | readonly number[]>(owner, key, input ?? PLACEMENT[key].default, PLACEMENT[key].parse)
  return () => (value instanceof Euler ? object.rotation.copy(value) : object[key].fromArray(value as Vector3Tuple))
}
