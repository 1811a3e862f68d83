// Mistakes in a user's TSL that no compiler would report.
import { IndexNode, type Node, StorageBufferNode, VaryingNode } from 'three/webgpu'
import type { Backend } from '../gpu/backend.js'
import { exitsEarly, requireEarlyExits } from '../gpu/three-compat/node-builder.js'

/** Refuses TSL that would compile, and then be silently wrong. */
function refusal(node: Node, stage: Backend['stage']): string | undefined {
  if (exitsEarly(node)) return 'Return() and Discard() would skip every other module too. Use If().'
  if (node instanceof IndexNode)
    return 'instanceIndex and its kin do not count particles on every host. Use particle.id.'
  if (stage === 'fragment' && node instanceof StorageBufferNode)
    return 'WebGL has no storage buffers. Use param.array or param.texture.'
  if (node instanceof VaryingNode)
    return "nodes of the vertex stage, such as those of particleNodes(), have no value here. Use the stage's own particle."
  return undefined
}

/** Whether code has a `break` or a `continue` outside any loop. Inside the step's own loop it would compile, and be wrong. */
function hasStrayJump(code: string): boolean {
  const blocks: boolean[] = []
  let opensLoop = false
  for (const [token] of code.matchAll(/\b(for|while|loop|switch|break|continue)\b|[{}]/g)) {
    if (token === '{') blocks.push(opensLoop)
    else if (token === '}') blocks.pop()
    else if (/^[bc]/.test(token) && !blocks.includes(true)) return true
    opensLoop = /^[fwls]/.test(token)
  }
  return false
}

export const CODE_CHECKS = { refusal, hasStrayJump, requireEarlyExits }

/** What the tracer asks of code that the package's tests have not seen. `defineModule` brings it. */
export const screening: { checks?: typeof CODE_CHECKS } = {}
