import { readSlot } from '../../gpu/read-slot.js'
import { isCounter } from '../../particles/attributes.js'
import { readAttribute } from '../../state/readback.js'
import { getOrCreate } from '../../validation/memo.js'
import { progressOf } from './progress.js'
import { elementsOf, encode, type Part } from './snapshot-format.js'
import type { Subject } from './subject.js'
import { type Track, currentTracksOf } from './track.js'

/** The others only pass something from one part of a step to the next. */
export const outlastsStep = (name: string): boolean =>
  isCounter(name) || !(name.startsWith('#') || name === 'acceleration' || name === 'previousPosition')

export const sizeOfTrack = ({ program: { plan } }: Track): readonly number[] =>
  'grid' in plan ? plan.grid.size : [plan.count]

/** The place in memory of each element of a part. A pool may have free slots between its instances. */
export function placesOf(track: Track): (element: number) => number {
  const [{ members }, [count]] = [track, sizeOfTrack(track)]
  return members ? (element) => members[Math.floor(element / count!)]!.slot * count! + (element % count!) : Number
}

/** It starts its copies on the GPU before it first waits, so it sees the state at the call. */
async function partOf(track: Track): Promise<Part> {
  const { subject, program, storage, members } = track
  const { layout, types } = program.plan
  const part = {
    type: subject.type,
    size: sizeOfTrack(track),
    instanced: members !== null,
    progress: progressOf(track),
  }
  const [count, placeOf, slots] = [elementsOf(part), placesOf(track), new Map<number, Promise<Float32Array>>()]
  const copyOf = (slot: number): Promise<Float32Array> =>
    getOrCreate(slots, slot, async () =>
      count > 0 ? readSlot(storage, slot, 0, placeOf(count - 1) + 1) : new Float32Array(0),
    )
  const attributes = [...layout]
    .filter(([name]) => outlastsStep(name))
    .map(async ([name, location]) => {
      const [valueAt, { size }] = [await readAttribute(location, copyOf), location]
      const values = new Float32Array(count * size)
      for (let i = 0; i < count; i++)
        for (let lane = 0; lane < size; lane++) values[i * size + lane] = valueAt(placeOf(i), lane)
      return { name, type: types.get(name)!, values }
    })
  return { ...part, attributes: await Promise.all(attributes) }
}

/** Call it in the simulation's turn. */
export const snapshot = async (subject: Subject): Promise<Uint8Array<ArrayBuffer>> =>
  encode(await Promise.all(currentTracksOf(subject).map(partOf)))
