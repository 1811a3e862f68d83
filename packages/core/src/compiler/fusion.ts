import type { UniformNode } from 'three/webgpu'
import type { Pace } from '../module/stage-types.js'
import { type Access, accessOf } from './access.js'

/** Repeats some passes as often as a module asks. */
export interface Repeat {
  /** Some passes, as often as they run at this pace. */
  unroll<Each>(passes: readonly Each[], pace: Pace): Each[]
  /** The count, for shaders. */
  readonly times: UniformNode<'float', number>
}

/** Work that every element does at the same point of a step, such as one stage of all modules. */
export interface Phase extends Access {
  /** Consecutive phases that have the same one are repeated together. */
  readonly repeat?: Repeat
}

/** Phases that run in one kernel. */
export interface Pass<Each extends Phase> extends Phase {
  readonly phases: readonly Each[]
}

/** A pass sees other elements as they were before it, so it must end where a phase gathers what the pass has changed. */
function canJoin(earlier: Phase, { domain, repeat, gathers }: Phase): boolean {
  const isStale = [...gathers].some((name) => earlier.writes.has(name))
  return earlier.domain === domain && earlier.repeat === repeat && earlier.scatters.size === 0 && !isStale
}

/** Kernel fusion: joins consecutive phases into as few passes as can be. */
export function fuse<Each extends Phase>(phases: readonly Each[]): Pass<Each>[] {
  const groups: Each[][] = []
  for (const phase of phases) {
    if (groups.at(-1)?.every((earlier) => canJoin(earlier, phase))) groups.at(-1)!.push(phase)
    else groups.push([phase])
  }
  return groups.map((group) => ({ ...accessOf(group[0]!.domain, ...group), repeat: group[0]!.repeat, phases: group }))
}
