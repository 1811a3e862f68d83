import { PerspectiveCamera, TextureNode } from 'three/webgpu'
import type { Node, NodeBuilder } from 'three/webgpu'
import type { Assigned, Backend, NodeScreen } from '../backend.js'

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
  if ('isVaryingNode' in node)
    return "nodes of the vertex stage, such as those of particleNodes(), have no value here. Use the stage's own particle."
  return undefined
}

/** Nodes that an assignment would leave as they are, with what to do instead. */
export const readOnlyNodes = /* @__PURE__ */ new WeakMap<Node, string>()

function lostAssignment(node: Node): string | undefined {
  if (!('isAssignNode' in node)) return undefined
  let target = Reflect.get(node, 'targetNode') as Node
  while ('isSplitNode' in target || 'isArrayElementNode' in target) target = Reflect.get(target, 'node') as Node
  return readOnlyNodes.get(target)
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
  backend: Pick<Backend, 'checkTexture'>,
  screen?: NodeScreen,
): { code: string; assigned: Assigned } {
  const open = builder as unknown as OpenBuilder
  const addNode = open.addNode.bind(open)

  open.addNode = (node) => {
    const reason = (screen ? screen(node) : refusal(node, stage)) ?? lostAssignment(node)
    if (reason) throw new Error(reason)
    if (node instanceof TextureNode) backend.checkTexture(node.value)

    addNode(node)
  }
  return {
    code: codeFrom(builder, stage),
    assigned: (variable) => open.getDataFromNode(variable, stage).assign === true,
  }
}
