import { float, select, uint, vec2, vec3 } from 'three/tsl'
import { type BufferGeometry, type Node, PlaneGeometry } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { parseIds } from '../params/id-list.js'
import { type Param, type ParamInfo, unbound, type Variant, withInputs } from '../params/param.js'
import { For } from '../tsl/for-loop.js'
import type { Vec2 } from '../tsl/vectors.js'
import { ValidationError } from '../validation/errors.js'
import { isList, isObject, nullOr } from '../validation/parse.js'
import type { Fabric } from './fabric/build.js'
import { HEADER, LINKS_PER_BEND } from './fabric/layout.js'
import { PIN_SIDES, type Pins } from './fabric/pins.js'

/** An edge, or a quad's other diagonal, as one of its particles sees it. */
export interface Thread {
  readonly id: Node<'uint'>
  readonly restLength: Node<'float'>
  readonly isDiagonal: Node<'bool'>
  /** One over the number of such links that its two particles have together. */
  readonly share: Node<'float'>
  /** At rest, in a right-handed frame around the particle's normal. */
  readonly direction: Node<'vec2'>
}

/** Three particles in a row, as one of them sees it. The sum of their positions, by the weights, is how far it bends. */
export interface Bend {
  readonly ids: readonly [Node<'uint'>, Node<'uint'>]
  /** Its own, and those of the two others. They add up to 0. */
  readonly weights: Node<'vec3'>
  readonly restOffset: Node<'float'>
}

/** One particle of a fabric. */
export interface Knot {
  readonly restPosition: Node<'vec3'>
  /** The nearest pinned particle, or −1; and how far that is within the sheet. */
  readonly pin: Node<'float'>
  readonly tether: Node<'float'>
  threads(this: void, visit: (thread: Thread) => void): void
  bends(this: void, visit: (bend: Bend) => void): void
}

/** A geometry, as a cloth sees it. */
export interface FabricNode {
  /** To draw. Its attribute `particle` has each vertex's id, and −1 or 1 for the side that it faces. */
  readonly surface: BufferGeometry
  knotAt(this: void, id: Node<'uint'>): Knot
}

function knotOf(table: FloatTable, id: Node<'uint'>): Knot {
  const header = table.load(id.mul(uint(HEADER))).toVar()
  const runOf = (): [Node<'uint'>, Node<'uint'>, Node<'uint'>] => {
    const middle = uint(header.x)
      .add(uint(header.y).mod(uint(LINKS_PER_BEND)))
      .toVar()
    return [uint(header.x), middle, middle.add(uint(header.y).div(uint(LINKS_PER_BEND)))]
  }
  return {
    restPosition: table.load(id.mul(uint(HEADER)).add(uint(1))).xyz,
    pin: header.z,
    tether: header.w,
    threads(visit) {
      const [start, end] = runOf()
      For(start, end, (at) => {
        const { x, y, z, w } = table.load(at).toVar()
        visit({
          id: uint(x),
          restLength: y,
          isDiagonal: z.lessThan(0),
          share: z.abs(),
          direction: vec2(w.cos(), w.sin()),
        })
      })
    },
    bends(visit) {
      const [, start, end] = runOf()
      For(start, end, (at) => {
        const { x, y, z, w } = table.load(at).toVar()
        const weights = select(z.lessThan(0), vec3(-1, z.add(1), z.negate()), vec3(float(1).sub(z), -1, z)).toVar()
        visit({ ids: [uint(x), uint(y)], weights, restOffset: w })
      })
    },
  }
}

type Values = Readonly<Record<string, unknown>>

/** The cells of the default plane along each side. They are about square. */
function cellsOf({ size, segments }: Values): Vec2 {
  const [width, height] = size as Vec2
  const along = (side: number): number => Math.max(1, Math.round((Number(segments) * side) / Math.max(width, height)))
  return [along(width), along(height)]
}

/**
 * A geometry whose vertices are the simulation's particles, or `null` for a plane of the module's `size` and `segments`. It
 * sets their count, and another one starts over. The module's `pins` must be a `pinsParam`.
 */
export function fabricParam(info: ParamInfo): Param<BufferGeometry | null, BufferGeometry | null, FabricNode | null> {
  return {
    ...info,
    kind: 'object',
    default: null,
    structural: true,
    dependsOn: ['size', 'segments', 'pins'],
    parse: nullOr(
      (input) =>
        isObject(input) && 'isBufferGeometry' in input && (input as object as BufferGeometry).hasAttribute('position'),
      'a geometry with positions, or null',
    ),
    countFor: (value, values) =>
      value?.getAttribute('position').count ?? cellsOf(values).reduce((all, side) => all * (side + 1), 1),
    async load(value, values, signal, onProgress) {
      const { buildFabric } = await import('./fabric/build.js')
      signal.throwIfAborted()
      const plane = [...(values.size as Vec2), ...cellsOf(values)] as const
      const fabric = await buildFabric(value ?? new PlaneGeometry(...plane), values.pins as Pins, signal, onProgress)
      return { ...fabric, key: `fabric ${value?.uuid ?? plane.join()} ${fabric.count}` }
    },
    bind() {
      // Each geometry has its own, since the one before runs on while the next compiles.
      const woven = new Map<Variant, { table: FloatTable; surface: BufferGeometry }>()
      const inputs = (key: Variant) => woven.get(key)?.table.inputs ?? []
      return withInputs<BufferGeometry | null, FabricNode | null>(inputs, {
        uniform: null,
        variant: null,
        set(_value, loaded) {
          const { count, texels, surface, key } = loaded as Fabric & { key: string }
          for (const [old, { table }] of woven)
            if (old !== key && old !== this.variant && woven.delete(old)) table.dispose()
          if (!woven.has(key)) woven.set(key, { table: new FloatTable(), surface })
          const { table } = woven.get(key)!
          table.reserve(texels.length / 4)
          table.data.set(texels)
          table.commit()
          this.variant = key
          this.body = { count, key }
        },
        read(_scope, key) {
          const own = woven.get(key)
          return own ? { surface: own.surface, knotAt: (id) => knotOf(own.table, id) } : null
        },
        dispose: () => woven.forEach(({ table }) => table.dispose()),
      })
    },
  }
}

/** The vertices of a fabric that are held. */
export function pinsParam(info: ParamInfo): Param<Pins, Pins, null> {
  const parse = (input: unknown): Pins => {
    if (isList(input)) return parseIds(input, 2 ** 22)
    if (typeof input === 'function' || PIN_SIDES.some((side) => side === input)) return input as Pins
    throw new ValidationError(
      `one of ${PIN_SIDES.map((side) => `"${side}"`).join(', ')}, a list of vertices, or a function`,
    )
  }
  return { ...unbound<Pins>('choice', 'top', parse, info), options: PIN_SIDES, perInstance: false }
}
