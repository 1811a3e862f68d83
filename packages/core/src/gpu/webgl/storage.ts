import { expression, uint, uvec2 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { lanesOf, padded, typed } from '../../tsl/dynamic.js'
import type { ShaderInput } from '../../tsl/inputs.js'
import type { Rows, Storage, StorageSpec } from '../backend.js'
import { Capacity } from '../capacity.js'
import { gpuContextOf } from '../context.js'
import { recordAccess } from '../memory-traffic.js'
import type { TexelNode } from '../three-compat/texel-node.js'
import type { WebGLHost } from '../three-compat/webgl-host.js'
import { FramebufferLimits } from './attachments.js'
import { cutIntoTextures, PingPongTarget } from './ping-pong-target.js'
import { textureWidth } from './texture-width.js'

/** `gl_FragCoord` counts rows as `texelFetch` and `readPixels` do. three's `screenCoordinate` counts them from the other end. */
export function fragmentTexel(): Node<'uvec2'> {
  return uvec2(typed<'vec2'>(expression('gl_FragCoord.xy', 'vec2'))).toVar()
}

/** Consecutive lanes of a slot that lie in one texture. */
interface Piece {
  readonly texels: TexelNode
  readonly channel: number
  readonly lane: number
  readonly size: number
}

/** Slots in float textures, row after row. */
export class TextureStorage implements Storage {
  readonly capacity: Capacity
  readonly inputs: ShaderInput[] = []
  readonly banks: readonly PingPongTarget[]
  readonly rows?: Rows
  readonly host: WebGLHost
  readonly width: number
  readonly #lanes: readonly number[]
  /** Indices whose texel is known, which saves working it out again. */
  readonly #texels = new WeakMap<Node, Node<'ivec2'>>()

  constructor(host: WebGLHost, { count: length, groups, lanes, width: rowLength }: StorageSpec) {
    const { value: count, max } = (this.capacity = Capacity.of(length))
    const { gl, renderer } = host
    const limit = (name: number): number => Number(gl.getParameter(name))
    const most = limit(gl.MAX_TEXTURE_SIZE)
    const keepsRows = rowLength !== undefined && Math.max(rowLength, count / rowLength) <= most
    // One that grows keeps its width, and gains rows.
    const width = keepsRows ? rowLength : textureWidth(Math.max(count, Math.min(max, most ** 2)), most)
    const height = Math.max(1, Math.ceil(count / width))
    const lanesIn = (slot: number) => Array.from({ length: lanes[slot]! }, (_, lane) => ({ slot, lane }))
    const textures = groups.map((group) => cutIntoTextures(group.flatMap(lanesIn)))
    const framebuffers = textures.flatMap((group) => gpuContextOf(renderer).service(FramebufferLimits).split(group))
    const [used, units] = [textures.flat().length, limit(gl.MAX_TEXTURE_IMAGE_UNITS)]
    if (used >= units) {
      throw new Error(
        `its attributes fill ${used} textures, and this device's MAX_TEXTURE_IMAGE_UNITS allows ${units - 1}.`,
      )
    }

    this.host = host
    this.width = width
    this.#lanes = lanes
    if (keepsRows) {
      this.rows = {
        split: (index) => {
          const { x, y } = uvec2(this.#texels.get(index)!)
          return [x, y]
        },
        join: (column, row) => this.#indexOf(uvec2(column, row).toVar()),
      }
    }

    this.banks = framebuffers.map((attachments) => new PingPongTarget(renderer, attachments, width, height))
  }

  get bytes(): number {
    return this.banks.reduce(
      (sum, { textures, front }) => sum + textures.flat().length * 8 * front.width * front.height,
      0,
    )
  }

  /** The index of the element under this fragment. */
  fragmentIndex(): Node<'uint'> {
    return this.#indexOf(fragmentTexel())
  }

  bytesOf(slot: number): number {
    return this.capacity.value * Float32Array.BYTES_PER_ELEMENT * this.#lanes[slot]!
  }

  load(slot: number, index: Node<'uint'>): Node<'vec4'> {
    recordAccess(this, `load ${slot}`, this.bytesOf(slot))
    return this.fetch(slot, index)
  }

  /** A load that the driver drops if it is not used, and which so does not count as traffic. */
  fetch(slot: number, index: Node<'uint'>): Node<'vec4'> {
    const own = this.#texels.get(index)
    const parts = this.pieces(slot).map(({ texels, channel, size }) =>
      lanesOf(own ? texels.load(own) : texels.at(index, uint(this.width)), channel, size),
    )
    return padded(parts, this.#lanes[slot]!)
  }

  loadForDrawing(slot: number, index: Node<'uint'>): Node<'vec4'> {
    return this.load(slot, index)
  }

  dispose(): void {
    for (const { front, back } of this.banks) {
      front.dispose()
      back.dispose()
    }
  }

  #indexOf(texel: Node<'uvec2'>): Node<'uint'> {
    const index = texel.y.mul(uint(this.width)).add(texel.x).toVar()
    this.#texels.set(index, texel.toIVec2())
    return index
  }

  pieces(slot: number): Piece[] {
    return this.banks.flatMap(({ textures, texels }) =>
      textures.flatMap((channels, i) => {
        const own = channels.filter((each) => each.slot === slot)
        return own[0]
          ? { texels: texels[i]!, channel: channels.indexOf(own[0]), lane: own[0].lane, size: own.length }
          : []
      }),
    )
  }
}
