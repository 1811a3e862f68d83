// The props that each kind of node has in a preset.
import { FIELD_SETTINGS } from '../fields/settings.js'
import { schemaOf } from '../module/schema.js'
import type { ModuleDefinition } from '../module/definition.js'
import { PLACEMENT } from '../module/placement.js'
import type { Param } from '../params/param.js'
import { PARTICLE_SETTINGS } from '../particles/settings.js'
import { parseBoolean, parseString } from '../validation/parse.js'

export type Prop = Pick<Param, 'default' | 'parse'> & Partial<Param>
export type Props = Readonly<Record<string, Prop>>

const NAME: Prop = { kind: 'attribute', default: '', parse: parseString }

export const GROUP_PROPS: Props = {
  name: NAME,
  ...PLACEMENT,
  visible: { kind: 'boolean', default: true, parse: parseBoolean },
}

/** When and how fast an effect may run is the app's business. */
const APP_SETTINGS = ['paused', 'preload', 'pauseWhenHidden', 'respectReducedMotion', 'frameBudget']

export function rootProps(type: string): Props {
  const { defaults, parsers } = type === 'ComputeField' ? FIELD_SETTINGS : PARTICLE_SETTINGS
  const settings = Object.entries(parsers).flatMap(([key, parse]: [string, Prop['parse']]): [string, Prop][] =>
    APP_SETTINGS.includes(key)
      ? []
      : [[key, { default: Reflect.get(defaults, key), parse, ...(key === 'initial' && { kind: 'object' }) }]],
  )
  return { name: NAME, ...Object.fromEntries(settings.filter(([key]) => key !== 'name')), ...PLACEMENT }
}

/** Callbacks are code, and stay with the app. */
export function moduleProps(definition: ModuleDefinition): Props {
  const params = Object.entries(schemaOf(definition)).filter(([, { kind }]) => kind !== 'callback')
  return { name: NAME, ...(definition.placed && PLACEMENT), ...Object.fromEntries(params) }
}
