// The chunk behind `workgroupSize="auto"`.
import { indexOfFastest } from '../gpu/autotune.js'
import type { Workgroups } from '../gpu/backend.js'
import type { Program } from './program.js'
import type { ParticleSettings } from './settings.js'
import type { GlobalUniforms } from './shared.js'
import { Timeline } from './timeline.js'

const CANDIDATES = [32, 64, 128, 256]

/** It steps the program's memory as scratch, so that must hold nothing of value yet. */
export async function fastestWorkgroupSize(
  workgroups: Workgroups,
  program: Program,
  globals: GlobalUniforms,
  settings: ParticleSettings,
): Promise<number> {
  const { count, needsNeighborSearch } = program.plan
  const trials = CANDIDATES.filter((size) => size <= workgroups.maxSize).map((size) => ({
    size,
    kernels: program.stepper(size).kernels,
  }))
  await Promise.all(trials.flatMap(({ kernels }) => kernels.map((kernel) => kernel.compile())))

  // One real step, with every particle alive and none left for the emitters, leaves the uniforms ready to repeat it.
  program.workgroupSize = trials[0]!.size
  program.start([], count)
  new Timeline(count).admit(program, globals).play(program, globals, settings, { steps: 1, tail: 0, stride: 0 }, false)

  return trials[
    await indexOfFastest(
      workgroups,
      trials.map(({ kernels }) => kernels),
      needsNeighborSearch ? Infinity : count,
    )
  ]!.size
}
