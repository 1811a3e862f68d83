import type { EmissionSchedule } from '../../module/emission.js'
import type { ModuleInstance } from '../../module/instance.js'

/** An emitter's schedule, by default for its own values. */
export const scheduleOf = ({ guard, definition, values: own }: ModuleInstance, values = own): EmissionSchedule =>
  guard.call('emission.schedule', () => definition.emission?.schedule?.(values)) ?? {}
