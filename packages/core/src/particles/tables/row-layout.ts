// Uniforms as texels of a row.
import { mat3, uint } from 'three/tsl'
import { Matrix3 } from 'three/webgpu'
import type { Node, Vector4 } from 'three/webgpu'
import { FloatTable } from '../../gpu/float-table.js'
import type { ParamScope } from '../../params/param.js'
import { convert, lanesOf } from '../../tsl/dynamic.js'
import type { Uint } from '../../tsl/dynamic.js'
import type { ShaderInput } from '../../tsl/inputs.js'

type RowInput = ShaderInput | FloatTable

const widthOf = (input: RowInput): number => (!(input instanceof FloatTable) && input.value instanceof Matrix3 ? 3 : 1)

/** The column at which each of some inputs starts. A table's texel says where its copy is. */
export class RowLayout {
  readonly inputs: readonly RowInput[]
  readonly width: number
  readonly #columns = new Map<RowInput, number>()

  constructor(inputs: readonly RowInput[]) {
    this.inputs = inputs
    this.width = inputs.reduce((column, input) => {
      this.#columns.set(input, column)
      return column + widthOf(input)
    }, 0)
  }

  /** Reads the row at `start` in place of the inputs. Any other input stands for itself. */
  readerAt(rows: FloatTable, start: Uint): Pick<ParamScope, 'input' | 'table'> {
    const load = (input: RowInput, offset = 0): Node<'vec4'> =>
      rows.load(start.add(uint(this.#columns.get(input)! + offset)))
    const input = (node: Node & ShaderInput): Node => {
      const { value, nodeType } = node
      if (!this.#columns.has(node)) return node
      if (value instanceof Matrix3) return mat3(load(node).xyz, load(node, 1).xyz, load(node, 2).xyz)
      if (typeof value !== 'number') return lanesOf(load(node), 0, [...(value as Iterable<number>)].length)
      return nodeType === 'uint' || nodeType === 'int' ? convert(nodeType, load(node).x) : load(node).x
    }
    return {
      input: input as ParamScope['input'],
      table: (table) =>
        this.#columns.has(table) ? { load: (index) => rows.load(uint(load(table).x).add(index)) } : table,
    }
  }
}

/** Fills a table from its start, and notes whether anything has changed. */
export class RowWriter {
  at = 0
  hasChanged = false
  readonly table = new FloatTable()

  /** Leaves room, and returns where it starts. */
  take(length: number): number {
    this.table.reserve((this.at += length))
    return this.at - length
  }

  put(texel: number, x: number, y = 0, z = 0, w = 0): void {
    const { data } = this.table
    const i = 4 * texel
    if (
      data[i] === Math.fround(x) &&
      data[i + 1] === Math.fround(y) &&
      data[i + 2] === Math.fround(z) &&
      data[i + 3] === Math.fround(w)
    )
      return
    data[i] = x
    data[i + 1] = y
    data[i + 2] = z
    data[i + 3] = w
    this.hasChanged = true
  }

  /** Writes the inputs' values from `start` on. A table that `copies` does not know yet is appended. */
  putInputs(start: number, inputs: readonly RowInput[], copies: Map<FloatTable, number>): void {
    let texel = start
    for (const input of inputs) {
      if (input instanceof FloatTable) {
        if (!copies.has(input)) copies.set(input, this.#append(input.data))
        this.put(texel++, copies.get(input)!)
        continue
      }
      const value = input.value as number | Matrix3 | Vector4
      if (typeof value === 'number') this.put(texel++, value)
      else if (value instanceof Matrix3)
        for (let i = 0; i < 9; i += 3)
          this.put(texel++, value.elements[i]!, value.elements[i + 1], value.elements[i + 2])
      else this.put(texel++, value.x, value.y, value.z, value.w)
    }
  }

  /** Uploads the table if it has changed, and returns whether it has. */
  commit(): boolean {
    const { hasChanged } = this
    if (hasChanged) this.table.commit()
    this.hasChanged = false
    return hasChanged
  }

  #append(data: Float32Array): number {
    const start = this.take(data.length / 4)
    for (let i = 0; i < data.length; i += 4) this.put(start + i / 4, data[i]!, data[i + 1], data[i + 2], data[i + 3])
    return start
  }
}
