import type { ReactNode } from 'react'
import type { Control, Specs } from '../controls.js'

const RAMP = '{ stops, by, range }'
const BAKED = '{ text } | { image } | { mesh }'

const TYPES: Record<Control['kind'], string> = {
  number: 'number',
  boolean: 'boolean',
  choice: '',
  vec2: '[x, y]',
  vec3: '[x, y, z]',
  vec4: '[x, y, z, w]',
  color: 'color',
  curve: `number | [from, to] | ${RAMP}`,
  gradient: `color | color[] | ${RAMP}`,
  array: 'number[]',
  texture: 'Texture',
  attribute: 'string',
  channel: 'string',
  filter: '{ emitter, [attribute]: value | { min, max } }',
  bursts: '{ time, count, every, cycles }[]',
  shape: BAKED,
  shapes: `(${BAKED})[]`,
  mesh: 'Object3D | BufferGeometry | URL',
  object: '',
  anchor: '[x, y, z] | Object3D | ref',
  callback: '() => void',
}

const OBJECTS: Readonly<Record<string, string>> = {
  geometry: 'BufferGeometry',
  material: 'Material',
  element: 'Element',
  follow: 'Object3D | ref',
}

function accepts({ parse }: Control, value: unknown): boolean {
  try {
    return parse!(value) !== undefined
  } catch {
    return false
  }
}

function typeOf(key: string, spec: Control): string {
  if (spec.type) return spec.type
  const { kind, options = [], max = 1 } = spec
  return [
    ...options.map((option) => `'${option}'`),
    kind === 'object' ? (OBJECTS[key] ?? 'object') : TYPES[kind],
    kind === 'number' && accepts(spec, [max, max]) && '[from, to]',
    kind === 'array' && accepts(spec, 1) && 'number',
    kind === 'choice' && accepts(spec, []) && 'number[] | function',
    accepts(spec, null) && 'null',
  ]
    .filter(Boolean)
    .join(' | ')
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`
  if (typeof value === 'number') return String(Number(value.toPrecision(6)))
  if (typeof value !== 'object' || value === null) return String(value)
  if (ArrayBuffer.isView(value)) return `${value.byteLength / 4} numbers`
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`
  const members = Object.entries(value).map(([key, part]) => `${key}: ${textOf(part)}`)
  return `{ ${members.join(', ')} }`
}

function noteOf({ structural, only = {} }: Control): string {
  const conditions = Object.entries(only).map(
    ([key, values]) => ` Only where ${key} is ${values.map(textOf).join(' or ')}.`,
  )
  return conditions.join('') + (structural ? ' A change recompiles.' : '')
}

export function PropsTable({ props }: { props: Specs }): ReactNode {
  return (
    <div className="props">
      <table>
        <thead>
          <tr>
            {['Prop', 'Type', 'Unit', 'Default', 'Meaning'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(props).map(([key, spec]) => (
            <tr key={key}>
              <th scope="row">{key}</th>
              <td>{typeOf(key, spec)}</td>
              <td>{spec.unit}</td>
              <td>{spec.default !== undefined && textOf(spec.default)}</td>
              <td>{`${spec.description ?? ''}${noteOf(spec)}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
