import type { Node } from 'three/webgpu'
import { parseBoolean, parseChoice } from '../validation/parse.js'
import { packed } from './param.js'
import type { Param, ParamInfo } from './param.js'

/** A live choice, as a stage sees it. */
export interface ChoiceNode<Option extends string> {
  is(option: Option): Node<'bool'>
}

export function choice<const Option extends string>(
  initial: NoInfer<Option>,
  options: readonly Option[],
  info: ParamInfo = {},
): Param<Option, Option, ChoiceNode<Option>> {
  return {
    ...info,
    kind: 'choice',
    default: initial,
    options,
    parse: (input) => parseChoice(input, options),
    ...packed<Option, ChoiceNode<Option>>({
      pack: (value, target) => void target.set(options.indexOf(value), 0, 0, 0),
      unpack: (index) => ({ is: (option) => index.x.equal(options.indexOf(parseChoice(option, options))) }),
    }),
  }
}

export function boolean(initial: boolean, info: ParamInfo = {}): Param<boolean, boolean, Node<'bool'>> {
  return {
    ...info,
    kind: 'boolean',
    default: initial,
    parse: parseBoolean,
    ...packed<boolean, Node<'bool'>>({
      pack: (value, target) => void target.set(Number(value), 0, 0, 0),
      unpack: (flag) => flag.x.greaterThan(0),
    }),
  }
}
