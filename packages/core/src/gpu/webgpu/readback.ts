import type { BufferStorage } from './storage.js'

export async function readBuffer(
  storage: BufferStorage,
  slot: number,
  start: number,
  count: number,
): Promise<Float32Array> {
  const { slots, writable, width } = storage.bufferOf(slot)
  const [stride, offset] = [slots.length * width, slots.indexOf(slot) * width]
  const data = new Float32Array(
    await storage.renderer.getArrayBufferAsync(writable.value, null, start * stride * 4, count * stride * 4),
  )
  if (stride === 4) return data
  const slotOnly = new Float32Array(count * 4)
  for (let i = 0; i < count; i++)
    for (let lane = 0; lane < width; lane++) slotOnly[i * 4 + lane] = data[i * stride + offset + lane]!
  return slotOnly
}
