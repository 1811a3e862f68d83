import { uniform, vec4 } from 'three/tsl'
import { type Node, Vector4 } from 'three/webgpu'
import type { Backend, NodeScreen } from '../gpu/backend.js'
import { generate } from '../gpu/three-compat/node-builder.js'
import { screening } from '../module/code-checks.js'
import type { AttributeTypes } from '../state/attributes.js'
import type { AttributeReader, Registers } from '../state/registers.js'
import { convert, typed } from '../tsl/dynamic.js'
import { type Access, accessOf } from './access.js'

/** Stand-ins for the memory that traced code would touch. */
export interface Probe {
  /** Values to build other stand-ins from. Constants would be folded, and a division by a zero among them refused. */
  readonly unknown: Node<'vec4'>
  /** An attribute of another element. Assigning to it is a scatter. */
  readonly other: AttributeReader
}

/**
 * Builds some TSL into a shader by itself, which shows what it touches before any memory is laid out. `body` returns the
 * registers that it used for its own element. `verifies` also has the driver check it, to find whom to blame for an error.
 */
export async function trace(
  backend: Backend,
  {
    domain,
    types,
    screen,
    verifies,
  }: { domain: string; types: AttributeTypes; screen?: NodeScreen; verifies: boolean },
  body: (probe: Probe) => Registers,
): Promise<Access> {
  const touches: { name: string; variable: Node | undefined }[] = []
  let own!: Registers
  const { checks } = screening
  checks?.requireEarlyExits()
  const { code, assigned } = generate(
    backend,
    () => {
      const unknown = uniform(new Vector4())
      const other: AttributeReader = (name) => {
        const variable = types.has(name) ? convert(types.get(name)!, unknown.x).toVar() : undefined
        touches.push({ name, variable })
        return variable
      }
      own = body({ unknown, other })
      // three drops code whose result is unused, so every variable goes into the output.
      return [...types.keys()].reduce<Node<'vec4'>>(
        (sum, name) => sum.add(typed<'vec4'>(convert('vec4', own.get(name)))),
        vec4(0),
      )
    },
    screen ?? ((node) => checks?.refusal(node, backend.stage)),
  )
  if (verifies || checks?.hasStrayJump(code)) await backend.verify(code)
  const touched = (isAssigned: boolean): string[] =>
    touches
      .filter(({ variable }) => (variable !== undefined && assigned(variable)) === isAssigned)
      .map(({ name }) => name)
  const writes = [...types.keys()].filter((name) => assigned(own.get(name)))
  return accessOf(domain, { reads: own.reads, writes, gathers: touched(false), scatters: touched(true) })
}
