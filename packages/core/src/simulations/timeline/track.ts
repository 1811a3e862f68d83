import type { FieldProgram } from '../../fields/program.js'
import type { Storage } from '../../gpu/backend.js'
import type { ParticleSimulationInstance } from '../../particles/instance.js'
import type { InstanceState } from '../../particles/instancing/instance-state.js'
import type { ParticleProgram } from '../../particles/program.js'
import type { SeekableSettings } from '../../runtime/settings.js'
import type { SimulationInstance } from '../../runtime/simulation-instance.js'
import type { Subject } from './subject.js'

/** One running simulation, of particles or of cells. It is good until the next compile. */
export interface Track {
  readonly subject: Subject
  readonly instance: SimulationInstance<SeekableSettings>
  readonly program: ParticleProgram | FieldProgram
  readonly storage: Storage
  /** The same instance, or `null` for a field. */
  readonly particles: ParticleSimulationInstance | null
  /** Its particles' instances in the order of their slots, or `null` if it is not instanced. */
  readonly members: readonly InstanceState[] | null
}

function trackOf(subject: Subject): Track {
  const instance = subject.instance!
  const program = instance.program as ParticleProgram | FieldProgram
  const particles = 'pool' in program ? (instance as object as ParticleSimulationInstance) : null
  const members = particles?.instances?.states.filter((state) => state !== undefined) ?? null
  return {
    subject,
    instance,
    program,
    particles,
    members,
    storage: ('pool' in program ? program.pool : program).storage,
  }
}

/** A simulation, and then the particles that step with it. */
export const tracksOf = (subject: Subject): [Track, ...Track[]] => [
  trackOf(subject),
  ...(subject.nested?.followers() ?? []).map(trackOf),
]

/** The same, once the instances that have come or gone since the last step are known. */
export function currentTracksOf(subject: Subject): [Track, ...Track[]] {
  for (const { instance } of tracksOf(subject)) instance.beforeRun?.()
  return tracksOf(subject)
}

export function show({ instance, subject }: Track): void {
  instance.show()
  subject.invalidate()
}
