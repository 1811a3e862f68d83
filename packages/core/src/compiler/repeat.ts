import { uniform } from 'three/tsl'
import { type CountFormula, countOf } from '../module/counts.js'
import { ModuleInstance } from '../module/instance.js'
import { unroll } from '../tsl/dynamic.js'
import type { Repeat } from './fusion.js'

/** `what` is what errors call the count. */
export function createRepeat(instance: ModuleInstance, what: string, formula: CountFormula): Repeat {
  const times = uniform(1)
  return {
    times,
    unroll: (passes, pace) => unroll((times.value = countOf(instance, what, formula, pace)), () => passes).flat(),
  }
}
