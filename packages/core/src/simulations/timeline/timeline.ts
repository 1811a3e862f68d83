import { bytesOfCopy, copyStorage, type StorageCopy } from '../../gpu/storage-copy.js'
import type { StepRun } from '../../runtime/clock.js'
import type { Recorder } from '../../runtime/recorder.js'
import { conditionsOf } from './conditions.js'
import { type Progress, progressOf, resume } from './progress.js'
import type { Subject } from './subject.js'
import { type Track, tracksOf } from './track.js'

/** Past either, every second checkpoint goes. */
const MAX_CHECKPOINTS = 32
const MAX_BYTES = 240e6
/** Steps between two checkpoints, at first. */
const FIRST_INTERVAL = 16

interface Checkpoint {
  readonly steps: number
  readonly bytes: number
  /** For each track. */
  readonly states: readonly { readonly copy: StorageCopy; readonly progress: Progress }[]
}

const writesOf = (tracks: readonly Track[]): number =>
  tracks.reduce((sum, { program }) => sum + (program.uploader?.writes ?? 0), 0)

/** Checkpoints of the run that today's values give from a reset, for one start of a simulation. */
export class Timeline implements Recorder {
  /** Each track's `initial` at the last reset. */
  initials: readonly unknown[] = []
  readonly #subject: Subject
  /** The earliest first. */
  #checkpoints: Checkpoint[] = []
  #interval = FIRST_INTERVAL
  #conditions: readonly unknown[] = []
  /** Whether the state lies on that run. An edit, a burst or a write takes it off. */
  #isOnRun = false
  #writes = 0
  #isRewinding = false

  constructor(subject: Subject) {
    this.#subject = subject
    const { instance, store } = subject
    // The memory goes with the program that it was copied from.
    const unsubscribe = store.subscribe((now, before) => {
      if (now.passes === before.passes) return
      if (this.#conditions[0] !== instance!.program) this.#forget()
      if (instance!.builder.isDisposed) unsubscribe()
    })
  }

  get bytes(): number {
    return this.#checkpoints.reduce((sum, { bytes }) => sum + bytes, 0)
  }

  /** Whether its start of the simulation still runs. */
  get isCurrent(): boolean {
    return this.#subject.instance?.timeline === this && this.#subject.instance.program !== null
  }

  begin(): void {
    const tracks = tracksOf(this.#subject)
    this.#check(tracks)
    this.#join(tracks)
    this.initials = tracks.map(({ subject }) => subject.store.getState().settings.initial)
  }

  record(run: StepRun, take: (part: StepRun) => void): void {
    if (this.#isRewinding) return
    const tracks = tracksOf(this.#subject)
    const { clock } = tracks[0].instance
    this.#check(tracks)
    const queues = tracks.flatMap(({ program }) => program.instances.map(({ bursts }) => bursts))
    const asked = (): number => queues.flat().reduce((sum, { remaining }) => sum + remaining, 0)
    const before = asked()
    for (let left = run.steps; left > 0;) {
      // A frame's steps share its motion, and stay together.
      const steps =
        this.#isOnRun && run.stride === 0 ? Math.min(left, this.#interval - (clock.steps % this.#interval)) : left
      take({ ...run, steps })
      left -= steps
      // Instances take their copies of a burst at once.
      if (asked() !== before) this.#isOnRun = false
      if (this.#isOnRun) this.#keep(tracks)
    }
  }

  /** Goes to a state of the run from which `steps` are soonest reached, and that is at least `lead` steps before them. */
  approach(steps: number, lead: number): void {
    const tracks = tracksOf(this.#subject)
    this.#check(tracks)
    const now = tracks[0].instance.clock.steps
    const checkpoint = this.#checkpoints.findLast((each) => each.steps <= steps - lead)
    if (this.#isOnRun && now <= steps && now >= (checkpoint?.steps ?? 0)) return
    if (!checkpoint) return this.#rewind(tracks)
    checkpoint.states.forEach(({ copy, progress }, i) => {
      copy.restore()
      resume(tracks[i]!, progress)
    })
    this.#join(tracks)
  }

  /** A reset without its prewarm. */
  #rewind(tracks: readonly Track[]): void {
    const initials = tracks.map(({ subject }) => subject.readInitial())
    this.#isRewinding = true
    try {
      // The field last, so that its `begin` sees all of them at their start.
      for (const [i, { instance, particles }] of [...tracks.entries()].toReversed()) {
        if (particles) particles.replay(initials[i]!)
        else instance.restart(initials[i]!)
      }
    } finally {
      this.#isRewinding = false
    }
  }

  #join(tracks: readonly Track[]): void {
    this.#isOnRun = true
    this.#writes = writesOf(tracks)
  }

  #check(tracks: readonly Track[]): void {
    const [now, before] = [conditionsOf(tracks), this.#conditions]
    if (now.length !== before.length || now.some((each, i) => !Object.is(each, before[i]))) this.#forget()
    this.#conditions = now
    const { steps } = tracks[0]!.instance.clock
    this.#isOnRun &&=
      writesOf(tracks) === this.#writes && tracks.every(({ instance }) => instance.clock.steps === steps)
  }

  #forget(): void {
    this.#drop(() => true)
    this.#interval = FIRST_INTERVAL
    this.#conditions = []
    this.#isOnRun = false
  }

  /** Keeps the state, if it is the first of its interval. */
  #keep(tracks: readonly Track[]): void {
    const { steps } = tracks[0]!.instance.clock
    const bytes = tracks.reduce((sum, { storage }) => sum + bytesOfCopy(storage), 0)
    const most = Math.min(MAX_CHECKPOINTS, Math.floor(MAX_BYTES / bytes))
    const intervalOf = (each: { steps: number } | undefined): number => Math.floor((each?.steps ?? 0) / this.#interval)
    // A reset stands for the first interval.
    const isCovered = (): boolean =>
      [undefined, ...this.#checkpoints].some((each) => intervalOf(each) === intervalOf({ steps }))
    if (most === 0) return
    while (!isCovered() && this.#checkpoints.length >= most) {
      this.#interval *= 2
      this.#drop((each, i) => intervalOf(each) === intervalOf(this.#checkpoints[i - 1]))
    }
    if (isCovered()) return
    const states = tracks.map((track) => ({
      copy: copyStorage(track.program.backend, track.storage),
      progress: progressOf(track),
    }))
    this.#checkpoints = [...this.#checkpoints, { steps, bytes, states }].toSorted((a, b) => a.steps - b.steps)
  }

  #drop(isDropped: (checkpoint: Checkpoint, i: number) => boolean): void {
    const dropped = this.#checkpoints.filter(isDropped)
    for (const { copy } of dropped.flatMap(({ states }) => states)) copy.dispose()
    this.#checkpoints = this.#checkpoints.filter((each) => !dropped.includes(each))
  }
}

/** `undefined` once the simulation is disposed. */
export const timelineOf = (subject: Subject): Timeline | undefined =>
  subject.instance && ((subject.instance.timeline ??= new Timeline(subject)) as Timeline)
