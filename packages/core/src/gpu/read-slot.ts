import type { Storage } from './backend.js'
import { readTextures } from './webgl/readback.js'
import type { TextureStorage } from './webgl/storage.js'
import { readBuffer } from './webgpu/readback.js'
import type { BufferStorage } from './webgpu/storage.js'

/** Some elements of a slot as they are at the call, four floats to each. */
export function readSlot(storage: Storage, slot: number, start: number, count: number): Promise<Float32Array> {
  return 'banks' in storage
    ? readTextures(storage as TextureStorage, slot, start, count)
    : readBuffer(storage as BufferStorage, slot, start, count)
}
