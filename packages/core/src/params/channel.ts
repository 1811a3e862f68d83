import { ValidationError } from '../validation/errors.js'
import { bindVariant, type Param, type ParamInfo } from './param.js'

/** The name of a channel of the enclosing field, for `field.sample` and `field.add`. */
export function channelParam(info: ParamInfo): Param<string, string, string> {
  return {
    ...info,
    kind: 'channel',
    default: 'auto',
    structural: true,
    parse(input) {
      if (typeof input !== 'string' || input === '') throw new ValidationError('"auto" or the name of a channel')
      return input
    },
    bind: () =>
      bindVariant<string, string>(
        (value) => value,
        (_scope, name) => String(name),
      ),
  }
}
