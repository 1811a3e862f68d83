import { STAGES } from './definition.js'
import type { ModuleDefinition } from './definition.js'

type DomainName = 'ComputeParticles' | 'ComputeField'

/** The kinds of simulation that a module does something in. */
export function domainsOf(definition: Partial<ModuleDefinition>): DomainName[] {
  const has = (keys: readonly string[]): boolean => keys.some((key) => Reflect.get(definition, key) !== undefined)
  const isForCells = has(['start', 'update', 'paint', 'painted', 'view', 'shows'])
  const isForParticles = has([...STAGES, 'draw', 'emission']) || !isForCells
  return [
    ...(isForParticles ? ['ComputeParticles' as const] : []),
    ...(isForCells || has(['walls']) ? ['ComputeField' as const] : []),
  ]
}

export function checkDomain(
  modules: readonly { definition: ModuleDefinition; label: string }[],
  domain: DomainName,
): void {
  const stray = modules.find(({ definition }) => !domainsOf(definition).includes(domain))
  if (stray)
    throw new Error(`${stray.label} must be inside <${domainsOf(stray.definition)[0]}>, and is inside <${domain}>.`)
}
