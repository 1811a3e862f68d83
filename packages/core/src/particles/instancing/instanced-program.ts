import { ParticleDrawings } from '../drawings.js'
import type { EmitterGroup } from '../emission/emitter-group.js'
import type { ParticlePlan } from '../plan.js'
import type { PoolProgram } from '../pool.js'
import type { InstanceSummary } from './instance-summary.js'

/** The parts of a program that its instances use. */
export interface InstancedProgram extends PoolProgram {
  readonly plan: ParticlePlan
  readonly summary: InstanceSummary | null
  readonly chunks: { readonly emission: { readonly EmitterGroup: typeof EmitterGroup } | null }
  /** It is a `ListedDrawings`. */
  readonly display: ParticleDrawings
}
