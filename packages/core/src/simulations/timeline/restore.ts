import { If } from 'three/tsl'
import { BUILT_IN, KEY } from '../../module/particle.js'
import { defaultOf } from '../../particles/attributes.js'
import { sizeOf } from '../../state/attributes.js'
import { Registers, slotsOf } from '../../state/registers.js'
import { Uploader } from '../../state/uploader.js'
import { withContext } from '../../validation/errors.js'
import { resume } from './progress.js'
import { decode, elementsOf, type Part } from './snapshot-format.js'
import { outlastsStep, placesOf, sizeOfTrack } from './snapshot.js'
import type { Subject } from './subject.js'
import { currentTracksOf, show, type Track } from './track.js'
import { afterRebuild } from './turns.js'

/** Throws if a part does not fit a track. */
function checkFit({ type, size, instanced, progress, attributes }: Part, track: Track): void {
  const { subject, program, particles, members } = track
  const { types, layout } = program.plan
  const demand = (what: string, theirs: unknown, ours: unknown): void => {
    if (theirs !== ours)
      throw new Error(`its ${what} is ${String(theirs)}, and that of ${subject.label} is ${String(ours)}.`)
  }
  demand('kind', type, subject.type)
  demand(particles ? 'count' : 'size', size.join(' × '), sizeOfTrack(track).join(' × '))
  demand('instanced', instanced, members !== null)
  demand('number of instances', progress.groups.length, members?.length ?? (particles ? 1 : 0))
  for (const { emitters } of progress.groups)
    demand('number of emitters', emitters.length, particles!.program!.plan.emitters.length)
  for (const { name, type: theirs } of attributes) {
    if (!types.has(name)) throw new Error(`it holds "${name}", which no module of ${subject.label} declares.`)
    demand(`type of "${name}"`, theirs, types.get(name))
  }
  // A built-in attribute without memory had its default.
  const isImplied = (name: string): boolean =>
    !outlastsStep(name) || (particles !== null && BUILT_IN.has(name) && name !== KEY)
  const lacking = [...layout.keys()].find((name) => !isImplied(name) && !attributes.some((each) => each.name === name))
  if (lacking) throw new Error(`it lacks "${lacking}", which ${subject.label} needs.`)
}

/** One attribute for all of a track's memory. Free slots get dead particles. */
function valuesFor(name: string, part: Part, track: Track): Float32Array {
  const { plan } = track.program
  const [size, [count], placeOf] = [sizeOf(plan.types.get(name)!), part.size, placesOf(track)]
  const given = (wanted: string) => part.attributes.find((each) => each.name === wanted)?.values
  const values = new Float32Array(track.storage.capacity.value * size)
  const isId = track.particles && name === 'id'
  if (isId) values.forEach((_zero, i) => (values[i] = i % count!))
  // Where nothing sorts them, each particle goes to the place of its id.
  const [own, ids] = [given(name), track.particles && !plan.layout.has('id') ? given('id') : undefined]
  if (isId && !own) return values
  const { steps, epoch } = part.progress
  const implied = name === 'age' ? epoch.time + (steps - epoch.steps) * epoch.timeStep : defaultOf(name)
  for (let i = 0, length = elementsOf(part); i < length; i++) {
    const place = placeOf(ids ? i - (i % count!) + ids[i]! : i)
    for (let lane = 0; lane < size; lane++) values[place * size + lane] = own ? own[i * size + lane]! : implied
  }
  return values
}

function upload(name: string, values: Float32Array, { program, storage }: Track): void {
  const { backend, shaders, plan } = program
  const [type, writes] = [plan.types.get(name)!, slotsOf(plan.layout, [name])]
  const { uploader = new Uploader(backend, shaders) } = program
  Object.assign(program, { uploader })
  uploader.write(`restored ${name}`, { name, values, count: storage.capacity.value }, sizeOf(type), (given) =>
    backend.createKernel({
      name: 'restore',
      target: storage,
      writes,
      body(index, store) {
        const registers = new Registers(plan.types)
        registers.load(plan.layout, writes, (slot) => storage.load(slot, index))
        If(given.covers(index), () => void registers.get(name).assign(given.valueAt(index, type)))
        for (const slot of writes) store(slot, registers.pack(plan.layout, slot))
      },
    }),
  )
}

/** The tracks, if the parts fit them all. */
function fitted(subject: Subject, parts: readonly Part[]): Track[] {
  const tracks = currentTracksOf(subject)
  parts.slice(0, tracks.length).forEach((part, i) => checkFit(part, tracks[i]!))
  if (parts.length === tracks.length) return tracks
  throw new Error(
    `it holds ${parts.length} simulations, and there are ${tracks.length}, with the particles that use a field.`,
  )
}

/** The attributes of a part that a track has no memory for, as when the app had written them. */
const homeless = ({ attributes }: Part, { program }: Track): string[] =>
  attributes.flatMap(({ name }) => (name === 'id' || program.plan.layout.has(name) ? [] : name))

/** Call it in the simulation's turn. */
export async function restore(subject: Subject, snapshot: unknown): Promise<void> {
  const instance = subject.instance!
  try {
    const parts = decode(snapshot)
    fitted(subject, parts).forEach((track, i) => {
      for (const name of homeless(parts[i]!, track))
        track.particles?.expect({ name, values: new Float32Array(0), count: 0 })
    })
    const settling = subject.nested?.settling()
    if (settling) instance.builder.scheduler.waitFor({ load: () => settling })
    await afterRebuild(instance.builder.scheduler, async () => {
      if (!instance.program) return
      const tracks = fitted(subject, parts)
      const [lost] = tracks.flatMap((track, i) => homeless(parts[i]!, track))
      if (lost) throw new Error(`the passes that are running have no memory for "${lost}".`)
      tracks.forEach((track, i) => {
        for (const name of track.program.plan.layout.keys()) upload(name, valuesFor(name, parts[i]!, track), track)
        resume(track, parts[i]!.progress)
        track.instance.forgetMotion()
        show(track)
      })
    })
  } catch (cause) {
    throw withContext(subject.label, cause, 'the snapshot cannot be restored: ')
  }
}
