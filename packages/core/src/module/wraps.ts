import type { Vec3 } from '../tsl/vectors.js'
import type { ModuleInstance } from './instance.js'

/** The size of the box that a module wraps now. */
export const wrappedSizeOf = ({ isActive, guard, definition, values }: ModuleInstance): Vec3 | null =>
  (isActive && guard.call('wraps', () => definition.wraps?.(values))) || null
