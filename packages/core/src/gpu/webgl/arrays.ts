import { bool, If, uint, uvec3 } from 'three/tsl'
import type { ArrayKernelSpec, ArraySupport, DeviceArray, Kernel } from '../backend.js'
import { Capacity } from '../capacity.js'
import { toTexel } from '../texels.js'
import type { WebGLHost } from '../three-compat/webgl-host.js'
import { TextureArray } from './array.js'
import type { WebGLBackend } from './backend.js'
import { copyTarget } from './copy-target.js'
import type { Draw } from './draws.js'
import { inverseDraw } from './scatter.js'
import type { TextureStorage } from './storage.js'
import { timeDraws, timerExtension } from './timer.js'

/** Gives a storage more rows, with the old contents in the first. */
function grow(host: WebGLHost, { banks }: TextureStorage, count: number): void {
  for (const bank of banks) {
    const [front, back] = [bank.front, bank.back]
    const { width, height } = front
    if (count <= width * height) continue
    bank.front = bank.createTarget(host.renderer, width, Math.ceil(count / width))
    bank.back = bank.createTarget(host.renderer, width, Math.ceil(count / width))
    copyTarget(host, front, bank.back)
    bank.swap()
    for (const target of [front, back]) target.dispose()
  }
}

export function textureArrays(backend: WebGLBackend): ArraySupport {
  const { host } = backend
  return {
    workgroups: null,
    hasTimer: timerExtension(host.gl) !== null,
    time: (run) => timeDraws(host.gl, run),
    createArray: (type, length) => new TextureArray(backend as WebGLBackend & ArraySupport, type, Capacity.of(length)),
    createFill: (name, array, value) =>
      (array as TextureArray).createFill(name, (index) => toTexel(array.type, value(index))),
    /** Each array takes a draw of its own. None is swapped until all have drawn. */
    createArrayKernel({ name, threads, writes, body }: ArrayKernelSpec): Kernel {
      const drawsFor = (array: DeviceArray): Draw[] =>
        backend.drawsOf({
          name,
          target: (array as TextureArray).storage,
          writes: [0],
          body(index, store) {
            const row = index.div(uint(threads[0])).toVar()
            const coord = uvec3(index.mod(uint(threads[0])), row.mod(uint(threads[1])), row.div(uint(threads[1])))
            If(index.lessThan(uint(Math.min(array.length, threads[0] * threads[1] * threads[2]))), () =>
              body(
                { index, coord, isActive: bool(true) },
                (each, value) => each === array && store(0, toTexel(array.type, value)),
              ),
            )
          },
        })
      return backend.kernelOf(name, threads.includes(0) ? [] : writes.flatMap(drawsFor))
    },
    createInverse: (name, array, place) =>
      backend.kernelOf(name, [inverseDraw(backend, name, array as TextureArray<'uint'>, place)]),
    makeGrowable(storage) {
      const most = Number(host.gl.getParameter(host.gl.MAX_TEXTURE_SIZE))
      storage.capacity.follow({
        check: (count) => backend.textureWidth(count, most),
        resize: (count) => grow(host, storage as TextureStorage, count),
      })
    },
  }
}
