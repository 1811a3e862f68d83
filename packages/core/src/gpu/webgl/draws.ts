// The draws that stand in for compute shaders. Each fills the back of one bank.
import type { Object3D, ShaderMaterial, WebGLRenderer } from 'three'
import type { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js'
import { array, Fn, outputStruct, positionGeometry, uint, varying, vec2, vec4, vertexIndex } from 'three/tsl'
import { BufferGeometry, NoBlending, NodeMaterial, OrthographicCamera, Points, Sphere } from 'three/webgpu'
import type { Node, WebGLRenderTarget } from 'three/webgpu'
import { elementOf, lanesOf, padded } from '../../tsl/dynamic.js'
import type { Formula, KernelSpec } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import { toTexel } from '../texels.js'
import type { TextureArray } from './array.js'
import type { Channels, PingPongTarget } from './ping-pong-target.js'
import type { TextureStorage } from './storage.js'

export interface Draw {
  /** `null` if it writes a picture. */
  readonly bank: PingPongTarget | null
  readonly output: Node
  readonly material: NodeMaterial
  draw(): void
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
      draw: () => computation.doRenderTarget(material as unknown as ShaderMaterial, bank.back),
      dispose: () => material.dispose(),
    }
  })
}

const camera = /* @__PURE__ */ new OrthographicCamera()

export function drawInto(renderer: WebGLRenderer, target: WebGLRenderTarget, object: Object3D, layer = 0): void {
  const [before, inXR] = [renderer.getRenderTarget(), renderer.xr.enabled]
  renderer.xr.enabled = false
  renderer.setRenderTarget(target, layer)
  renderer.render(object, camera)
  renderer.setRenderTarget(before)
  renderer.xr.enabled = inXR
}

/** A fragment cannot choose where it is written, but a point can. */
export function inverseDraw(
  renderer: WebGLRenderer,
  name: string,
  target: TextureArray<'uint'>,
  place: Formula<Node<'uint'>>,
): Draw {
  const bank = (target.storage as TextureStorage).banks[0]!
  const { width, height } = bank.back
  const position = Fn(() => {
    recordAccess(target, 'store', target.bytes / 2)
    const to = place(vertexIndex.toVar()).toVar()
    const texel = vec2(to.mod(uint(width)).toFloat(), to.div(uint(width)).toFloat())
    return vec4(texel.add(0.5).div(vec2(width, height)).mul(2).sub(1), 0, 1)
  })()
  const output = outputStruct(Fn(() => toTexel('uint', varying(vertexIndex)))())
  const points = new Points(new BufferGeometry(), passMaterial(name, output, position))
  points.geometry.setDrawRange(0, target.length)
  points.geometry.boundingSphere = new Sphere()
  points.frustumCulled = false
  return {
    bank,
    output,
    material: points.material,
    draw: () => drawInto(renderer, bank.back, points),
    dispose() {
      points.geometry.dispose()
      points.material.dispose()
    },
  }
}
