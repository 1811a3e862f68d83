import type { Pace } from './definition.js'
import { NO_PACE } from './instance.js'
import type { ModuleInstance, ModuleValues } from './instance.js'

/** More would be enough to make a browser give up on the GPU. */
export const MAX_REPEATS = 256

/** How many substeps or iterations a module asks for now. A rounding error does not add one. */
export function countOf(
  instance: ModuleInstance,
  what: string,
  formula: ((values: ModuleValues, pace: Pace) => number) | undefined,
  pace?: Partial<Pace>,
): number {
  if (!instance.isActive || !formula) return 0
  const limits = { atLeast: 0, atMost: MAX_REPEATS }
  return Math.max(
    0,
    Math.ceil(instance.derive(`the number of ${what}`, formula, limits, { ...NO_PACE, ...pace }) - 1e-9),
  )
}

/** Into how many parts each step is cut: the most that any enabled module asks for. */
export function substepsOf(instances: readonly ModuleInstance[], pace: Partial<Pace>): number {
  return Math.max(
    1,
    ...instances.map((instance) => countOf(instance, 'substeps', Reflect.get(instance.definition, 'substeps'), pace)),
  )
}
