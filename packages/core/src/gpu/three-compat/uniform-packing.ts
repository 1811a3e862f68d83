// Fills the uniform blocks of our shaders on WebGPURenderer. three takes several calls for each uniform, and can only
// read the nodes that the shader was built with; this reads those of the simulation that is being run.
import { NodeUpdateType } from 'three/tsl'
import { Matrix3, type NodeBuilder, NodeUtils, UniformNode, Vector2, Vector3, Vector4 } from 'three/webgpu'
import { type Revision, revisionOf, type ShaderInput } from '../../tsl/inputs.js'
import { inputsInUse } from '../shader-link.js'
import { requireBehavior, requireInternal } from './internals.js'

interface BlockUniform {
  readonly offset: number
  readonly nodeUniform: { readonly node: ShaderInput }
}

interface UniformBlock {
  readonly uniforms: readonly BlockUniform[]
  readonly buffer: Float32Array
  updateByType(uniform: BlockUniform): boolean
  /** The nodes that it was last filled from. */
  filled?: Filled
}

interface Filled {
  readonly floats: Float32Array
  readonly words: Uint32Array
  readonly sources: readonly ShaderInput[]
  /** The indices of the sources, by the revision that counts their changes. */
  readonly groups: { readonly revision: Revision | undefined; readonly indices: readonly number[]; seen: number }[]
}

function groupsOf(sources: readonly ShaderInput[]): Filled['groups'] {
  const revisions = sources.map(revisionOf)
  return [...new Set(revisions)].map((revision) => ({
    revision,
    indices: [...revisions.keys()].filter((i) => revisions[i] === revision),
    seen: NaN,
  }))
}

function put(floats: Float32Array, at: number, value: number): boolean {
  if (floats[at] === Math.fround(value)) return false
  floats[at] = value
  return true
}

function updaterOf(uniforms: readonly BlockUniform[]): (this: UniformBlock) => boolean {
  const packed = uniforms.filter(({ nodeUniform }) => packedSize(nodeUniform.node) > 0)
  const others = uniforms.filter((each) => !packed.includes(each))
  const nodes = packed.map(({ nodeUniform }) => nodeUniform.node)
  const sizes = nodes.map(packedSize)
  const areWords = nodes.map((node) => Reflect.get(node, 'nodeType') === 'uint')
  const all = [...nodes.keys()]
  let offsets: number[] | undefined

  return function () {
    const floats = this.buffer
    const sources = inputsInUse(nodes)
    let hasChanged = this.filled?.floats !== floats || this.filled.sources !== sources
    // A block that several simulations take turns with is filled whole each time.
    if (hasChanged)
      this.filled = {
        floats,
        sources,
        words: new Uint32Array(floats.buffer),
        groups: this.filled?.floats === floats ? [{ revision: undefined, indices: all, seen: NaN }] : groupsOf(sources),
      }
    // They are laid out when the buffer is first made.
    offsets ??= packed.map((uniform) => requireInternal(uniform, 'offset'))
    const { words, groups } = this.filled!
    for (const group of groups) {
      if (group.seen === group.revision?.number) continue
      group.seen = group.revision?.number ?? NaN
      for (const i of group.indices) {
        const at = offsets[i]!
        const size = sizes[i]!
        const { value } = sources[i]!
        if (areWords[i]) {
          hasChanged ||= words[at] !== value
          words[at] = value as number
        } else if (size === 1) hasChanged = put(floats, at, value as number) || hasChanged
        else if (size === 9) {
          const { elements } = value as Matrix3
          for (let j = 0; j < 9; j++) hasChanged = put(floats, at + j + Math.floor(j / 3), elements[j]!) || hasChanged
        } else {
          const vector = value as Vector4
          hasChanged = put(floats, at, vector.x) || hasChanged
          hasChanged = put(floats, at + 1, vector.y) || hasChanged
          if (size > 2) hasChanged = put(floats, at + 2, vector.z) || hasChanged
          if (size > 3) hasChanged = put(floats, at + 3, vector.w) || hasChanged
        }
      }
    }
    for (const uniform of others) hasChanged = this.updateByType(uniform) || hasChanged
    return hasChanged
  }
}

/** Takes over the blocks of a builder that has just run. Their clones inherit that. */
export function packUniforms(builder: NodeBuilder): void {
  for (const group of requireInternal(builder, 'getBindings')()) {
    for (const block of requireInternal(group, 'bindings')) {
      if (!('uniforms' in block) || requireInternal(block, 'groupNode').shared) continue
      requireBehavior('UniformsGroup', 'addUniformUpdateRange' in block && 'updateByType' in block)
      const update = updaterOf(block.uniforms as BlockUniform[])
      // three makes one write for each run of changed uniforms, and each costs more than sending the whole block.
      Object.assign(block, { update, addUniformUpdateRange() {} })
      requireBehavior('Binding.clone', Reflect.get(requireInternal(block, 'clone')(), 'update') === update)
    }
  }
}

const SIZES: Readonly<Record<string, number>> = { float: 1, uint: 1, vec2: 2, vec3: 3, vec4: 4, mat3: 9 }

/** The floats or words of a uniform that WebGPURenderer can take from a copy's own node, with no swap; or 0. */
export function packedSize(input: ShaderInput): number {
  if (!(input instanceof UniformNode) || input.constructor !== UniformNode || input.updateType !== NodeUpdateType.NONE)
    return 0
  const { value, nodeType } = input as UniformNode<string, unknown>
  const isPlain =
    typeof value === 'number' || [Vector2, Vector3, Vector4, Matrix3].some((Class) => value instanceof Class)
  return isPlain ? (SIZES[nodeType ?? NodeUtils.getValueType(value)!] ?? 0) : 0
}
