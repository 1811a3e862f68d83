// The chunk behind `workgroupSize="auto"`.
import type { Workgroups } from '../backends/backend.js'
import { fastestOf } from '../backends/fastest.js'
import type { Program } from './program.js'
import type { ParticleSettings } from './settings.js'
import type { Shared } from './shared.js'
import { Timeline } from './timeline.js'

const CANDIDATES = [32, 64, 128, 256]

/** It steps the program's memory as scratch, so that must hold nothing of value yet. */
export async function fastestWorkgroupSize(
  workgroups: Workgroups,
  program: Program,
  shared: Shared,
  settings: ParticleSettings,
): Promise<number> {
  const { count, social } = program.blueprint
  const trials = CANDIDATES.filter((size) => size <= workgroups.maxSize).map((size) => ({
    size,
    kernels: program.stepper(size).kernels,
  }))
  await Promise.all(trials.flatMap(({ kernels }) => kernels.map((kernel) => kernel.compile())))

  // One real step, with every particle alive and none left for the emitters, leaves the uniforms ready to repeat it.
  program.workgroupSize = trials[0]!.size
  program.start([], count)
  new Timeline(count).admit(program, shared).play(program, shared, settings, { steps: 1, tail: 0, stride: 0 }, false)

  return trials[
    await fastestOf(
      workgroups,
      trials.map(({ kernels }) => kernels),
      social ? Infinity : count,
    )
  ]!.size
}
