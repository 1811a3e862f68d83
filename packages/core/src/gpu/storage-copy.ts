// Copies of a storage that stay on the GPU. They take no shader, so the first is as fast as any.
import type { Backend, Storage } from './backend.js'
import { gpuContextOf } from './context.js'
import { deviceOf } from './three-compat/internals.js'
import { copyTarget } from './webgl/copy-target.js'
import type { TextureStorage } from './webgl/storage.js'
import type { BufferStorage } from './webgpu/storage.js'

export interface StorageCopy {
  /** Gives the storage what it held at the copy. It must not have grown since. */
  restore(): void
  dispose(): void
}

/** `COPY_SRC | COPY_DST` */
const COPY_USAGE = 0x04 | 0x08

const currentOf = ({ buffers, allocations }: BufferStorage) =>
  buffers.map(({ writable }) => allocations.find(({ attribute }) => attribute === writable.value)!)

function copyBuffers(backend: Backend, storage: BufferStorage): StorageCopy {
  const { renderer } = storage
  const device = deviceOf(renderer)
  const own = currentOf(storage).map(({ bytes }) => ({
    bytes,
    buffer: device.createBuffer({ size: bytes, usage: COPY_USAGE }),
  }))
  const copy = (from: typeof own, to: typeof own): void => {
    gpuContextOf(renderer).flush()
    const encoder = device.createCommandEncoder()
    from.forEach(({ buffer, bytes }, i) => encoder.copyBufferToBuffer(buffer, 0, to[i]!.buffer, 0, bytes))
    device.queue.submit([encoder.finish()])
  }
  copy(currentOf(storage), own)
  return {
    restore() {
      copy(own, currentOf(storage))
      backend.run(storage.vertexCopies.map(({ kernel }) => kernel))
    },
    dispose: () => own.forEach(({ buffer }) => buffer.destroy()),
  }
}

function copyTextures({ host, banks }: TextureStorage): StorageCopy {
  const own = banks.map((bank) => bank.createTarget(host.renderer, bank.front.width, bank.front.height))
  banks.forEach(({ front }, i) => copyTarget(host, front, own[i]!))
  return {
    restore: () => banks.forEach(({ front }, i) => copyTarget(host, own[i]!, front)),
    dispose: () => own.forEach((each) => each.dispose()),
  }
}

export const copyStorage = (backend: Backend, storage: Storage): StorageCopy =>
  'banks' in storage ? copyTextures(storage as TextureStorage) : copyBuffers(backend, storage as BufferStorage)

export const bytesOfCopy = (storage: Storage): number =>
  'banks' in storage
    ? storage.bytes / 2
    : currentOf(storage as BufferStorage).reduce((sum, { bytes }) => sum + bytes, 0)
