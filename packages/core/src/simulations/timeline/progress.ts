// The part of a simulation's state that is on the CPU, as plain data.
import type { Vector2 } from 'three/webgpu'
import type { EmitterGroup } from '../../particles/emission/emitter-group.js'
import { Clock } from '../../runtime/clock.js'
import type { Track } from './track.js'

/** The emitters of a simulation, or of one of its instances. */
export interface GroupProgress {
  readonly start: { readonly time: number; readonly steps: number }
  readonly born: number
  readonly emitters: readonly (readonly number[])[]
}

export interface Progress {
  readonly steps: number
  readonly epoch: Clock['epoch']
  readonly appIds: number
  readonly groups: readonly GroupProgress[]
  /** What edits have left in the rates that follow the clock, by the module's name and its place among its namesakes. */
  readonly rates: Readonly<Record<string, readonly number[]>>
}

function memoriesOf({ program }: Track): [key: string, memory: Vector2[]][] {
  const seen: string[] = []
  return program.instances.flatMap(({ definition: { name }, clocked }): [string, Vector2[]][] => {
    const nth = seen.filter((each) => each === name).length
    const memory = clocked.flatMap((binding) => binding.memory ?? [])
    seen.push(name)
    return memory.length > 0 ? [[`${name} ${nth}`, memory]] : []
  })
}

const groupsOf = ({ particles, members }: Track): (EmitterGroup | null | undefined)[] =>
  members?.map(({ emitters }) => emitters) ?? (particles ? [particles.emission?.own] : [])

export function progressOf(track: Track): Progress {
  const { instance, particles, members } = track
  const groups = groupsOf(track).map((group, i): GroupProgress => {
    const { time = 0, steps = 0 } = members?.[i]!.start ?? {}
    const emitters = particles!.program!.plan.emitters.map((each) => group?.clocks.get(each.instance)?.progress ?? [])
    return { start: { time, steps }, born: group?.born ?? 0, emitters }
  })
  const rates = Object.fromEntries(memoriesOf(track).map(([key, memory]) => [key, memory.flatMap((each) => [...each])]))
  return { steps: instance.clock.steps, epoch: instance.clock.epoch, appIds: particles?.appIds ?? 0, groups, rates }
}

function resumeEmitters(track: Track, { appIds, groups }: Progress): void {
  const particles = track.particles!
  const program = particles.program!
  const { pool, chunks, plan } = program
  particles.appIds = appIds
  particles.instances?.rewind(
    program,
    groups.map(({ start }) => start),
  )
  if (!pool.births) return
  particles.emission?.completion.dispose()
  particles.emission = new chunks.emission!.EmissionState()
  particles.emission.admit(pool, appIds, track.subject.store.getState().settings.seed)
  groupsOf(track).forEach((group, i) => {
    const { born, emitters } = groups[i]!
    group!.born = born
    group!.admit(pool.births!, pool.globals)
    // An instance that has not stepped has no progress yet.
    emitters.forEach((own, nth) => own.length > 0 && (group!.clocks.get(plan.emitters[nth]!.instance)!.progress = own))
  })
}

/** Call it once the memory holds the state that goes with `progress`. */
export function resume(track: Track, progress: Progress): void {
  const { instance, program } = track
  instance.clock = Object.assign(new Clock(), { steps: progress.steps, epoch: progress.epoch })
  if (track.particles) resumeEmitters(track, progress)
  program.passList.invalidate()
  program.drawings.reset()
  // The rates see the new clock, and forget their past.
  instance.sync()
  for (const [key, memory] of memoriesOf(track))
    if (progress.rates[key]?.length === 2 * memory.length)
      memory.forEach((each, i) => each.fromArray(progress.rates[key]!, 2 * i))
  instance.beforeRun?.()
}
