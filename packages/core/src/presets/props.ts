// The props that each kind of node has in a preset.
import { Rejected } from '../errors.js'
import { schemaOf } from '../module/definition.js'
import type { ModuleDefinition } from '../module/definition.js'
import { parseRotation } from '../module/object.js'
import { parseBoolean } from '../params/choice.js'
import type { Param } from '../params/param.js'
import { parseVector } from '../params/vector.js'
import { DEFAULT_SETTINGS, SETTING_PARSERS } from '../particles/settings.js'
import type { Settings } from '../particles/settings.js'

export type Prop = Pick<Param, 'default' | 'parse'> & Partial<Param>
export type Props = Readonly<Record<string, Prop>>

const NAME: Prop = {
  kind: 'attribute',
  default: '',
  parse(input) {
    if (typeof input !== 'string') throw new Rejected('a string')
    return input
  },
}

const PLACEMENT: Props = {
  position: { kind: 'vec3', default: [0, 0, 0], parse: (input) => parseVector(input, 3) },
  rotation: { default: [0, 0, 0], parse: parseRotation },
  scale: { kind: 'vec3', default: [1, 1, 1], parse: (input) => parseVector(input, 3) },
}

export const GROUP_PROPS: Props = {
  name: NAME,
  ...PLACEMENT,
  visible: { kind: 'boolean', default: true, parse: parseBoolean },
}

/** Being paused is no part of an effect. */
export function rootProps(): Props {
  const keys = (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter((key) => key !== 'paused')
  const settings = keys.map((key): [string, Prop] => [
    key,
    { default: DEFAULT_SETTINGS[key], parse: SETTING_PARSERS[key], ...(key === 'initial' && { kind: 'object' }) },
  ])
  return { name: NAME, ...Object.fromEntries(settings), ...PLACEMENT }
}

/** Callbacks are code, and stay with the app. */
export function moduleProps(definition: ModuleDefinition): Props {
  const params = Object.entries(schemaOf(definition)).filter(([, { kind }]) => kind !== 'callback')
  return { name: NAME, ...(definition.placed && PLACEMENT), ...Object.fromEntries(params) }
}
