// The chunk behind `workgroupSize`.
import { withArrays } from '../gpu/arrays.js'
import { indexOfFastest } from '../gpu/autotune.js'
import { NO_PACE } from '../module/instance.js'
import { Clock } from '../runtime/clock.js'
import { planStep } from '../runtime/step-runner.js'
import type { ParticleProgram } from './program.js'
import type { ParticleSettings } from './settings.js'

const CANDIDATES = [32, 64, 128, 256]

/** Steps the program's memory as scratch, so that must hold nothing of value yet. */
async function fastestWorkgroupSize(program: ParticleProgram, { timeStep }: ParticleSettings): Promise<number> {
  const [{ plan, passList }, { globals }] = [program, program.pool]
  const workgroups = withArrays(program.backend).workgroups!
  const sizes = CANDIDATES.filter((size) => size <= workgroups.maxSize)
  const trials = sizes.map((size) => program.useWorkgroupSize(size).kernels)
  await Promise.all(trials.flat().map((kernel) => kernel.compile()))

  // One real step, with every particle alive and no births, leaves the sort and the uniforms ready to repeat it.
  const { substeps, passes } = planStep(program, { ...NO_PACE, timeStep })
  globals.timeStep.value = timeStep / substeps
  globals.step.setSingle(new Clock(), timeStep)
  program.start([], plan.count)
  passList.enqueuePasses(passes)
  program.measure()
  return sizes[await indexOfFastest(workgroups, trials, plan.needsNeighborSearch ? Infinity : plan.count)]!
}

export async function workgroupSizeFor(program: ParticleProgram, settings: ParticleSettings): Promise<number> {
  const [{ workgroupSize: size }, { maxWorkgroupSize: most }] = [settings, program.backend]
  if (typeof size !== 'number') return fastestWorkgroupSize(program, settings)
  if (size <= most!) return size
  throw new Error(`workgroupSize is ${size}, but this device's maxComputeInvocationsPerWorkgroup is ${most}.`)
}
