import { STAGES } from './definition.js'
import type { ModuleDefinition } from './definition.js'

type Place = 'ComputeParticles' | 'ComputeField'

/** The kinds of simulation that a module does something in. */
export function placesOf(definition: Partial<ModuleDefinition>): Place[] {
  const has = (keys: readonly string[]): boolean => keys.some((key) => Reflect.get(definition, key) !== undefined)
  const isForCells = has(['start', 'update', 'paint', 'painted', 'view', 'shows'])
  const isForParticles = has([...STAGES, 'draw', 'emission']) || !isForCells
  return [
    ...(isForParticles ? ['ComputeParticles' as const] : []),
    ...(isForCells || has(['walls']) ? ['ComputeField' as const] : []),
  ]
}

export function checkPlaces(modules: readonly { definition: ModuleDefinition; label: string }[], place: Place): void {
  const stray = modules.find(({ definition }) => !placesOf(definition).includes(place))
  if (stray)
    throw new Error(`${stray.label} must be inside <${placesOf(stray.definition)[0]}>, and is inside <${place}>.`)
}
