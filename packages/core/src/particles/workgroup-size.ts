import type { Workgroups } from '../gpu/backend.js'

import type { Program } from './program.js'
import type { ParticleSettings } from './settings.js'
import type { GlobalUniforms } from './shared.js'

/** The fastest on the GPU in docs/performance.md. It is also the most that a compatibility device allows. */
const TUNED = 128
const TUNED_FOR_TILES = 256

/** `'auto'` steps the program's memory as scratch, so it must hold nothing of value yet. */
export async function chooseWorkgroupSize(
  workgroups: Workgroups,
  program: Program,
  globals: GlobalUniforms,
  settings: ParticleSettings,
): Promise<number> {
  const { steps } = program.plan
  const isTiled = steps.some(({ calls }) => calls.some(({ hasBarriers }) => hasBarriers))
  const { workgroupSize = Math.min(isTiled ? TUNED_FOR_TILES : TUNED, workgroups.maxSize) } = settings
  if (workgroupSize === 'auto')
    return (await import('./workgroup-trial.js')).fastestWorkgroupSize(workgroups, program, globals, settings)
  if (workgroupSize <= workgroups.maxSize) return workgroupSize
  throw new Error(
    `workgroupSize is ${workgroupSize}, but this device's maxComputeInvocationsPerWorkgroup is ${workgroups.maxSize}.`,
  )
}
