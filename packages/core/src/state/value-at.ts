import type { Node } from 'three/webgpu'
import { lanesOf, padded } from '../tsl/dynamic.js'
import type { AttributeLocation } from './layout.js'
import { halfFloatsChunk } from './registers.js'

/** An attribute from its slots, as floats. */
export function valueAt({ slot, lane, size, halves }: AttributeLocation, load: (slot: number) => Node<'vec4'>): Node {
  if (!halves) return lanesOf(load(slot), lane, size)
  const parts = halves.map((half) => halfFloatsChunk.get().unpackHalf(load(half.slot), half))
  return lanesOf(padded(parts, size), 0, size)
}
