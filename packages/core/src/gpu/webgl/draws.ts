// The draws that stand in for compute shaders. Each fills the back of one bank.
import type { ShaderMaterial } from 'three'
import type { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import { array, Fn, outputStruct, positionGeometry, uint, vec4 } from 'three/tsl'
import { NoBlending, NodeMaterial } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { elementOf, lanesOf, padded } from '../../tsl/dynamic.js'
import type { KernelSpec } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import type { Channels, PingPongTarget } from './ping-pong-target.js'
import type { TextureStorage } from './storage.js'

export interface Draw {
  /** `null` if it writes a picture. */
  readonly bank: PingPongTarget | null
  readonly output: Node
  readonly material: NodeMaterial
  /** The material is its own, or that of the same draw in another simulation. */
  draw(material: NodeMaterial): void
  dispose(): void
}

export function passMaterial(name: string, fragmentNode: Node, vertexNode?: Node): NodeMaterial {
  const state = { blending: NoBlending, depthTest: false, depthWrite: false, fog: false, toneMapped: false }
  return Object.assign(new NodeMaterial(), {
    name,
    vertexNode: vertexNode ?? vec4(positionGeometry.xy, 0, 1),
    fragmentNode,
    ...state,
  })
}

/** The kernel's body with one output for each texture of a bank. An output starts as the element's old value. */
function bankOutput(spec: KernelSpec, target: TextureStorage, bank: PingPongTarget): Node {
  // A function cannot return an output struct, so it returns an array for the struct's members to pick from.
  const results = Fn(() => {
    const index = target.fragmentIndex()
    for (const slot of bank.slots) recordAccess(target, `store ${slot}`, target.bytesOf(slot))
    const before = (slot: number): Node<'vec4'> =>
      spec.overwrites && spec.writes.includes(slot) ? vec4(0) : target.fetch(slot, index)
    const slots = new Map(bank.slots.map((slot) => [slot, before(slot).toVar()]))
    spec.body(index, (slot, value) => void slots.get(slot)?.assign(value))
    const texel = (channels: Channels): Node<'vec4'> =>
      padded(
        channels.map(({ slot, lane }) => lanesOf(slots.get(slot)!, lane, 1)),
        channels.length,
      )
    return array(bank.textures.map(texel)).toVar()
  })()
  return outputStruct(...bank.textures.map((_channels, i) => elementOf(results, uint(i))))
}

/** One for each bank that the kernel writes. */
export function kernelDraws(computation: GPUComputationRenderer, spec: KernelSpec): Draw[] {
  const target = spec.target as TextureStorage
  const banks = target.banks.filter(({ slots }) => slots.some((slot) => spec.writes.includes(slot)))
  return banks.map((bank) => {
    const output = bankOutput(spec, target, bank)
    const material = passMaterial(spec.name, output)
    return {
      bank,
      output,
      material,
      draw: (shared) => computation.doRenderTarget(shared as unknown as ShaderMaterial, bank.back),
      dispose: () => material.dispose(),
    }
  })
}
