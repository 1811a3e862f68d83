import { PerspectiveCamera } from 'three/webgpu'
import type { Node, NodeBuilder } from 'three/webgpu'
import type { Assigned, NodeScreen } from './backend.js'

/** The members of three's `NodeBuilder` that its type declarations leave out. */
interface OpenBuilder {
  build(): void
  addNode(node: Node): void
  readonly computeShader: string
  readonly fragmentShader: string
  getDataFromNode(node: Node, stage: string): { assign?: boolean }
}

/** TSL that would compile, and then be silently wrong. */
function refusal(node: Node, stage: 'compute' | 'fragment'): string | undefined {
  const snippet: unknown = Reflect.get(node, 'snippet')
  if (snippet === 'return' || snippet === 'discard')
    return 'Return() and Discard() would skip every other module too. Use If().'
  if ('isIndexNode' in node) return 'instanceIndex and its kin do not count particles on every host. Use particle.id.'
  if (stage === 'fragment' && 'isStorageBufferNode' in node)
    return 'WebGL has no storage buffers. Use param.array or param.texture.'
  return undefined
}

/** Runs a builder. Only now are the bodies of `Fn`, `If` and `Loop` called, so only a real build shows what code touches. */
export function codeFrom(builder: NodeBuilder, stage: 'compute' | 'fragment'): string {
  // A look stage may use the camera, and its nodes ask what kind it is.
  builder.camera = new PerspectiveCamera()
  const open = builder as unknown as OpenBuilder
  open.build()
  return stage === 'compute' ? open.computeShader : open.fragmentShader
}

/** The same for a user's code, which it checks. */
export function generate(
  builder: NodeBuilder,
  stage: 'compute' | 'fragment',
  screen?: NodeScreen,
): { code: string; assigned: Assigned } {
  const open = builder as unknown as OpenBuilder
  const addNode = open.addNode.bind(open)
  open.addNode = (node) => {
    const reason = screen ? screen(node) : refusal(node, stage)
    if (reason) throw new Error(reason)
    addNode(node)
  }
  return {
    code: codeFrom(builder, stage),
    assigned: (variable) => open.getDataFromNode(variable, stage).assign === true,
  }
}
