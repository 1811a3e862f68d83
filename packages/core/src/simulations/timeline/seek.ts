import { readSlot } from '../../gpu/read-slot.js'
import { MAX_MANUAL_STEPS } from '../../runtime/clock.js'
import { checked } from '../../validation/errors.js'
import { isWithin, type NumberLimits, parseNumber } from '../../validation/parse.js'
import type { SeekCall, Subject } from './subject.js'
import { type Timeline, timelineOf } from './timeline.js'
import { currentTracksOf, show, type Track, tracksOf } from './track.js'
import { afterRebuild, hold } from './turns.js'

/** A long way is gone in slices, between which the page is drawn and a later seek can take over. */
const SLICE = { steps: 64, milliseconds: 50 }

const limitsOf = ({ store }: Subject): NumberLimits => ({
  atLeast: 0,
  atMost: MAX_MANUAL_STEPS * store.getState().settings.timeStep,
})

/** Whether the very next call was a sound seek too. */
const isOvertaken = (subject: Subject, { number, next }: SeekCall): boolean =>
  next?.number === number! + 1 && isWithin(next.seconds, limitsOf(subject))

/** The seconds of the past that drawings show. */
const historyOf = ({ program }: Track): number[] =>
  'display' in program ? program.display.entries.map(({ drawing }) => drawing.history?.() ?? 0) : []

async function travel(subject: Subject, timeline: Timeline, call: SeekCall): Promise<void> {
  const tracks = currentTracksOf(subject)
  const [{ instance, program, storage }, { timeStep }] = [tracks[0], subject.store.getState().settings]
  const target = Math.round(call.seconds / timeStep)
  for (const track of tracks) {
    track.instance.globals.tree.updatePoses()
    track.instance.forgetMotion()
  }
  timeline.approach(target, Math.ceil(Math.max(0, ...tracks.flatMap(historyOf)) / timeStep))
  for (let slice = SLICE.steps; ;) {
    const [began, from] = [performance.now(), instance.clock.steps]
    const steps = Math.min(slice, target - from)
    instance.play(instance.clock.manual(steps, timeStep), true)
    for (const track of tracks) track.instance.clock.alpha = 1
    tracks.forEach(show)
    // The GPU has done the slice when it answers.
    if (storage.capacity.value > 0) await readSlot(storage, 0, 0, 1)
    const hasStopped = instance.program !== program || instance.clock.steps === from
    if (hasStopped || instance.clock.steps === target || isOvertaken(subject, call)) return
    slice = Math.ceil(steps * Math.min(4, SLICE.milliseconds / (performance.now() - began)))
  }
}

/** Travels while every track's other calls wait. */
function travelAlone(subject: Subject, timeline: Timeline, call: SeekCall): Promise<void> {
  if (!timeline.isCurrent) return Promise.resolve()
  const traveling = travel(subject, timeline, call)
  for (const { instance } of tracksOf(subject)) hold(instance.builder.scheduler, traveling)
  return traveling
}

/** Call it in the simulation's turn. */
export async function seek(subject: Subject, call: SeekCall): Promise<void> {
  checked(subject.label, 'the time to seek', call.seconds, parseNumber, limitsOf(subject))
  const tracks = tracksOf(subject)
  const leader = tracks[0].particles?.program!.pool.field
  if (leader) return leader.seek(call.seconds)
  if (!isOvertaken(subject, call)) {
    const [timeline, { scheduler }] = [timelineOf(subject)!, tracks[0].instance.builder]
    // Another `initial` may need other memory, as it does at a reset.
    tracks.forEach(({ particles, subject: each }, i) => {
      if (each.store.getState().settings.initial !== timeline.initials[i]) particles?.startFrom(each.readInitial())
    })
    const settling = subject.nested?.settling()
    if (settling) scheduler.waitFor({ load: () => settling })
    await afterRebuild(scheduler, () => travelAlone(subject, timeline, call))
  }
  if (isOvertaken(subject, call)) await call.next!.done
}
