import type { Node, WebGPURenderer } from 'three/webgpu'
import { withArrays } from './arrays.js'
import type { Backend, Formula, Kernel } from './backend.js'
import type { Capacity } from './capacity.js'
import { VertexTextureCopy } from './webgpu/vertex-texture-copy.js'

/** An array of vec4 that a kernel fills. It is a texture on both backends, so any stage reads it, and it takes no buffer binding. */
export interface ComputedTable {
  readonly kernel: Kernel
  load(index: Node<'uint'>): Node<'vec4'>
  dispose(): void
}

export function computedTable(backend: Backend, length: Capacity, texelAt: Formula<Node<'vec4'>>): ComputedTable {
  if (backend.name === 'webgpu') return new VertexTextureCopy(backend.renderer as WebGPURenderer, length, 4, texelAt)
  const arrays = withArrays(backend)
  const array = arrays.createArray('vec4', length)
  const kernel = arrays.createFill('fill a table', array, texelAt)
  return {
    kernel,
    load: (index) => array.load(index),
    dispose: () => [kernel, array].forEach((each) => each.dispose()),
  }
}
