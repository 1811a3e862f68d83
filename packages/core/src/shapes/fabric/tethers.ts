// Long-range attachments (Kim, Chentanez and Müller 2012): no particle gets farther from its nearest pin than it lies in the sheet.
import FlatQueue from 'flatqueue'
import { Vector3 } from 'three/webgpu'
import type { TimeSlicer } from '../time-slicer.js'
import type { Weave } from './weave.js'
import type { Sheet } from './weld.js'

/** A way along the sides and diagonals of squares is up to this much longer than a straight one. */
const DETOUR = 1.083

export interface Tethers {
  /** Each particle's pin, or −1 if none can be reached. */
  readonly pins: Int32Array
  readonly lengths: Float64Array
}

export async function findTethers(
  { positions }: Sheet,
  { threads, diagonals }: Weave,
  pinned: Iterable<number>,
  slicer: TimeSlicer,
): Promise<Tethers> {
  const count = positions.length / 3
  const [pins, lengths, isDone] = [
    new Int32Array(count).fill(-1),
    new Float64Array(count).fill(Infinity),
    new Uint8Array(count),
  ]
  const [queue, u, v] = [new FlatQueue<number>(), new Vector3(), new Vector3()]
  const distance = (a: number, b: number): number =>
    u.fromArray(positions, 3 * a).distanceTo(v.fromArray(positions, 3 * b))
  const offer = (particle: number, pin: number, length: number): void => {
    if (length >= lengths[particle]!) return
    pins[particle] = pin
    queue.push(particle, (lengths[particle] = length))
  }
  for (const pin of pinned) offer(pin, pin, 0)
  // Dijkstra's search.
  while (queue.length > 0) {
    await slicer.each(queue.length + 1024, () => {
      const particle = queue.pop()
      if (particle === undefined || isDone[particle]) return
      isDone[particle] = 1
      for (const { ids, lists } of [threads, diagonals])
        for (const place of lists.of(particle))
          offer(ids[place ^ 1]!, pins[particle]!, lengths[particle]! + distance(particle, ids[place ^ 1]!))
    })
  }
  await slicer.each(count, (particle) => {
    const pin = pins[particle]!
    lengths[particle] = pin < 0 ? 0 : Math.max(distance(particle, pin), lengths[particle]! / DETOUR)
  })
  return { pins, lengths }
}
