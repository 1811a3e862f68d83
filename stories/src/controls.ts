import type { ArgTypes } from '@storybook/react-vite'
import type { ModuleDefinition, Param } from 'r3f-compute/core'

function controlFor({ kind, min = 0, max = 1, step, options }: Param): ArgTypes[string] {
  if (kind === 'number' || kind === 'curve')
    return { control: { type: 'range', min, max, step: step ?? 10 ** Math.floor(Math.log10((max - min) / 100)) } }
  if (kind === 'choice') return { control: 'inline-radio', options }
  if (kind === 'attribute') return { control: 'text' }
  if (kind === 'gradient') return { control: 'color' }
  return { control: kind === 'boolean' || kind === 'color' ? kind : 'object' }
}

/** Storybook's controls for a component, from its module's schema. */
export function controlsOf({ definition }: { definition: ModuleDefinition }): ArgTypes {
  const entries = Object.entries(definition.params).map(([key, spec]) => {
    const summary = typeof spec.default === 'number' ? String(spec.default) : JSON.stringify(spec.default)
    const table = { type: { summary: spec.unit ?? spec.kind }, defaultValue: { summary } }
    return [key, { ...controlFor(spec), description: spec.description, table }] as const
  })
  return { ...Object.fromEntries(entries), enabled: { control: 'boolean' } }
}

export function slider(min: number, max: number, step: number, description: string): ArgTypes[string] {
  return { control: { type: 'range', min, max, step }, description }
}
