/** In the order they run. Velocity is integrated after `force`, and position after `velocity`. */
export const STAGES = ['spawn', 'prepare', 'force', 'velocity', 'constrain', 'solve', 'measure', 'look'] as const
export type Stage = (typeof STAGES)[number]

/** Everything that a module can do, by the kind of simulation that it marks the module for. */
export const HOOKS = {
  particles: [...STAGES, 'draw', 'emission', 'sort'],
  field: ['start', 'update', 'paint', 'painted', 'view', 'shows'],
  either: ['sortsByDepth', 'iterations', 'substeps', 'wraps', 'particleRadius', 'particleMass', 'walls'],
} as const

type DomainName = 'ComputeParticles' | 'ComputeField'

/** The kinds of simulation that a module does something in. */
export function domainsOf(definition: object): DomainName[] {
  const has = (keys: readonly string[]): boolean => keys.some((key) => Reflect.get(definition, key) !== undefined)
  return [
    ...(has(HOOKS.particles) || !has(HOOKS.field) ? ['ComputeParticles' as const] : []),
    ...(has([...HOOKS.field, 'walls']) ? ['ComputeField' as const] : []),
  ]
}

export function checkDomain(modules: readonly { definition: object; label: string }[], domain: DomainName): void {
  const stray = modules.find(({ definition }) => !domainsOf(definition).includes(domain))
  if (stray)
    throw new Error(`${stray.label} must be inside <${domainsOf(stray.definition)[0]}>, and is inside <${domain}>.`)
}
