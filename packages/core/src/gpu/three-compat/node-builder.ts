// Shader generation without a draw or a dispatch, and what a build reveals about the code.
import { Discard, Return, vec2 } from 'three/tsl'
import {
  ArrayElementNode,
  AssignNode,
  ExpressionNode,
  type Node,
  type NodeBuilder,
  PerspectiveCamera,
  SplitNode,
  TextureNode,
} from 'three/webgpu'
import type { Assigned, Backend, NodeScreen } from '../backend.js'
import { type KernelReport, measureTraffic } from '../memory-traffic.js'
import { intercept, requireBehavior, requireInternal } from './internals.js'

type Stage = Backend['stage']

/** Whether a node is `Return()` or `Discard()`. */
export function exitsEarly(node: Node): boolean {
  return node instanceof ExpressionNode && /^(return|discard)$/.test(requireInternal(node, 'snippet'))
}

export function requireEarlyExits(): void {
  requireBehavior('Return and Discard', [Return(), Discard()].every(exitsEarly))
}

/** Nodes on which an assignment would have no effect, each with the error message for one. */
export const readOnlyNodes = /* @__PURE__ */ new WeakMap<Node, string>()

/** The variable that an assignment changes, under any swizzles and indices. */
function targetOf(assignment: AssignNode): Node {
  let target = requireInternal(assignment, 'targetNode')
  while (target instanceof SplitNode || target instanceof ArrayElementNode) target = target.node
  return target
}

/** Runs a builder. The bodies of `Fn`, `If` and `Loop` are only called now, so only a build shows what code touches. */
function codeFrom(builder: NodeBuilder, stage: Stage): string {
  // A look stage may use the camera, whose nodes depend on its kind.
  builder.camera = new PerspectiveCamera()
  requireInternal(builder, 'build')()
  return requireInternal(builder, `${stage}Shader`)
}

/** Generates a kernel's shaders once more, and counts the memory that they touch. */
export function reportOf(builders: readonly NodeBuilder[], stage: Stage): KernelReport {
  return measureTraffic(() => builders.map((builder) => codeFrom(builder, stage)).join('\n'))
}

/** Builds a user's code, screening each node, and detects which variables the code assigns to. */
export function generate(
  backend: Backend,
  body: () => Node<'vec4'>,
  screen: NodeScreen,
): { code: string; assigned: Assigned } {
  const { builderFor, stage } = backend
  // Canaries: undetected writes would be dropped from the layout in silence, so each build includes a known one.
  let canaries: [written: Node, read: Node] | undefined
  const builder = builderFor(() => {
    const [written, read] = [vec2().toVar(), vec2().toVar()]
    written.x.assign(read.x)
    canaries = [written, read]
    return body()
  })
  const targets = new Set<Node>()
  intercept<[Node]>(builder, 'addNode', (add, node) => {
    const target = node instanceof AssignNode ? targetOf(node) : undefined
    const reason = screen(node) ?? readOnlyNodes.get(target!)
    if (reason) throw new Error(reason)
    if (node instanceof TextureNode) backend.checkTexture?.(node.value)
    targets.add(target!)
    add()
  })
  const code = codeFrom(builder, stage)
  const assigned: Assigned = (variable) => requireInternal(builder, 'getDataFromNode')(variable, stage).assign === true
  requireBehavior('addNode', canaries && targets.has(canaries[0]))
  requireBehavior('getDataFromNode().assign', assigned(canaries![0]) && !assigned(canaries![1]))
  return { code, assigned }
}
