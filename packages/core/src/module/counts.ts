import type { ModuleInstance, ModuleValues } from './instance.js'
import type { Pace } from './stage-types.js'

/** More would be enough to make a browser give up on the GPU. */
export const MAX_REPEATS = 256

export type CountFormula = (values: ModuleValues, pace: Pace) => number

/** How many substeps or iterations a module asks for now. A rounding error does not add one. */
export function countOf(instance: ModuleInstance, what: string, formula: CountFormula | undefined, pace: Pace): number {
  if (!formula || !instance.isActive) return 0
  const count = instance.derive(`the number of ${what}`, formula, { atLeast: 0, atMost: MAX_REPEATS }, pace)
  return Math.max(0, Math.ceil(count - 1e-9))
}

/** Into how many parts each step is cut: the most that any enabled module asks for. */
export function substepsOf(instances: readonly ModuleInstance[], pace: Pace): number {
  let most = 1
  for (const each of instances)
    most = Math.max(most, countOf(each, 'substeps', (each.definition as { substeps?: CountFormula }).substeps, pace))
  return most
}
