import { number, type NumberOptions } from './number.js'
import { bindVariant, type Param } from './param.js'

/** The number of links in a row of all of the simulation's particles. It sets their count, and a change starts over. */
export function chainParam(initial: number, options: NumberOptions): Param<number, number, number> {
  const inner = number(initial, { ...options, integer: true, random: false })
  return {
    ...inner,
    structural: true,
    packing: undefined,
    countFor: (value) => value + 1,
    bind() {
      const binding = bindVariant<number, number>(
        (links) => {
          binding.body = { count: links + 1, key: `chain ${links}` }
          return links
        },
        (_scope, links) => links as number,
      )
      return binding
    },
  }
}
