// How a story says which controls it has.
import type { Args, Meta, Parameters as StoryParameters, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { type ModuleDefinition, param, ValidationError } from 'r3f-compute/core'
import type * as samples from './samples.js'
import { schemaOf, type Spec } from './workbench/internals.js'

export type StoryOf<Component extends (props: never) => ReactNode> = StoryObj<Parameters<Component>[0]>

export interface Control extends Spec {
  /** In the table of props, where its kind does not say it. */
  readonly type?: string
  /** It has a row in the table, and no control. */
  readonly isCodeOnly?: boolean
  /** It is edited as lines of text. */
  readonly isText?: boolean
  /** Whether it can change the picture, given the values of the other controls. */
  readonly matters?: (args: Args) => boolean
}

export type Specs = Readonly<Record<string, Control>>

/** What a component's page says. */
export interface Page {
  readonly name: string
  readonly description: string
  readonly props: Specs
}

/** Which controls a story leaves out, always or for some values, because they could change nothing in its scene. */
export type Shown = Readonly<Record<string, boolean | ((args: Args) => boolean)>>

type Described = Pick<ModuleDefinition, 'name' | 'params' | 'description'>

const PLACEMENT: Specs = {
  position: param.vec3([0, 0, 0], { max: 10, unit: 'units', description: 'Where it is, as for any group.' }),
  rotation: param.vec3([0, 0, 0], { max: 10, unit: 'rad', description: 'How it is turned.' }),
  scale: param.vec3([1, 1, 1], { max: 10, description: 'How it is stretched.' }),
}

function pageOfModule(described: Described): Page {
  const definition = described as ModuleDefinition
  const { enabled, where, ...own } = schemaOf(definition)
  const props = Object.entries(own).map(([key, spec]) => [
    key,
    {
      ...spec,
      isCodeOnly: spec.kind === 'callback' || ['element', 'material', 'follow', 'links', 'ids'].includes(key),
    },
  ])
  // Turning or stretching a point changes nothing.
  const hasExtent = ['size', 'shape', 'shapes'].some((key) => key in own)
  const placement = Object.entries(PLACEMENT).map(([key, spec]) => [
    key,
    { ...spec, isCodeOnly: key !== 'position' && !hasExtent },
  ])
  return {
    name: definition.name,
    description: definition.description ?? '',
    props: {
      ...Object.fromEntries(props),
      ...Object.fromEntries(definition.placed ? placement : []),
      ...(where && !definition.emission && !definition.sort && { where }),
      enabled,
    },
  }
}

/** With a `mapping`, Storybook takes a value of any form from an address. */
const argTypesOf = (specs: Specs): Meta['argTypes'] =>
  Object.fromEntries(Object.keys(specs).map((key) => [key, { mapping: {} }]))

/** A component's description, table of props and controls, all from its schema. */
export function pageOf(component: { definition: Described } | Page, args: Args = {}, shown: Shown = {}): Meta {
  const page = 'definition' in component ? pageOfModule(component.definition) : component
  // Storybook copies and sends parameters, but for functions.
  return { args, argTypes: argTypesOf(page.props), parameters: { page: () => page, shown } }
}

/** The controls of a story that shows no one component. Each starts at its default. */
export function controls<Values>(
  specs: { [Key in keyof Values]: Control & { default: Values[Key] } },
  parameters: StoryParameters = {},
): { args: Values; argTypes: Record<never, never>; parameters: StoryParameters } {
  const entries = Object.entries<Control>(specs)
  // The story's component has no defaults, so the code must give every value.
  const props = Object.fromEntries(entries.map(([key, spec]) => [key, { ...spec, default: undefined }]))
  return {
    args: Object.fromEntries(entries.map(([key, spec]) => [key, spec.default])) as Values,
    argTypes: argTypesOf(props)!,
    parameters: { ...parameters, page: (): Page => ({ name: '', description: '', props }) },
  }
}

/** The props that a story has controls for. */
export function specsOf({ page, shown = {} }: { page?: () => Page; shown?: Shown }): Specs {
  const all = Object.entries(page?.().props ?? {})
  const defaults = Object.fromEntries(all.map(([key, spec]) => [key, spec.default]))
  const specs = all.flatMap(([key, spec]) => {
    const rule = shown[key] ?? !spec.isCodeOnly
    const matters = (args: Args): boolean => {
      const values = { ...defaults, ...args }
      const isMeant = Object.entries(spec.only ?? {}).every(([other, allowed]) => allowed.includes(values[other]))
      return isMeant && (typeof rule !== 'function' || rule(values))
    }
    return rule ? [[key, { ...spec, matters }]] : []
  })
  return Object.fromEntries(specs) as Specs
}

export function slider(initial: number, min: number, max: number, step: number, description: string) {
  const integer = Number.isInteger(step)
  return param.number(initial, { min, max, step, integer, atLeast: min, atMost: max, random: false, description })
}

export function text(initial: string, description: string): Control & { default: string } {
  const parse = (input: unknown): string => {
    if (typeof input === 'string') return input
    throw new ValidationError('text')
  }
  return { kind: 'attribute', isText: true, default: initial, parse, description }
}

/** One of the samples, for a story's args. The story gets the thing itself. */
export function sample<Name extends keyof typeof samples>(name: Name): (typeof samples)[Name] {
  return { asset: name } as never
}
