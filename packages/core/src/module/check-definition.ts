import { Group } from 'three/webgpu'
import { ATTRIBUTE_TYPES, type Attributes, PRECISIONS, typeOf } from '../state/attributes.js'
import { checked, componentLabel, invalid, ValidationError } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'
import type { ModuleDefinition } from './definition.js'
import { domainsOf, HOOKS } from './domains.js'
import { isReservedAttribute } from './particle.js'

const isFunctionHook = (key: string): boolean => !['emission', 'update', 'shows'].includes(key)

const TAKEN_PROPS = ['enabled', 'where', 'set', 'burst', 'ref', 'key', 'attach', 'args', 'object']

function checkChannelName(owner: string, name: string): void {
  if (['coord', 'uv', 'position', 'isInside'].includes(name))
    throw new Error(`${owner}: every cell already has "${name}". Rename the channel.`)
}

function checkUpdate(input: unknown): void {
  const areFunctions = (each: unknown): boolean => [each].flat().every((item) => typeof item === 'function')
  const isPass = (each: unknown): boolean =>
    areFunctions(each) ||
    (typeof Reflect.get(Object(each), 'times') === 'function' && areFunctions(Reflect.get(Object(each), 'repeat')))
  if (input !== undefined && ![input].flat().every(isPass))
    throw new ValidationError('a function, or a list of functions and { repeat, times }')
}

/** Throws, naming the cause, if a module could not work. `channels` are among its attributes already. */
export function checkDefinition(options: ModuleDefinition, channels?: Attributes): void {
  const { name, params, attributes } = options
  if (typeof name !== 'string' || name === '') throw invalid('defineModule', 'name', 'a string that is not empty', name)
  const owner = componentLabel(name)

  const hooks: readonly string[] = Object.values(HOOKS).flat()
  const keys = ['name', 'description', 'params', 'attributes', 'channels', 'placed', 'solid', 'sharesDrawing', ...hooks]
  for (const [key, value] of Object.entries(options)) {
    checked(owner, 'each key of a module', key, parseChoice, keys)
    if (!hooks.includes(key) || !isFunctionHook(key) || value === undefined) continue
    const takesList = key === 'prepare' || key === 'solve'
    const items: unknown[] = takesList && Array.isArray(value) ? value : [value]
    if (items.some((item) => typeof item !== 'function'))
      throw invalid(owner, key, takesList ? 'a function or a list of them' : 'a function', value)
  }

  checked(owner, 'update', options.update, checkUpdate)

  const object = new Group()
  for (const [key, spec] of Object.entries(params)) {
    if (key in object || TAKEN_PROPS.includes(key)) {
      throw new Error(
        `${owner}: a parameter cannot be called "${key}", because every module already has that. Rename it.`,
      )
    }
    if (typeof spec?.bind !== 'function')
      throw invalid(owner, `params.${key}`, 'made by param, as in param.number(1)', spec)
    checked(owner, `the default of ${key}`, spec.default, (input) => spec.parse(input))
  }

  for (const [key, spec] of Object.entries(attributes)) {
    const twin = channels?.[key]
    if (twin && typeOf(twin) !== typeOf(spec))
      throw new Error(`${owner}: "${key}" is ${typeOf(spec)} in attributes, and ${typeOf(twin)} in channels.`)
    if (!domainsOf(options).includes('ComputeParticles')) checkChannelName(owner, key)
    else if (isReservedAttribute(key))
      throw new Error(`${owner}: every particle already has "${key}". Use it without declaring it.`)
    checked(owner, `attributes.${key}`, typeOf(spec), parseChoice, ATTRIBUTE_TYPES)
    if (typeof spec === 'object') checked(owner, `attributes.${key}.precision`, spec.precision, parseChoice, PRECISIONS)
  }
}
