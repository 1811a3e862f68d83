import { storage } from 'three/tsl'
import { IndirectStorageBufferAttribute } from 'three/webgpu'
import type { ComputeNode, Node, WebGPURenderer } from 'three/webgpu'
import { typed } from '../../tsl/dynamic.js'
import { shaderInput } from '../../tsl/inputs.js'
import type { ArraySupport, DeviceArray, Kernel, Workgroups } from '../backend.js'
import { Capacity } from '../capacity.js'
import { gpuContextOf } from '../context.js'
import { allocate } from '../three-compat/compute.js'
import type { Allocation } from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import { PassTimer } from '../three-compat/pass-timer.js'
import { arrayKernelNodes } from './array-kernel.js'
import { BufferArray } from './array.js'
import type { WebGPUBackend } from './backend.js'
import { forEachIndex, groupNodes } from './dispatch.js'
import { ComputeKernel } from './kernel.js'
import { checkBufferSize, mostElements } from './limits.js'
import { scatterNodes } from './reorder.js'
import type { BufferStorage } from './storage.js'

function drawCountKernel(
  renderer: WebGPURenderer,
  ...[geometry, counts]: Parameters<Workgroups['createDrawCount']>
): Kernel {
  const attribute = new IndirectStorageBufferAttribute(new Uint32Array(5), 1)
  const words = shaderInput(storage(attribute, 'uint'))
  geometry.setIndirect(attribute)
  const write = (): void => {
    const { vertices, instances } = counts()
    words.element(0).assign(vertices)
    words.element(1).assign(instances)
  }
  const kernel = new ComputeKernel(renderer, 'draw count', forEachIndex(1, write, 1))
  const dispose = kernel.dispose.bind(kernel)
  return Object.assign(kernel, {
    dispose() {
      dispose()
      attribute.dispose()
    },
  })
}

/** three looks after the node as it would without us, so its owner may go on using it. */
function adoptedKernel(
  renderer: WebGPURenderer,
  node: ComputeNode,
): Kernel & Pick<ComputeKernel, 'dispatch' | 'outdates'> {
  const own = new ComputeKernel(renderer, node.name, [node])
  return {
    name: node.name,
    nodes: [node],
    outdates: [],
    async compile() {
      await own.compile().finally(() => own.dispose())
      await renderer.compileComputeAsync(node)
    },
    dispatch: (pass) => pass.dispatch(node),
    builders: () => own.builders(),
    dispose: () => gpuContextOf(renderer).flush(),
  }
}

/** Gives a storage larger buffers, with the old contents at their start. */
function grow(renderer: WebGPURenderer, target: BufferStorage, count: number): void {
  const device = deviceOf(renderer)
  const old = target.allocations.splice(0)
  const encoder = device.createCommandEncoder()
  for (const { slots, width, writable, readable, spare } of target.buffers) {
    const current = old.find(({ attribute }) => attribute === writable.value)!
    const create = (): Allocation =>
      target.allocations[target.allocations.push(allocate(renderer, slots.length * count * width * 4)) - 1]!
    const next = create()
    encoder.copyBufferToBuffer(current.buffer, 0, next.buffer, 0, current.bytes)
    readable.value = writable.value = next.attribute
    if (spare) spare.value = create().attribute
  }
  gpuContextOf(renderer).flush()
  device.queue.submit([encoder.finish()])
  for (const allocation of old) allocation.dispose()
}

export function bufferArrays(backend: WebGPUBackend): ArraySupport {
  const { renderer } = backend
  const { limits, features, queue } = deviceOf(renderer)
  const time = (run: () => void): Promise<number | null> =>
    gpuContextOf(renderer).service(PassTimer).time(renderer, run)
  const arrayKernel = (name: string, array: DeviceArray, body: (index: Node<'uint'>) => void): Kernel =>
    new ComputeKernel(renderer, name, forEachIndex(array.capacity, body), [array as BufferArray])

  const workgroups: Workgroups = {
    maxSize: backend.maxWorkgroupSize,
    maxMemory: limits.maxComputeWorkgroupStorageSize,
    createKernel: ({ name, groups, size, body }) =>
      new ComputeKernel(renderer, name, groupNodes(groups, size, body, limits)),
    adopt: (name, node) => adoptedKernel(renderer, node.setName(node.name || name)),
    createScatter: (name, target, place) =>
      new ComputeKernel(renderer, name, scatterNodes(target as BufferStorage, place, limits), [
        target as BufferStorage,
      ]),
    element: (array, index) => array.load(index),
    quad: (array, index) => (array as BufferArray).view('quad', index),
    bits: (array, index) => (array as BufferArray).view('bits', index),
    atomic: (array, index) => (array as BufferArray).view('atomic', index),
    constant: (array, index) => (array as BufferArray).view('constant', index),
    maxLength: mostElements(limits, 4),
    resize: (array, length) => (array as BufferArray).resize(length),
    createDrawCount: (geometry, counts) => drawCountKernel(renderer, geometry, counts),
    // Without timestamps, by the wall clock from one idle queue to the next.
    async time(kernels) {
      await queue.onSubmittedWorkDone()
      const began = performance.now()
      const timing = time(() => backend.dispatch(kernels, true))
      await queue.onSubmittedWorkDone()
      const wall = performance.now() - began
      return (await timing) ?? wall
    },
  }
  return {
    workgroups,
    hasTimer: features.has('timestamp-query'),
    time,
    createArray: (type, length, options = {}) => new BufferArray(backend, type, Capacity.of(length), options),
    createArrayKernel: (spec) =>
      new ComputeKernel(renderer, spec.name, arrayKernelNodes(spec, limits), spec.writes as readonly BufferArray[]),
    createFill: (name, array, value) =>
      arrayKernel(name, array, (index) => void array.load(index).assign(typed<'uint'>(value(index)))),
    createInverse: (name, array, place) =>
      arrayKernel(name, array, (index) => void array.load(place(index)).assign(index)),
    makeGrowable(given) {
      const target = given as BufferStorage
      target.capacity.follow({
        check: (count) =>
          checkBufferSize(limits, 'the pool', count, Math.max(...target.buffers.map(({ slots }) => 16 * slots.length))),
        resize(count) {
          grow(renderer, target, count)
          // The copies for drawing have grown too, and are blank.
          backend.dispatch(
            target.vertexCopies.map(({ kernel }) => kernel),
            true,
          )
        },
      })
    },
  }
}
