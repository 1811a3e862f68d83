import type { Args, ArgTypes, Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import type { ModuleDefinition, Param } from 'r3f-compute/core'

export type StoryOf<Component extends (props: never) => ReactNode> = StoryObj<Parameters<Component>[0]>

/** Only code can give these a value. */
const OBJECTS = ['texture', 'mesh', 'object', 'callback', 'shapes']

function controlFor({ kind, min = 0, max = 1, step, options }: Param, value: unknown): ArgTypes[string] {
  if (OBJECTS.includes(kind)) return { control: false }
  if (options) return { control: typeof value === 'string' ? 'select' : false, options }
  if (kind === 'attribute') return { control: 'text' }
  if (kind === 'boolean') return { control: 'boolean' }
  if (kind === 'color' || typeof value === 'string') return { control: 'color' }
  if ((kind !== 'number' && kind !== 'curve') || (typeof value === 'object' && value)) return { control: 'object' }
  return { control: { type: 'range', min, max, step: step ?? 10 ** Math.floor(Math.log10((max - min) / 100)) } }
}

function summaryOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? `'${value}'` : String(value)
  const text = JSON.stringify(ArrayBuffer.isView(value) ? [] : value).replaceAll(',', ', ')
  return text.length > 24 || ArrayBuffer.isView(value) ? '…' : text
}

/** A component's page: its description, props table and controls, all from its module's schema. */
export function pageOf(
  { definition }: { definition: Pick<ModuleDefinition, 'params' | 'description'> },
  args: Args = {},
): Meta {
  const specs = Object.entries(definition.params)
  const rows = specs.map(([key, spec]) => {
    const type = [spec.kind, spec.unit && `in ${spec.unit}`, spec.structural && '(recompiles)'].filter(Boolean)
    const table = { type: { summary: type.join(' ') }, defaultValue: { summary: summaryOf(spec.default) } }
    return [key, { ...controlFor(spec, args[key] ?? spec.default), description: spec.description, table }] as const
  })
  const isShown = ({ kind, default: value }: Param): boolean =>
    value !== null && value !== Infinity && ![...OBJECTS, 'array', 'gradient'].includes(kind)
  const defaults = specs.flatMap(([key, spec]) => (isShown(spec) ? [[key, spec.default] as const] : []))
  return {
    args: { ...Object.fromEntries(defaults), enabled: true, ...args },
    argTypes: {
      ...Object.fromEntries(rows),
      enabled: { control: 'boolean', description: 'Switches it on and off without a recompile.' },
    },
    parameters: { docs: { description: { component: definition.description } } },
  }
}

export function slider(min: number, max: number, step: number, description: string): ArgTypes[string] {
  return { control: { type: 'range', min, max, step }, description }
}

/** A half-typed color or vector is an error. With this handler, a story goes on with the last good value. */
export const keepGoing = ({ message }: Error): void => console.warn(message)
